#include "plots/track.hpp"

#include <cmath>

#include "dockit/story.hpp"
#include "scene/scene.hpp"

namespace dockit::plots {
namespace {

using geometry::real;
using geometry::Vec;
using scene::Moment;
using scene::Pose;

constexpr int most_samples = 20'000;
constexpr int ticks_never_thinned = 2'000;

/// A point in a frame whose nose is the axis.
Spot spot_in(const Pose& frame, Vec point) {
    const auto [x, y, z] = frame.local(point);
    return {z, std::hypot(x, y)};
}

Pose frame_of(const Station& station) { return {real(station.position), scene::axes_along(real(station.nose), {})}; }

/// What only the whole flight can tell: which station is the last, and where it was as it came and as it went.
struct Outlook {
    int ticks = 0;
    std::optional<int> station_appears;
    int stations = 0;
    Pose before;
    Pose after;
    Vec planet;  ///< As the station came.
};

Outlook look_ahead(const Scenario& scenario) {
    Moment moment(scenario);
    const Pose& player = moment.fix.player;
    const State& state = moment.flight.state();
    Outlook outlook{0, std::nullopt, 0, moment.fix.anchor, moment.fix.anchor, moment.fix.anchor.position};
    for (bool appeared = true;; appeared = moment.advance().step.station_appeared) {
        outlook.ticks = moment.flight.result().ticks;
        if (state.station) outlook.after = player * frame_of(*state.station);
        if (state.station && appeared) {
            outlook.station_appears = moment.position - 1;
            ++outlook.stations;
            outlook.before = outlook.after;
            outlook.planet = player.place(real(state.planet.position));
        }
        if (moment.flight.over()) return outlook;
    }
}

/// Where a point that the ship now sees lies in the track's frame.
Spot spot_of(Vec seen, const Moment& moment, const Outlook& outlook) {
    const auto& station = moment.flight.state().station;
    const bool before = !outlook.station_appears || moment.position <= *outlook.station_appears;
    if (!before && station) return spot_in(frame_of(*station), seen);
    return spot_in(before ? outlook.before : outlook.after, moment.fix.player.place(seen));
}

void add_samples(Track& track, const Moment& moment, const Outlook& outlook, FlightPhase phase) {
    const int tick = moment.position - 1;
    track.samples.push_back({tick, spot_of({}, moment, outlook), moment.flight.state().player.speed, phase});
    for (int number = 1; number <= moment.ship_count(); ++number) {
        if (const Ship* ship = moment.ship(number)) {
            track.ships[number - 1].push_back({tick, spot_of(real(ship->position), moment, outlook), ship->speed, {}});
        }
    }
}

}  // namespace

Track track_of(const Scenario& scenario) {
    const Outlook outlook = look_ahead(scenario);
    const int stride = outlook.ticks / most_samples + 1;
    Moment moment(scenario);
    Track track{.station_appears = outlook.station_appears,
                .stations = outlook.stations,
                .planet = spot_in(outlook.before, outlook.planet),
                .ships = std::vector<std::vector<Sample>>(moment.logs.size())};
    add_samples(track, moment, outlook, {});
    Tick tick;
    while (!moment.flight.over()) {
        tick = moment.advance();
        const bool kept = moment.position % stride == 0 || moment.position > outlook.ticks - ticks_never_thinned;
        if (kept && tick.step.outcome == Outcome::flying) add_samples(track, moment, outlook, tick.phase);
    }
    track.result = moment.flight.result();
    track.ending = ending(moment.flight, tick);
    return track;
}

}  // namespace dockit::plots
