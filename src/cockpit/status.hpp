/// \file
/// The few words over the view: who is flying and what they are doing, the time, and what has just happened.
#pragma once

#include <string>

#include "cockpit/display.hpp"

namespace dockit::cockpit {

/// For a title or a screen reader, so it seldom changes: who is flying, or how the flight ended.
std::string summary(const Session& session);

/// Names the moment after `position` ticks by the last of them, as the story and the trace number it from 0. So
/// position 641 is "after tick 640".
std::string clock_words(int position);

/// Such as "Ship 1 docks", for a few seconds after another ship has left. Otherwise it is empty.
std::string traffic_news(const Moment& now);

void draw_status(DrawList& list, const Layout& layout, const Session& session, const Display& display);

}  // namespace dockit::cockpit
