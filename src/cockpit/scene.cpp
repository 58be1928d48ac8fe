#include "cockpit/scene.hpp"

namespace dockit::cockpit {
namespace {

/// The side is worked out afresh, because the game reverses a new body's side when it first squares its axes.
Pose between(const Body& from, const Body& to, double fraction) {
    const auto mixed = [&](Vector Body::*part) { return glm::mix(vec(from.*part), vec(to.*part), fraction); };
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

Scene scene_of(const Timeline& timeline, double fraction) {
    const std::optional<Tick>& tick = timeline.last_tick();
    const bool smooth = tick && tick->step.outcome == Outcome::flying && !tick->step.jumped;
    const Moment& now = timeline.now();
    const Moment& before = smooth ? timeline.before() : now;
    const State& from = before.flight.state();
    const State& to = now.flight.state();

    Scene scene;
    scene.player = {glm::mix(before.fix.position, now.fix.position, fraction),
                    glm::mat3_cast(glm::slerp(before.fix.attitude, now.fix.attitude, fraction))};
    scene.travelled = glm::mix(before.fix.travelled, now.fix.travelled, fraction);
    scene.stage = now.fix.stage;
    scene.speed = to.player.speed;
    scene.planet = scene.player.place(between(from.planet, to.planet, fraction));
    if (to.station) {
        const bool is_new = smooth && tick->step.station_appeared;
        scene.station = scene.player.place(between(is_new ? *to.station : *from.station, *to.station, fraction));
    }
    for (std::size_t i = 0; i < to.ships.size(); ++i) {
        const Ship& earlier = from.ships[smooth ? earlier_index(tick->step, i) : i];
        scene.ships.push_back(scene.player.place(between(earlier, to.ships[i], fraction)));
    }
    return scene;
}

}  // namespace dockit::cockpit
