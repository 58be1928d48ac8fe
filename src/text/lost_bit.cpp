#include "text/lost_bit.hpp"

#include <utility>

namespace dockit::text {
namespace {

constexpr int shift_that_loses_no_bit = 10;
constexpr int least_bend = 8;  ///< In 96ths, so about 5°. Rounding alone moves a direction by up to 3.
constexpr int crawling_speed = 4;
/// While the ship swings to and fro, its target's direction is bent on only some ticks, so those count for more.
constexpr int weight_of_bent_tick = 4;
constexpr int certain_evidence = 1200;  ///< Half a minute or more of crawling.

/// Whether the docking computer is flying, and the lost bit bends a direction that it measures from this state.
bool lost_bit_bends(const State& state, const Rules& rules) {
    if (!state.player.autopilot || rules.direction_shift == shift_that_loses_no_bit) return false;
    Rules mended = rules;
    mended.direction_shift = shift_that_loses_no_bit;
    const Decision is = decide(state, rules);
    const Decision would_be = decide(state, mended);
    const auto bent = [](const Vector& a, const Vector& b) {
        const int x = a.x.value() - b.x.value();
        const int y = a.y.value() - b.y.value();
        const int z = a.z.value() - b.z.value();
        return x * x + y * y + z * z > least_bend * least_bend;
    };
    return is.phase == would_be.phase ? bent(is.target, would_be.target) : bent(is.out, would_be.out);
}

}  // namespace

bool CrawlWatch::add(const State& state, const Rules& rules) {
    const bool held_back = state.player.speed <= crawling_speed && lost_bit_bends(state, rules);
    age_ = evidence_ == 0 ? 0 : age_ + 1;
    evidence_ = std::clamp(evidence_ + (held_back ? weight_of_bent_tick - 1 : -1), 0, certain_evidence);
    if (evidence_ == 0) crawling_ = false;
    return evidence_ == certain_evidence && !std::exchange(crawling_, true);
}

bool crawls_by_lost_bit(State state, const Rules& rules) {
    CrawlWatch watch;
    for (int tick = 0; tick < certain_evidence && step(state, {}, rules).outcome == Outcome::flying; ++tick) {
        if (watch.add(state, rules)) return true;
    }
    return false;
}

}  // namespace dockit::text
