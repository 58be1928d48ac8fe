/// \file
/// Many states stepped together on SIMD lanes, for a caller that chooses each one's keys on every tick.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "dockit/step.hpp"

namespace dockit {

/// The part of a Step that lanes report.
struct LaneStep {
    Outcome outcome = Outcome::flying;
    Phase phase = Phase::manual;
    bool touched = false;  ///< The station.
    bool scraped = false;
};

class Batch {
public:
    /// `size` default states under one set of rules. `target` is as for `fly`.
    Batch(const Rules& rules, std::size_t size, std::string_view target = {});
    Batch(Batch&&) noexcept;
    Batch& operator=(Batch&&) noexcept;
    ~Batch();

    [[nodiscard]] std::size_t size() const;
    /// Throws std::invalid_argument if the state has ships: lanes fly no traffic.
    void set(std::size_t index, const State& state);
    void get(std::size_t index, State& state) const;

    /// Whether, since it was set, the state has begun a tick outside the corridor of Result::through_slot.
    [[nodiscard]] bool strayed(std::size_t index) const;
    /// Drops the last state, so that a batch whose flights are ending spends no time on empty lanes.
    void pop_back();

    /// As `step` on each state. Both spans are size() long.
    void step(std::span<const Keys> keys, std::span<LaneStep> reports);

private:
    struct Lanes;
    std::unique_ptr<Lanes> lanes_;
};

}  // namespace dockit
