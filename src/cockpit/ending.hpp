/// \file
/// The end of a flight: a short sequence, then the reason, and the time beside the two autopilots'.
#pragma once

#include <string>

#include "cockpit/session.hpp"
#include "cockpit/style.hpp"

namespace dockit::cockpit {

inline constexpr double sequence_seconds = 1.6;

/// Whether the sequence has finished and the words are due.
bool ending_is_told(const Session& session);
/// Whether there is nothing else left to see from the ship.
bool sequence_fills_window(const Session& session);
/// The flight must be over.
std::string ending_reason(const Session& session);

// These draw nothing while the flight goes on.
void draw_ending_sequence(DrawList& list, Rect window, const Session& session);
/// The same from outside, where the ship is at `at`.
void draw_ending_mark(DrawList& list, Point at, const Session& session);

/// The times have no bars if `card` is only a strip.
void draw_ending(DrawList& list, Rect card, const Session& session);

}  // namespace dockit::cockpit
