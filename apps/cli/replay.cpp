#include "replay.hpp"

#include <fmt/format.h>

#include "text/labels.hpp"

namespace dockit::cli {

std::string replay_command(const Plan& plan, std::uint64_t flight) {
    std::string line =
        fmt::format("dockit fly --population {} --seed {} --flight {}", name(plan.population), plan.seed, flight);
    const Plan usual;
    if (plan.game != usual.game) line += fmt::format(" --game {}", plan.game->name);
    if (plan.pilot != usual.pilot) line += fmt::format(" --pilot {}", name(plan.pilot));
    if (plan.max_ticks != usual.max_ticks) line += fmt::format(" --max-ticks {}", plan.max_ticks);
    if (plan.approach_cone) line += fmt::format(" --approach-cone {}", *plan.approach_cone);
    for (const auto& [option, range] : text::named_ranges(plan)) {
        if (range) line += fmt::format(" --{} {}..{}", option, range->low, range->high);
    }
    return line;
}

}  // namespace dockit::cli
