/// \file
/// One tick of the game, exact to the bit, and the parts of it that a remake may want alone.
///
///     dockit::State state = ...;
///     while (dockit::step(state, {}, dockit::default_game()).outcome == dockit::Outcome::flying) {}
///
/// These functions allocate nothing and keep nothing. In every build, they throw std::invalid_argument if they read a
/// number that the game cannot hold. `validate` in input.hpp is the full check of a state, and names the field.
#pragma once

#include <cstdint>
#include <optional>

#include "dockit/keys.hpp"
#include "dockit/rules.hpp"
#include "dockit/state.hpp"

namespace dockit {

/// A step never gives `timeout`; a flight does.
enum class Outcome : std::uint8_t { flying, docked, crashed, hit_planet, timeout };
template <>
inline constexpr auto names<Outcome> = std::to_array<std::string_view>({"flying", "docked", "crashed", "hit_planet",
                                                                        "timeout"});

/// Whether the ship hit something. Running out of ticks is not a crash.
constexpr bool is_crash(Outcome outcome) { return outcome == Outcome::crashed || outcome == Outcome::hit_planet; }

/// The docking computer's phases, in the order that it considers them.
enum class Phase : std::uint8_t {
    manual,  ///< The computer did not decide.
    to_planet,
    to_docking_point,
    face_station,
    turn_away,  ///< In place of face_station, under Rules::turns_away.
    centre_roll,
    centre_pitch,
    run_in,
    wait_for_slot,
};
template <>
inline constexpr auto names<Phase> = std::to_array<std::string_view>({"manual", "to_planet", "to_docking_point",
                                                                      "face_station", "turn_away", "centre_roll",
                                                                      "centre_pitch", "run_in", "wait_for_slot"});

/// A measurement beside the threshold that its magnitude is compared with.
struct Check {
    Signed value;
    int limit = 0;
    bool holds = false;  ///< Whether the condition that the field is named for is true.
};

/// What the docking computer asks of a pilot. A ship takes these as its state; for the player they become keys.
struct Wishes {
    int speed = 0;
    int acceleration = 0;
    Signed roll, pitch;
};

/// What the docking computer measured and chose. Use it as `Decision`; the SIMD lanes fill it with types of their own.
template <class Phase, class Wishes, class Check, class Vector, class Signed, class WideCheck = Check>
struct BasicDecision {
    Phase phase = {};
    Wishes wishes;

    // Without a station, `far_away` holds and these have no values.
    WideCheck far_away;  ///< The largest magnitude of the offset from the station reaches the limit.
    Check in_cone;       ///< out · slot, in 36ths, is plus and reaches the limit.
    Check facing;        ///< out · nose, in 36ths, is minus and reaches the limit.
    Check long_range;    ///< The distance, in 512s, reaches the limit. It counts for the player alone.
    Check off_x;         ///< out.x, in 96ths, reaches the limit. It counts for the player alone.
    Check off_y;         ///< Likewise out.y.
    Check level;         ///< The pilot's side · the station's roof, in 36ths, reaches the limit.
    /// Only under Rules::avoid_station: out · slot is minus, and the distance is under 4 in 512s. The station is then
    /// in the way, and the pilot goes round it.
    Check blocked;
    Vector out;  ///< From the station toward the pilot, 96 long.

    // These have values in the phases that steer: to_planet, to_docking_point, face_station and turn_away.
    Vector target;                ///< The direction steered toward, 96 long.
    Signed ahead, above, beside;  ///< The target along the pilot's nose, roof and side, in 36ths.
};
using Decision = BasicDecision<Phase, Wishes, Check, Vector, Signed>;

/// What contact with the station would do. Use it as `DockingTest`.
template <class Flag, class Check>
struct BasicDockingTest {
    Flag passes = {};
    Flag hostile = {};
    Flag waived = {};  ///< Rules::autopilot_always_docks applies, so the three checks do not count.
    Check slot_faced;  ///< The station's nose.z is minus and reaches the limit: within about 26°.
    Check bearing;     ///< The z of the planet's bearing, or the station's, in 96ths. See Rules::min_bearing.
    Check slot_level;  ///< The station's roof.x reaches the limit: within about 34°.
};
using DockingTest = BasicDockingTest<bool, Check>;

/// A place where the station may appear.
struct OrbitPoint {
    Station station;                      ///< As it would appear there.
    std::array<Check, 3> within;          ///< x, y and z are under the limit: the cube's, or 65,536 for a rough ball.
    std::optional<Check> rough_distance;  ///< For a rough ball: the estimated distance, in 512s, is under the limit.
    bool in_reach = false;
};

struct ZoneTest {
    std::optional<Check> planet_near;       ///< Where the rules ask: the planet's largest magnitude is under the limit.
    FixedList<OrbitPoint, 2> orbit_points;  ///< In the order that they are tried.
    std::optional<Station> station;         ///< The station that appears, if the player is inside the zone.
};

/// How fast the player turns, in 256ths of a radian a tick. Plus is roll_left's way, and climb's.
struct Rates {
    Signed roll, pitch;
};

enum class Fate : std::uint8_t { flying, docked, rammed, out_of_range, left_by_jump };
template <>
inline constexpr auto names<Fate> = std::to_array<std::string_view>({"flying", "docked", "rammed", "out_of_range",
                                                                     "left_by_jump"});

struct ShipReport {
    Phase phase = Phase::manual;  ///< A ship decides on one tick in eight, and this is `manual` on the others.
    Fate fate = Fate::flying;     ///< Any other fate takes it off the list.
};

/// The station touched.
struct Contact {
    DockingTest test;
    Station station;       ///< As it stood then, after its move.
    int speed = 0;         ///< The player's.
    bool scraped = false;  ///< The test failed at a speed under 5.
};

/// What a tick decided, and why.
struct Step {
    Outcome outcome = Outcome::flying;
    std::optional<Decision> decision;  ///< The docking computer's, if it flew the player.
    Keys faked;                        ///< The keys that it pressed.
    Rates rates;
    std::optional<Contact> contact;
    bool jumped = false;
    bool station_dropped = false;
    bool station_appeared = false;
    FixedList<ShipReport, max_ships> ships;  ///< For the ships that the tick began with, in order, until it ended.
};

/// In the real program, a byte that other code leaves behind rounds the planet's new y, and through it sometimes its x.
/// Whatever the byte holds, a tick has one of two results. The recordings pin it to zero.
enum class StrayByte : std::uint8_t { zero, other };

/// Flies one tick with `keys` held. A tick that ends the flight is thrown away: it leaves `state` as it was.
Step step(State& state, Keys keys, const Rules& rules, StrayByte stray = StrayByte::zero);

/// The safe-zone test, which a tick runs when the counter is a multiple of 32 and there is no station.
ZoneTest safe_zone(const Body& planet, const Rules& rules);

/// The docking computer's decision for the player.
Decision decide(const State& state, const Rules& rules);

/// The player's phase that follows from which of the decision's checks hold. Change one to ask "what if?".
Phase phase_of(const Decision& decision, const Rules& rules);

/// Its decision for a ship, which need not be one of the state's.
Decision decide(const State& state, const Ship& ship, const Rules& rules);

/// The test that a tick runs on contact, applied to the state as it is. It throws if the state has no station.
DockingTest docking_test(const State& state, const Rules& rules);

/// All that the player's decision and the docking test read, for a caller who keeps no State.
struct Surroundings {
    bool has_station = true;
    Vector station_position = {}, station_nose = {}, station_roof = {};  ///< The axes are about 24,576 long.
    /// The docking test reads its direction. The decision reads it if there is no station; `nes` also takes
    /// the low byte of its z as a random number. A call that needs its direction throws if it is left at zero.
    Vector planet_position = {};
    int speed = 1;           ///< The player's, for the decision.
    bool hostile = false;    ///< The station is, for the docking test.
    bool autopilot = false;  ///< Likewise. See Rules::autopilot_always_docks.
};

Decision decide(const Surroundings& around, const Rules& rules);
DockingTest docking_test(const Surroundings& around, const Rules& rules);

/// What the steering keys do to the stick and the speed on one tick by hand, and the rates that follow.
Rates steer(Player& player, Keys keys, const Rules& rules);

}  // namespace dockit
