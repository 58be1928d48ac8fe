#include "recordings.hpp"

#include <algorithm>

namespace dockit::python {
namespace {

std::size_t bytes_of(const Tape& tape) {
    constexpr std::size_t bookkeeping = 100;
    return bookkeeping + tape.runs().size() * sizeof(Tape::Run);
}

}  // namespace

Scenario Tape::played_in(Scenario scenario) const {
    KeyRecorder recorder;
    int tick = 0;
    for (const Run run : runs_) {
        for (const int end = tick + run.ticks; tick < end; ++tick) recorder.add(tick, Keys::from_bits(run.keys));
    }
    scenario.keys = recorder.presses();
    return scenario;
}

void Recordings::add(std::uint64_t flight, const Tape& tape) {
    if (tapes_.emplace(flight, tape).second) bytes_ += bytes_of(tape);
}

void Recordings::trim(const Tally& tally, std::size_t bytes) {
    for (auto next = tapes_.end(); bytes_ > bytes && next != tapes_.begin();) {
        --next;
        const auto cites = [&](const auto& examples) { return std::ranges::count(examples, next->first) > 0; };
        if (std::ranges::any_of(tally.examples, cites)) continue;
        bytes_ -= bytes_of(next->second);
        next = tapes_.erase(next);
    }
}

}  // namespace dockit::python
