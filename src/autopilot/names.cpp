// The words for phases and statuses.
#include <dockit/ace.h>

#include <array>
#include <cstddef>

namespace {

struct Words {
    const char* name;
    const char* description;
};

constexpr auto phases = std::to_array<Words>({
    {"idle", "not steering"},
    {"search", "looking for the station"},
    {"cruise", "heading for the front of the station"},
    {"turn_in", "turning toward the slot"},
    {"line_up", "lining up with the slot"},
    {"enter", "rolling level and flying in"},
    {"go_around", "going round for another approach"},
    {"detour", "steering round something in the way"},
    {"evade", "braking and turning away"},
    {"hold", "waiting at a safe distance"},
    {"brake", "turning round and slowing on the main engine"},
    {"leave", "leaving the station"},
});
static_assert(phases.size() == ACE_PHASE_COUNT);

constexpr auto statuses = std::to_array<Words>({
    {"ok", "all is well"},
    {"queued", "another ship is docking first"},
    {"port_hostile", "the station is hostile"},
    {"corridor_blocked", "something is in front of the slot"},
    {"ship_too_big", "the ship is too big for the slot"},
    {"spin_too_fast", "the station spins faster than the ship can roll"},
    {"port_too_fast", "the station moves too fast for the ship"},
    {"null_pointer", "a pointer that is needed is null"},
    {"not_finite", "a number is NaN, infinite or beyond 1e30"},
    {"bad_ship_axes", "the ship's axes are zero or far from square"},
    {"bad_port_axes", "the port's axes are zero or far from square"},
    {"bad_limits", "one of the ship's limits is out of range"},
    {"bad_port", "a size, tolerance or clearance of the port is out of range"},
    {"bad_obstacle", "an obstacle has a negative radius, or edges that are not square"},
    {"bad_time_step", "the time step is not above zero"},
    {"time_step_too_long", "the time step is too long to steer by"},
    {"no_progress", "the ship is getting no nearer"},
    {"port_in_obstacle", "the station is inside an obstacle"},
    {"wrong_roll", "the ship does not roll as described"},
    {"wrong_pitch", "the ship does not pitch as described"},
    {"wrong_yaw", "the ship does not yaw as described"},
    {"wrong_spin", "the station does not spin as described"},
    {"wrong_motion", "the ship or the station does not move as described"},
    {"would_not_dock", "the game would not accept a docking here"},
    {"thrust_too_weak", "the ship lacks the thrust to dock here"},
    {"ship_too_fast", "the ship cannot come in as slowly as the station requires"},
});
static_assert(statuses.size() == ACE_STATUS_COUNT);

template <std::size_t count>
Words look_up(const std::array<Words, count>& table, std::size_t index) {
    return index < count ? table[index] : Words{"unknown", "unknown"};
}

}  // namespace

const char* ace_phase_name(ace_phase phase) { return look_up(phases, phase).name; }
const char* ace_phase_description(ace_phase phase) { return look_up(phases, phase).description; }
const char* ace_status_name(ace_status status) { return look_up(statuses, status).name; }
const char* ace_status_description(ace_status status) { return look_up(statuses, status).description; }
