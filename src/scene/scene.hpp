/// \file
/// Where everything is at an instant, which may lie between two ticks.
#pragma once

#include <optional>

#include "dockit/flight.hpp"
#include "scene/dead_reckoning.hpp"

namespace dockit::scene {

/// What one of the other ships has done so far.
struct ShipLog {
    Phase phase = Phase::manual;  ///< Of its latest decision.
    Fate fate = Fate::flying;
    int fate_tick = 0;
};

/// A flight, and where it has got to. The other ships are numbered from 1 in the start's order, as in its story.
struct Moment {
    Flight flight;
    Fix fix;
    int position = 0;                 ///< Ticks flown. Unlike Result::ticks, it counts one that ended the flight.
    std::optional<int> station_came;  ///< The tick on which a station last appeared.
    FixedList<ShipLog, max_ships> logs;

    explicit Moment(const Scenario& scenario);
    /// As Flight::advance.
    Tick advance(Keys held = {});
    /// Null if it has left, or there never was one.
    [[nodiscard]] const Ship* ship(int number) const;
    [[nodiscard]] int ship_count() const { return static_cast<int>(logs.size()); }
};

struct ShipPose : Pose {
    int number = 0;
};

/// All in the frame of Fix.
struct Scene {
    Pose player;
    Pose planet;
    std::optional<Pose> station;
    FixedList<ShipPose, max_ships> ships;
    Vec travelled;
    int speed = 0;
};

/// The scene `fraction` of the way through the tick that led from `before` to `now`, and gave `step`.
Scene scene_during(const Step& step, const Moment& before, const Moment& now, double fraction);

}  // namespace dockit::scene
