/// \file
/// The parts that a frame is drawn from. Each is in the file of its name.
#pragma once

#include "cockpit/display.hpp"
#include "cockpit/readings.hpp"

namespace dockit::cockpit {

/// What the pilot sees ahead, behind and to each side. `view` is not View::outside.
void draw_window_view(DrawList& list, Rect window, const Scene& scene, View view);

/// The flight seen from outside: its trail, the other pilot's ghost, and what the game steers by.
void draw_outside_view(DrawList& list, const Layout& layout, const Session& session, const Display& display);
/// Such as "ship 2: run in", or "ship 1 docks".
std::string ship_caption(const Moment& now, int number);
/// The number of the ship that is drawn at `place`, which is 0 for the player's.
std::optional<int> ship_at(Point place, const Layout& layout, const Session& session, const Display& display);

/// The instruments: scanner, compass, gauges, and the S of the safe zone.
void draw_dashboard(DrawList& list, Rect area, const Scene& scene, const Player& player);
void draw_safe_zone_light(DrawList& list, Point centre, double size, bool lit);

/// The panel that shows why the pilot did what it did, and what would happen at the slot. Where there is too little
/// room, it leaves out the rows that matter least.
void draw_inspector(DrawList& list, Rect area, Panel panel);

/// The flight from end to end as a strip, coloured by phase.
void draw_timeline_bar(DrawList& list, Rect area, const Timeline& timeline);
/// The position that lies at `x` along the strip.
int position_at(double x, Rect area, const Timeline& timeline);

/// The buttons, which are also the lights that show who presses which key.
void draw_buttons(DrawList& list, const Layout& layout, const Session& session, const Display& display);

/// What this is, and what every key does. Without a keyboard it explains the buttons.
void draw_help(DrawList& list, Rect area, bool keyboard);

}  // namespace dockit::cockpit
