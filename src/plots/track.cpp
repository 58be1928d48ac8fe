#include "plots/track.hpp"

#include <numeric>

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
            outlook.station_appears = outlook.ticks;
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
    const bool before = !outlook.station_appears || moment.flight.result().ticks < *outlook.station_appears;
    if (!before && station) return spot_in(frame_of(*station), seen);
    return spot_in(before ? outlook.before : outlook.after, moment.fix.player.place(seen));
}

/// The paths of the player and of the other ships, as they grow.
class Paths {
public:
    explicit Paths(const State& start) : ships(start.ships.size()), flying_(ships.size()) {
        std::iota(flying_.begin(), flying_.end(), 0);
    }

    void drop_ships_that_left(const Step& step) {
        for (auto i = static_cast<int>(step.ships.size()); i-- > 0;) {
            if (step.ships[i].fate != Fate::flying) flying_.erase(flying_.begin() + i);
        }
    }

    void sample(const Moment& moment, const Outlook& outlook, FlightPhase phase) {
        const State& state = moment.flight.state();
        const int tick = moment.flight.result().ticks;
        player.push_back({tick, spot_of({0, 0, 0}, moment, outlook), state.player.speed, phase});
        for (std::size_t i = 0; i < flying_.size(); ++i) {
            const Ship& ship = state.ships[i];
            ships[flying_[i]].push_back({tick, spot_of(real(ship.position), moment, outlook), ship.speed, {}});
        }
    }

    std::vector<Sample> player;
    std::vector<std::vector<Sample>> ships;

private:
    std::vector<std::size_t> flying_;  ///< For each ship of the present state, its index in `ships`.
};

}  // namespace

Track track_of(const Scenario& scenario) {
    const Outlook outlook = look_ahead(scenario);
    const int stride = outlook.ticks / most_samples + 1;
    Moment moment(scenario);
    Paths paths(scenario.start);
    paths.sample(moment, outlook, {});
    Tick tick;
    while (!moment.flight.over()) {
        tick = moment.advance();
        if (tick.step.outcome != Outcome::flying) break;
        paths.drop_ships_that_left(tick.step);
        const int done = tick.number + 1;
        if (done % stride == 0 || done > outlook.ticks - ticks_never_thinned) paths.sample(moment, outlook, tick.phase);
    }
    return {.samples = std::move(paths.player),
            .result = moment.flight.result(),
            .ending = ending(moment.flight, tick),
            .station_appears = outlook.station_appears,
            .stations = outlook.stations,
            .planet = spot_in(outlook.before, outlook.planet),
            .ships = std::move(paths.ships)};
}

}  // namespace dockit::plots
