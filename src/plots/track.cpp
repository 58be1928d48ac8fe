#include "plots/track.hpp"

#include <glm/gtc/quaternion.hpp>
#include <numeric>

#include "dockit/story.hpp"
#include "scene/vectors.hpp"

namespace dockit::plots {
namespace {

using scene::radians_a_tick;
using scene::unit;
using scene::vec;

constexpr int most_samples = 20'000;
constexpr int ticks_never_thinned = 2'000;

struct Frame {
    glm::dvec3 origin;
    glm::dvec3 axis;

    [[nodiscard]] Spot spot(const glm::dvec3& point) const {
        return {dot(point - origin, axis), length(cross(point - origin, axis))};
    }
};

Frame frame_of(const Station& station) { return {vec(station.position), unit(vec(station.nose))}; }

/// A flight, and the ship's attitude in a frame that stays put, centred on the planet. The game keeps none, since it
/// turns the world about the ship, so this adds up the turns that each tick reports.
class Reckoning {
public:
    explicit Reckoning(const Scenario& scenario) : flight(scenario) {}

    Tick advance() {
        const glm::dvec3 before = ship();
        const Tick tick = flight.advance();
        if (tick.step.outcome != Outcome::flying) return tick;
        attitude_ *= glm::angleAxis(radians_a_tick(tick.step.rates.roll), glm::dvec3(0, 0, 1));
        attitude_ *= glm::angleAxis(-radians_a_tick(tick.step.rates.pitch), glm::dvec3(1, 0, 0));
        if (!tick.step.jumped) {
            // The game's turns are not true rotations. Far from the planet, their errors would look like long detours.
            const glm::dvec3 expected = before + attitude_ * glm::dvec3(0, 0, flight.state().player.speed);
            attitude_ = normalize(glm::dquat(unit(ship()), unit(expected)) * attitude_);
        }
        return tick;
    }

    [[nodiscard]] glm::dvec3 ship() const { return attitude_ * -vec(flight.state().planet.position); }
    /// A point or a frame that is given as the ship now sees it.
    [[nodiscard]] glm::dvec3 fixed(const glm::dvec3& seen) const { return ship() + attitude_ * seen; }
    [[nodiscard]] Frame fixed(const Frame& seen) const { return {fixed(seen.origin), attitude_ * seen.axis}; }

    Flight flight;

private:
    glm::dquat attitude_{1, 0, 0, 0};
};

/// What only the whole flight can tell: which station is the last, and where it was as it came and as it went.
struct Outlook {
    int ticks = 0;
    std::optional<int> station_appears;
    int stations = 0;
    Frame before;
    Frame after;
};

Outlook look_ahead(const Scenario& scenario) {
    Reckoning reckoning(scenario);
    const Frame planet{{0, 0, 0}, unit(reckoning.ship())};
    Outlook outlook{0, std::nullopt, 0, planet, planet};
    for (bool appeared = true;; appeared = reckoning.advance().step.station_appeared) {
        outlook.ticks = reckoning.flight.result().ticks;
        if (const auto& station = reckoning.flight.state().station) {
            outlook.after = reckoning.fixed(frame_of(*station));
            if (appeared) outlook = {outlook.ticks, outlook.ticks, outlook.stations + 1, outlook.after, outlook.after};
        }
        if (reckoning.flight.over()) return outlook;
    }
}

/// Where a point that the ship now sees lies in the track's frame.
Spot spot_of(const glm::dvec3& seen, const Reckoning& reckoning, const Outlook& outlook) {
    const auto& station = reckoning.flight.state().station;
    const bool before = !outlook.station_appears || reckoning.flight.result().ticks < *outlook.station_appears;
    if (!before && station) return frame_of(*station).spot(seen);
    return (before ? outlook.before : outlook.after).spot(reckoning.fixed(seen));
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

    void sample(const Reckoning& reckoning, const Outlook& outlook, FlightPhase phase) {
        const State& state = reckoning.flight.state();
        const int tick = reckoning.flight.result().ticks;
        player.push_back({tick, spot_of({0, 0, 0}, reckoning, outlook), state.player.speed, phase});
        for (std::size_t i = 0; i < flying_.size(); ++i) {
            const Ship& ship = state.ships[i];
            ships[flying_[i]].push_back({tick, spot_of(vec(ship.position), reckoning, outlook), ship.speed, {}});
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
    Reckoning reckoning(scenario);
    Paths paths(scenario.start);
    paths.sample(reckoning, outlook, {});
    Tick tick;
    while (!reckoning.flight.over()) {
        tick = reckoning.advance();
        if (tick.step.outcome != Outcome::flying) break;
        paths.drop_ships_that_left(tick.step);
        const int done = tick.number + 1;
        if (done % stride == 0 || done > outlook.ticks - ticks_never_thinned)
            paths.sample(reckoning, outlook, tick.phase);
    }
    return {.samples = std::move(paths.player),
            .result = reckoning.flight.result(),
            .ending = ending(reckoning.flight, tick),
            .station_appears = outlook.station_appears,
            .stations = outlook.stations,
            .planet = outlook.before.spot({0, 0, 0}),
            .ships = std::move(paths.ships)};
}

}  // namespace dockit::plots
