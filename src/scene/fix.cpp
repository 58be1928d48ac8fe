#include "scene/fix.hpp"

namespace dockit::scene {
namespace {

// The game rounds the slot's axis to 96ths every 16 ticks. Following it this slowly smooths those steps away.
constexpr double slot_pull_per_tick = 0.04;

/// A turn of a few degrees at most, given as its axis times its angle. It is not yet of length one.
Turn small_turn(const Vec3& angle) { return {1, angle / 2.0}; }

Vec3 anchor_from_player(const Fix& fix, const State& state) {
    return fix.attitude * vec(state.station ? state.station->position : state.planet.position);
}

void drop_anchor(Fix& fix, const State& state) {
    const Vec3 offset = anchor_from_player(fix, state);
    fix.anchor = fix.position + offset;
    fix.stage = state.station ? axes_along(fix.attitude * vec(state.station->nose), -offset)
                              : axes_along(-offset, fix.stage[1]);
}

void hold_slot_still(Fix& fix, const Station& station) {
    const bool tumbling = station.pitch.magnitude() != 0;
    if (tumbling) return;
    const Vec3 slot = fix.attitude * (vec(station.nose) / double{axis_unit});
    fix.attitude = small_turn(slot_pull_per_tick * glm::cross(slot, fix.stage[2])) * fix.attitude;
}

}  // namespace

Fix first_fix(const State& start) {
    Fix fix;
    drop_anchor(fix, start);
    return fix;
}

void follow(Fix& fix, const Step& step, const State& state) {
    const bool new_anchor = step.station_appeared || step.station_dropped;
    fix.attitude = fix.attitude * small_turn({0, 0, radians_a_tick(step.rates.roll)}) *
                   small_turn({-radians_a_tick(step.rates.pitch), 0, 0});
    if (state.station && !new_anchor) hold_slot_still(fix, *state.station);
    fix.attitude = glm::normalize(fix.attitude);
    fix.travelled += fix.attitude * Vec3(0, 0, state.player.speed);
    if (new_anchor) drop_anchor(fix, state);
    fix.position = fix.anchor - anchor_from_player(fix, state);
}

}  // namespace dockit::scene
