/// \file
/// The standard populations of random starts. Flight number i depends only on the plan and i, on every platform.
#pragma once

#include <cstdint>
#include <optional>

#include "dockit/scenario.hpp"

namespace dockit {

enum class Population : std::uint8_t {
    near,     ///< The station 2,000 to 45,000 units away, in any direction and facing any way.
    close,    ///< The same, 400 to 2,000 units away.
    far,      ///< No station yet, and the planet's centre 4 to 6 radii away.
    arrival,  ///< Where a hyperspace jump leaves the ship.
};
template <>
inline constexpr auto names<Population> = std::to_array<std::string_view>({"near", "close", "far", "arrival"});

/// Both ends are included.
struct Range {
    double low = 0;
    double high = 0;
    bool operator==(const Range&) const = default;
};

/// A population of flights, and how they are flown.
struct Plan {
    Population population = Population::near;
    std::uint64_t seed = 0;
    const Rules* game = &default_game();
    Pilot pilot = Pilot::classic;
    int max_ticks = default_max_ticks;
    std::optional<double> approach_cone = {};

    // These narrow the population. Distance and angle are as in Origin.
    std::optional<Range> distance = {};
    std::optional<Range> angle = {};
    std::optional<Range> speed = {};
    std::optional<Range> depth = {};  ///< For `arrival`, which takes no other: the planet's z in 65,536s, 3 to 6.

    /// The name of a caller's own pilot, who flies by hand. It must be a plain word, and only labels the results.
    std::string policy = {};

    [[nodiscard]] std::string_view pilot_name() const { return policy.empty() ? name(pilot) : policy; }

    Tuning tuning = {};  ///< As in Scenario.

    /// The rules that its flights are flown under.
    [[nodiscard]] Rules rules() const;
    bool operator==(const Plan&) const = default;
};

/// Where a flight starts.
struct Origin {
    double distance = 0;  ///< To the station's centre, or to the planet's if there is no station.
    double angle = 0;     ///< Degrees off the slot's axis, or from the ship's nose to the planet.
    int speed = 0;
    bool operator==(const Origin&) const = default;
};

Origin origin_of(const State& state);

/// Throws std::invalid_argument, with the reason, if the plan's ranges are not within its population or hold no start.
void validate(const Plan& plan);

/// The distances and angles that the plan's starts cover.
Range distances(const Plan& plan);
Range angles(const Plan& plan);

/// Whether its flights start inside the safe zone.
bool starts_by_station(const Plan& plan);

/// Whether the game's computer cannot fly the plan's starts as they are. Then, as in the built-in scenarios, a ship
/// with no station is turned to the planet at top speed, and `dock` is pressed on reaching the safe zone.
bool coasts_to_zone(const Plan& plan);

/// Flight number `index`, from 0, of a valid plan.
Scenario draw(const Plan& plan, std::uint64_t index);

}  // namespace dockit
