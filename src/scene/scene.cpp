#include "scene/scene.hpp"

namespace dockit::scene {
namespace {

/// The side is worked out afresh, because the game reverses a new body's side when it first squares its axes.
Pose between(const Body& from, const Body& to, double fraction) {
    using geometry::real;
    const auto mixed = [&](Vector Body::*part) { return mix(real(from.*part), real(to.*part), fraction); };
    return {mixed(&Body::position), axes_along(mixed(&Body::nose), mixed(&Body::roof))};
}

/// Where the ship that is now at `index` was in the list, before the tick removed any.
std::size_t earlier_index(const Step& step, std::size_t index) {
    for (std::size_t i = 0; i <= index && i < step.ships.size(); ++i) {
        if (step.ships[i].fate != Fate::flying) ++index;
    }
    return index;
}

}  // namespace

Tick Moment::advance(Keys held) {
    const Tick tick = flight.advance(held);
    follow(fix, tick.step, flight.state());
    ++position;
    return tick;
}

Scene scene_during(const Step& step, const Moment& before, const Moment& now, double fraction) {
    const bool smooth = step.outcome == Outcome::flying && !step.jumped;
    const Moment& start = smooth ? before : now;
    const State& from = start.flight.state();
    const State& to = now.flight.state();

    Scene scene;
    scene.player = {mix(start.fix.player.position, now.fix.player.position, fraction),
                    mix(start.fix.player.axes, now.fix.player.axes, fraction)};
    scene.travelled = mix(start.fix.travelled, now.fix.travelled, fraction);
    scene.stage = now.fix.anchor.axes;
    scene.speed = to.player.speed;
    scene.planet = scene.player * between(from.planet, to.planet, fraction);
    if (to.station) {
        const Station& earlier = step.station_appeared ? *to.station : from.station.value_or(*to.station);
        scene.station = scene.player * between(earlier, *to.station, fraction);
    }
    for (std::size_t i = 0; i < to.ships.size(); ++i) {
        const Ship& earlier = from.ships[smooth ? earlier_index(step, i) : i];
        scene.ships.push_back(scene.player * between(earlier, to.ships[i], fraction));
    }
    return scene;
}

}  // namespace dockit::scene
