#include <fmt/compile.h>

#include "text/survey.hpp"

namespace dockit::text {

std::string csv_rows(const Plan& plan, std::span<const Row> rows) {
    fmt::memory_buffer text;
    for (const Row& row : rows) {
        fmt::format_to(fmt::appender(text), FMT_COMPILE("{},{},{},{:.1f},{:.3f},{},{},{},{},{},{:d}\n"), row.flight,
                       plan.game->name, plan.pilot_name(), row.origin.distance, row.origin.angle, row.origin.speed,
                       name(row.outcome), name(row.cause), row.ticks, row.scrapes, row.through_slot);
    }
    return fmt::to_string(text);
}

}  // namespace dockit::text
