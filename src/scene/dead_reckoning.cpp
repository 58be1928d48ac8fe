#include "scene/dead_reckoning.hpp"

namespace dockit::scene {
namespace {

using geometry::real;

// The game rounds the slot's axis to 96ths every 16 ticks. Following it this slowly smooths those steps away.
constexpr double slot_pull_per_tick = 0.04;

/// `axes` after a turn of a few degrees at most, which is given as its axis times its angle in radians.
Axes turned_slightly(const Axes& axes, Vec turn) {
    if (dot(turn, turn) == 0) return axes;
    const Vec half = turn / 2;
    const Vec scaled = turn / (1 + dot(half, half));
    const auto turned = [&](Vec v) { return v + cross(scaled, v + cross(half, v)); };
    return {turned(axes.side), turned(axes.roof), turned(axes.nose)};
}

Vec anchor_from_player(const Fix& fix, const State& state) {
    return fix.player.axes * real(state.station ? state.station->position : state.planet.position);
}

void drop_anchor(Fix& fix, const State& state) {
    const Vec offset = anchor_from_player(fix, state);
    fix.anchor = {fix.player.position + offset, state.station
                                                    ? axes_along(fix.player.axes * real(state.station->nose), -offset)
                                                    : axes_along(-offset, fix.anchor.axes.roof)};
}

/// The game's turns are not true rotations, so the reckoned attitude drifts. Far from the anchor that would draw long
/// false detours, so the attitude is corrected until the anchor is seen in the direction where it should lie. Near a
/// station it is corrected so that the slot's axis stays still.
void correct_drift(Fix& fix, const State& state) {
    auto& [position, axes] = fix.player;
    const Vec seen = anchor_from_player(fix, state);
    const bool near = state.station && length(seen) < planet_radius;
    if (!near) axes = turned_slightly(axes, cross(unit(seen), unit(fix.anchor.position - position)));

    const bool slot_is_steady = state.station && state.station->pitch.magnitude() == 0;
    if (!slot_is_steady) return;
    const Vec pull = slot_pull_per_tick * cross(axes * unit(real(state.station->nose)), fix.anchor.axes.nose);
    if (near) {
        axes = turned_slightly(axes, pull);
    } else {
        fix.anchor.axes = turned_slightly(fix.anchor.axes, -pull);
    }
}

}  // namespace

Fix first_fix(const State& start) {
    Fix fix;
    drop_anchor(fix, start);
    return fix;
}

void follow(Fix& fix, const Step& step, const State& state) {
    auto& [position, axes] = fix.player;
    axes = turned_slightly(axes, radians_per_rate * step.rates.roll.value() * axes.nose);
    axes = turned_slightly(axes, -radians_per_rate * step.rates.pitch.value() * axes.side);
    position = position + state.player.speed * axes.nose;
    fix.travelled = fix.travelled + state.player.speed * axes.nose;
    if (step.station_appeared || step.station_dropped) {
        drop_anchor(fix, state);
    } else if (!step.jumped) {
        correct_drift(fix, state);
    }
    position = fix.anchor.position - anchor_from_player(fix, state);
}

}  // namespace dockit::scene
