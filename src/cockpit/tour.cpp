#include "cockpit/tour.hpp"

#include <vector>

namespace dockit::cockpit {

Setup Stop::setup() const {
    const auto from_place = [this](const Overrides& overrides) { return scenario_at(place.value(), overrides); };
    Setup made = place ? Setup{":the tour", from_place, changes} : built_in_setup(scenario, changes);
    made.series = tour_series;
    return made;
}

std::span<const Stop> tour() {
    constexpr Viewpoint whole_planet{.view = View::outside, .framing = Framing::planet, .magnification = 1.25};
    static const std::vector<Stop> stops{
        {.name = "orbit",
         .title = "No station yet",
         .text = "In Elite, the space station does not exist until you come near. The game keeps only an orbit point, "
                 "which the planet's spin carries round a ring. The green box that follows it is the safe zone.",
         .scenario = "approach",
         .viewpoint = whole_planet,
         .from = 300,
         .until = 500},
        {.name = "station",
         .title = "The station appears",
         .text = "When the game finds your ship inside the box, it lights an S and puts the station "
                 "at the orbit point, with its slot facing the planet. The point moves on, but the station stays put. "
                 "The box now grows, to show how far you can go before the station is lost.",
         .scenario = "approach",
         .viewpoint = whole_planet,
         .from = 570,
         .until = 760},
        {.name = "keys",
         .title = "The computer presses keys",
         .text = "The docking computer cannot move the ship itself. On each tick of the game it presses the same keys "
                 "that you would. Watch them light up orange as it steers to a point in front of the slot, and then "
                 "turns to the station.",
         .scenario = "side",
         .from = 230,
         .until = 345},
        {.name = "cone",
         .title = "The cone and the docking point",
         .text = "The computer asks a few questions on every tick. Is the ship inside the narrow cone in front of the "
                 "slot? If not, it heads for the docking point, a short way out along the cone.",
         .scenario = "side",
         .viewpoint = {.view = View::outside, .inspector = true, .magnification = 0.5},
         .from = 140,
         .until = 258},
        {.name = "final",
         .title = "Centre, level, run in",
         .text = "Inside the cone it slows to a crawl and gets the station into the sights. It waits for the spinning "
                 "slot to come level. Then it speeds up and rolls with the station.",
         .scenario = "approach",
         .viewpoint = {.inspector = true},
         .from = 1720},
        {.name = "ships",
         .title = "Other ships do the same",
         .text = "Every ship that docks is flown by that same routine. The panel now shows ship 2's questions. Tap "
                 "another ship, or WATCH, to follow that one.",
         .scenario = "traffic",
         .viewpoint = {.view = View::outside, .inspector = true, .ship = 2},
         .from = 60,
         .until = 310},
        {.name = "behind",
         .title = "The crash from behind",
         .text = "The computer never checks whether the station is in the way. From behind, the straight line to the "
                 "docking point runs through the hull.",
         .scenario = "behind",
         .viewpoint = {.view = View::outside},
         .from = 130},
        {.name = "edge",
         .title = "The crash at the slot's edge",
         .text = "The ship runs in, but drifts out of the cone just short of the slot. The computer goes back to "
                 "heading for the docking point and stops rolling with the station, so the slot turns away from level.",
         .scenario = "slot-edge",
         .viewpoint = {.view = View::outside, .inspector = true},
         .from = 1000},
        {.name = "cure",
         .title = "The cure",
         .text = "This is the same start from behind, with one rule of our own added: if the station is in the way, go "
                 "round it. Changing a few of the computer's numbers cures most of its other crashes.",
         .scenario = "behind",
         .changes = {.tuning = {{"avoid_station", 1}}},
         .viewpoint = {.view = View::outside},
         .from = 120,
         .warp = 2},
        {.name = "you",
         .title = "Now you try",
         .text = "The slot is straight ahead. Keep it in the sights, and roll with the station so that the slot is "
                 "level as you arrive. If you crash, the coach will say why.",
         .place = Place{.distance = 3000, .slot_roll = 45},
         .changes = {.pilot = Pilot::manual}},
    };
    return stops;
}

}  // namespace dockit::cockpit
