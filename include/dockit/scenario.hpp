/// \file
/// A flight before it is flown: a start, the rules, and who presses which keys.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dockit/input.hpp"
#include "dockit/keys.hpp"
#include "dockit/rules.hpp"
#include "dockit/state.hpp"
#include "dockit/tuning.hpp"

namespace dockit {

inline constexpr int default_max_ticks = 100'000;
inline constexpr int max_ticks_limit = 10'000'000;          ///< Eight and a half days of game time.
inline constexpr std::size_t max_script_entries = 200'000;  ///< In a scenario's `keys`, and in its `handovers`.
inline constexpr std::size_t max_name_bytes = 4096;

enum class Pilot : std::uint8_t {
    classic,  ///< The game as it is, flown by its own computer while the autopilot is on.
    ace,      ///< Our autopilot, pressing the player's steering keys.
    manual,   ///< No pilot.
};
template <>
inline constexpr auto names<Pilot> = std::to_array<std::string_view>({"classic", "ace", "manual"});

struct KeyPress {
    Key key = Key::dock;
    int from = 0;  ///< It is held on the ticks from <= tick < to, counted from 0.
    int to = 0;
    bool when_in_zone = false;  ///< In place of those: once, on the first tick that starts with a station.
    bool operator==(const KeyPress&) const = default;
};

/// Turns the keys held on each tick into a scenario's presses.
class KeyRecorder {
public:
    /// Ticks are added in order.
    void add(int tick, Keys held);
    [[nodiscard]] const std::vector<KeyPress>& presses() const { return presses_; }

private:
    std::vector<KeyPress> presses_;
    std::array<std::optional<std::size_t>, names<Key>.size()> latest_{};  ///< Each key's, as an index of `presses_`.
};

struct Handover {
    int tick = 0;
    Pilot pilot = Pilot::classic;
    bool operator==(const Handover&) const = default;
};

struct Scenario {
    std::string name = {};
    const Rules* game = &default_game();
    int max_ticks = default_max_ticks;
    State start = {};
    std::vector<KeyPress> keys = {};  ///< In any order. They add to ace's, but `dock` is ignored while ace flies.
    Pilot pilot = Pilot::classic;
    std::vector<Handover> handovers = {};        ///< In any order. Of two on one tick, the later counts.
    std::optional<NpcDocking> npc_docking = {};  ///< Left out, it is the game's own.
    std::optional<double> approach_cone = {};    ///< In degrees, 0 to 180. Left out, it is the game's own.
    /// Before this tick, `keys` holds ace's presses too, so ace adds none. The flight is then the same under any ace.
    int recorded_ticks = 0;
    Tuning tuning = {};  ///< It may not set `min_approach` if `approach_cone` is given.

    /// The game's rules, with this scenario's `npc_docking`, `approach_cone` and `tuning`.
    [[nodiscard]] Rules rules() const;
    bool operator==(const Scenario&) const = default;
};

/// Throws InputError, naming the field, unless everything in the scenario is in range.
void validate(const Scenario& scenario);

/// The scenario's start flown by `pilot` alone, with none of the scenario's own keys or handovers.
Scenario flown_by(Scenario scenario, Pilot pilot);

/// A start in everyday terms: by the station, or over the planet with no station yet. Angles are in degrees.
struct Place {
    double distance = 10'000;             ///< From the station's centre.
    double off_axis = 0;                  ///< 0 is straight in front of the slot, 180 straight behind.
    double around = 0;                    ///< Which way off the axis: 0 is the ship's right, 90 is up.
    double slot_roll = 0;                 ///< The slot's angle from level.
    std::optional<double> altitude = {};  ///< In place of those four: the height above the planet's surface.
    double heading = 0;                   ///< How far the ship points from the station, or the planet: 180 is away.
    int speed = 12;
    double planet_nose = 0;  ///< With `altitude`: how far the planet's nose points from the ship, to its left.
    bool operator==(const Place&) const = default;
};

/// Starts `scenario` at `place`, with the autopilot on if the pilot is `classic`. Set the game and the pilot first:
/// where the game's computer cannot fly from there, the classic pilot presses `dock` on reaching the safe zone, and
/// that key is added. Throws InputError, naming the field, if a value is out of range.
void start_at(Scenario& scenario, const Place& place);

struct BuiltIn {
    std::string_view name;
    std::string_view summary;
    bool has_start_by_game = false;  ///< Some game has a start of its own, in place of the usual one.
};

/// The built-in scenarios. The first is the default.
std::span<const BuiltIn> built_ins();
/// The one with this name, in any letter case, or null.
const BuiltIn* find_built_in(std::string_view name);

/// The built-in scenario with this name, in any letter case, made for `game` and `pilot`. A null game is the
/// scenario's own. Throws std::invalid_argument if the game has no room for its ships.
std::optional<Scenario> built_in(std::string_view name, const Rules* game = nullptr, Pilot pilot = Pilot::classic);

}  // namespace dockit
