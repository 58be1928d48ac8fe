/// \file
/// A flight's phases, merged into a few stretches however long it is. A stretch is a run of ticks that the story tells
/// in one line.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "dockit/flight.hpp"
#include "text/words.hpp"

namespace dockit::text {

struct Stretch {
    int first_tick = 0;
    int ticks = 0;
    Whereabouts from, to;
    std::array<int, going_round + 1> phase_ticks{};  ///< By activity_of.
    int changes = 0;                                 ///< Of phase, within it.
    bool opens_chapter = false;  ///< An event is told just before it, so it is never merged into the one before.
};

class Stretches {
public:
    void add(int tick, std::size_t phase, const Whereabouts& from, const Whereabouts& to);
    /// Something has happened that the story tells between two stretches.
    void end_chapter() { chapter_ended_ = true; }
    /// At most `most` stretches, unless there are more chapters than that. After a crash, the last two phases are not
    /// merged into the rest unless they are very brief, since they show what went wrong.
    std::vector<Stretch> folded(std::size_t most, bool crashed);

private:
    void settle_oldest();
    void fold_into_previous(std::size_t index);
    void fold_down_to(std::size_t most);

    std::vector<Stretch> list_;
    std::vector<Stretch> latest_;  ///< Up to two, of one phase each, which are not yet in the list.
    std::size_t phase_ = 0;
    bool chapter_ended_ = true;
};

/// Such as "heading for the docking point: distance 9,000 to 800". Only a person flies `by_hand`.
std::string in_words(const Stretch& stretch, bool by_hand);

}  // namespace dockit::text
