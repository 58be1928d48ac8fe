/// \file
/// Where everything is at an instant, which may lie between two ticks.
#pragma once

#include <optional>

#include "dockit/flight.hpp"
#include "scene/dead_reckoning.hpp"

namespace dockit::scene {

/// A flight, and where it has got to.
struct Moment {
    Flight flight;
    Fix fix;
    int position = 0;  ///< Ticks flown. Unlike Result::ticks, it counts one that ended the flight.

    explicit Moment(const Scenario& scenario) : flight(scenario), fix(first_fix(scenario.start)) {}
    /// As Flight::advance.
    Tick advance(Keys held = {});
};

/// All in the frame of Fix.
struct Scene {
    Pose player;
    Pose planet;
    std::optional<Pose> station;
    FixedList<Pose, max_ships> ships;
    Vec travelled;
    Axes stage;
    int speed = 0;
};

/// The scene `fraction` of the way through the tick that led from `before` to `now`, and gave `step`.
Scene scene_during(const Step& step, const Moment& before, const Moment& now, double fraction);

}  // namespace dockit::scene
