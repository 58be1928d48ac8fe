#include "replay.hpp"

#include <fmt/format.h>

#include "text/labels.hpp"
#include "text/tuning.hpp"

namespace dockit::cli {

namespace {

/// Those after the population and the seed, each with a space before it.
std::string flags_of(const Plan& plan) {
    std::string line;
    const Plan usual;
    if (plan.game != usual.game) line += fmt::format(" --game {}", plan.game->name);
    if (plan.pilot != usual.pilot) line += fmt::format(" --pilot {}", name(plan.pilot));
    if (plan.max_ticks != usual.max_ticks) line += fmt::format(" --max-ticks {}", plan.max_ticks);
    if (plan.approach_cone) line += fmt::format(" --approach-cone {}", *plan.approach_cone);
    for (const auto& [option, range] : text::named_ranges(plan)) {
        if (range) line += fmt::format(" --{} {}..{}", option, range->low, range->high);
    }
    return line + text::listed(plan.tuning, "", " --set ");
}

}  // namespace

std::string replay_command(const Plan& plan, std::uint64_t flight) {
    return fmt::format("dockit fly --population {} --seed {} --flight {}{}", name(plan.population), plan.seed, flight,
                       flags_of(plan));
}

std::string survey_command(const Plan& plan, std::uint64_t flights) {
    return fmt::format("dockit survey --population {} --seed {} --flights {}{}", name(plan.population), plan.seed,
                       flights, flags_of(plan));
}

}  // namespace dockit::cli
