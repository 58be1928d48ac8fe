#include "scene/scene.hpp"

#include <algorithm>

namespace dockit::scene {
namespace {

/// The side is worked out afresh, because the game reverses a new body's side when it first squares its axes.
Pose between(const Body& from, const Body& to, double fraction) {
    using geometry::real;
    const auto mixed = [&](Vector Body::*part) { return mix(real(from.*part), real(to.*part), fraction); };
    return {mixed(&Body::position), axes_along(mixed(&Body::nose), mixed(&Body::roof))};
}

}  // namespace

Moment::Moment(const Scenario& scenario) : flight(scenario), fix(first_fix(scenario.start)) {
    while (logs.size() < scenario.start.ships.size()) logs.push_back({});
}

Tick Moment::advance(Keys held) {
    const Tick tick = flight.advance(held);
    ++position;
    if (tick.step.outcome != Outcome::flying) return tick;
    follow(fix, tick.step, flight.state());
    if (tick.step.station_appeared) station_came = tick.number;
    const ShipReport* report = tick.step.ships.begin();
    for (ShipLog& log : logs) {
        if (log.fate != Fate::flying) continue;
        log = {report->phase == Phase::manual ? log.phase : report->phase, report->fate, tick.number};
        ++report;
    }
    return tick;
}

const Ship* Moment::ship(int number) const {
    const auto flies = [](const ShipLog& log) { return log.fate == Fate::flying; };
    if (number < 1 || number > ship_count() || !flies(logs[number - 1])) return nullptr;
    return &flight.state().ships[std::count_if(logs.begin(), logs.begin() + number - 1, flies)];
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
    scene.speed = to.player.speed;
    scene.planet = scene.player * between(from.planet, to.planet, fraction);
    if (to.station) {
        const Station& earlier = step.station_appeared ? *to.station : from.station.value_or(*to.station);
        scene.station = scene.player * between(earlier, *to.station, fraction);
    }
    for (int number = 1; number <= now.ship_count(); ++number) {
        if (const Ship* ship = now.ship(number)) {
            scene.ships.push_back({scene.player * between(*start.ship(number), *ship, fraction), number});
        }
    }
    return scene;
}

}  // namespace dockit::scene
