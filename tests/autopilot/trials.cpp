// ace_trials ships|queues COUNT [FIRST]: flies random trials in the floating-point host, and names those that fail.
#include <charconv>
#include <cstdio>
#include <optional>
#include <string_view>

#include "autopilot/float_traffic.hpp"

namespace {

using host::Verdict;

struct Counts {
    int docked = 0;
    int collided = 0;
    int timed_out = 0;
};

Counts fly_ship(std::uint64_t seed) {
    host::Trial trial = host::random_trial(seed);
    const Verdict verdict = host::run(trial).verdict;
    return {verdict == Verdict::docked, verdict == Verdict::collided, verdict == Verdict::timed_out};
}

Counts fly_queue(std::uint64_t seed) {
    host::Trial trial = host::random_trial(seed);
    trial.longest_step = host::longest_fair_step(trial.limits);
    host::Traffic traffic(trial, 20, seed % 2 == 1, seed);
    traffic.finish();
    return {traffic.count(Verdict::docked), traffic.count(Verdict::collided), traffic.count(Verdict::flying)};
}

std::optional<unsigned long long> number(std::string_view text) {
    unsigned long long value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view kind = argc > 1 ? argv[1] : "";
    const auto count = number(argc > 2 ? argv[2] : "");
    const auto first = number(argc > 3 ? argv[3] : "0");
    if ((kind != "ships" && kind != "queues") || !count || !first || argc > 4) {
        std::fputs("usage: ace_trials ships|queues COUNT [FIRST]\n", stderr);
        return 2;
    }

    Counts total;
    for (auto seed = *first; seed < *first + *count; ++seed) {
        const Counts counts = kind == "ships" ? fly_ship(seed) : fly_queue(seed);
        if (counts.collided + counts.timed_out > 0) {
            std::printf("trial %llu: %d collided, %d timed out\n", seed, counts.collided, counts.timed_out);
        }
        total = {total.docked + counts.docked, total.collided + counts.collided, total.timed_out + counts.timed_out};
    }
    std::printf("%d docked, %d collided, %d timed out\n", total.docked, total.collided, total.timed_out);
    return total.collided > 0 ? 1 : 0;
}
