/// \file
/// The keys that a policy held. A replay flies these, since the policy may not answer the same way twice.
#pragma once

#include <map>
#include <vector>

#include "dockit/survey.hpp"

namespace dockit::python {

/// One flight's steering keys.
class Tape {
public:
    struct Run {
        std::uint8_t keys;  ///< As in Keys::bits.
        std::uint8_t ticks;
    };

    Tape() = default;
    explicit Tape(std::vector<Run> runs) : runs_(std::move(runs)) {}

    void add(Keys keys) {
        const auto bits = static_cast<std::uint8_t>(keys.bits());
        if (runs_.empty() || runs_.back().keys != bits || runs_.back().ticks == UINT8_MAX) runs_.push_back({bits, 0});
        ++runs_.back().ticks;
    }

    /// The scenario, which has no keys of its own, with these.
    [[nodiscard]] Scenario played_in(Scenario scenario) const;
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

private:
    std::vector<Run> runs_;
};

/// A survey's tapes: always those of its tally's examples, and then the lowest-numbered that fit in `room` bytes.
class Recordings {
public:
    static constexpr std::size_t room = 256'000'000;

    void add(std::uint64_t flight, const Tape& tape);
    /// Drops tapes until they fit in `bytes`, or only the examples are left.
    void trim(const Tally& tally, std::size_t bytes);

    [[nodiscard]] const std::map<std::uint64_t, Tape>& tapes() const { return tapes_; }

private:
    std::map<std::uint64_t, Tape> tapes_;
    std::size_t bytes_ = 0;
};

}  // namespace dockit::python
