#include <fmt/compile.h>

#include "text/survey.hpp"
#include "text/tuning.hpp"

namespace dockit::text {

std::string csv_header(const Plan& plan) {
    return fmt::format("flight,game,pilot,distance,angle,speed,outcome,cause,ticks,scrapes,through_slot{}\n",
                       plan.tuning.empty() ? "" : ",tuning");
}

std::string csv_rows(const Plan& plan, std::span<const Row> rows) {
    const std::string tuning = plan.tuning.empty() ? "" : "," + listed(plan.tuning, " ");
    fmt::memory_buffer text;
    for (const Row& row : rows) {
        fmt::format_to(fmt::appender(text), FMT_COMPILE("{},{},{},{:.1f},{:.3f},{},{},{},{},{},{:d}{}\n"), row.flight,
                       plan.game->name, plan.pilot_name(), row.origin.distance, row.origin.angle, row.origin.speed,
                       name(row.outcome), name(row.cause), row.ticks, row.scrapes, row.through_slot, tuning);
    }
    return fmt::to_string(text);
}

}  // namespace dockit::text
