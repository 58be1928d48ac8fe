// ace_drift_trials: flies random drifting ships, names those that fail, and compares the rest with the yardsticks.
#include <algorithm>
#include <cstdio>
#include <optional>

#include "arguments.hpp"
#include "autopilot/drift/families.hpp"
#include "autopilot/drift/traffic.hpp"
#include "autopilot/drift/yardsticks.hpp"

namespace {

using namespace host::drift;
using host::Verdict;

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

int fly_ships(const Family& family, std::optional<Twist> twist, unsigned long long first, unsigned long long count) {
    // The staged law is slow, so it flies only the first of the trials that have no obstacles.
    constexpr std::size_t most_staged = 500;
    std::vector<double> over_bound, over_staged, fuel_over_staged;
    int collided = 0;
    int timed_out = 0;
    for (auto seed = first; seed < first + count; ++seed) {
        Trial start = random_trial(family, seed);
        if (twist) add(*twist, start, seed);
        Trial trial = start;
        const Ending ending = run(trial, time_limit(start));
        if (ending.verdict != Verdict::docked) {
            const bool hit = ending.verdict == Verdict::collided;
            ++(hit ? collided : timed_out);
            std::printf("trial %llu: %s, with %zu obstacles and status %s\n", seed, hit ? "collided" : "timed out",
                        start.obstacles.size(), ace_status_name(ending.status));
            continue;
        }
        over_bound.push_back(ending.seconds / time_bound(start));
        if (twist || over_staged.size() == most_staged || !start.obstacles.empty() ||
            weakest_thrust(start.vessel.limits) == 0)
            continue;
        const Ending staged = run(start, 5 * time_limit(start), staged_law());
        if (staged.verdict != Verdict::docked) continue;
        over_staged.push_back(ending.seconds / staged.seconds);
        fuel_over_staged.push_back(ending.fuel / staged.fuel);
    }
    std::printf("%zu docked, %d collided, %d timed out\n", over_bound.size(), collided, timed_out);
    std::printf("time / bound: median %.2f, 95th percentile %.2f\n", quantile(over_bound, 0.5),
                quantile(over_bound, 0.95));
    if (!over_staged.empty()) {
        std::printf("medians over %zu flights: time / staged %.2f, fuel / staged %.2f\n", over_staged.size(),
                    quantile(over_staged, 0.5), quantile(fuel_over_staged, 0.5));
    }
    return collided;
}

int fly_queues(unsigned long long first, unsigned long long count) {
    Tally total;
    for (auto seed = first; seed < first + count; ++seed) {
        const Tally tally = fly_mixed_queue(20, 2, seed);
        if (tally.collided + tally.timed_out > 0)
            std::printf("trial %llu: %d collided, %d timed out\n", seed, tally.collided, tally.timed_out);
        total = {total.docked + tally.docked, total.launched + tally.launched, total.collided + tally.collided,
                 total.timed_out + tally.timed_out};
    }
    std::printf("%d docked, %d launched, %d collided, %d timed out\n", total.docked, total.launched, total.collided,
                total.timed_out);
    return total.collided;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view kind = argc > 1 ? argv[1] : "";
    std::uint64_t count = 0;
    std::uint64_t first = 0;
    const bool has_numbers = argc > 3 && read_number(argv[2], count) && read_number(argv[3], first);
    const auto family = std::ranges::find(families, kind, &Family::name);
    const auto named = std::ranges::find(twist_names, argc > 4 ? argv[4] : "");
    const auto twist =
        named != twist_names.end() ? std::optional(static_cast<Twist>(named - twist_names.begin())) : std::nullopt;
    const bool is_family = family != families.end();
    if (!has_numbers || !(is_family || kind == "queues") || argc > (is_family && twist ? 5 : 4)) {
        std::fputs(
            "usage: ace_drift_trials queues COUNT FIRST\n"
            "       ace_drift_trials freighter|capsule|arcade|main-only|flat COUNT FIRST [TWIST]\n"
            "TWIST is box_hull, upright, shapes, turning_port, drag, latency, uneven_steps, long_steps, hitches,\n"
            "pulses, noise or launch\n",
            stderr);
        return 2;
    }
    return (is_family ? fly_ships(*family, twist, first, count) : fly_queues(first, count)) > 0 ? 1 : 0;
}
