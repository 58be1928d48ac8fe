// The chosen numbers of the law for drifting ships. Its gains and distances follow from these and the input.
#pragma once

namespace ace::drift {

/// The least share of each stated thrust and torque that a host must deliver. The manual fixes this one.
constexpr double promised_share = 0.8;

/// The share of a known thrust that plans count on. The rest is for correcting errors.
constexpr double known_share = 0.95;
/// The share of a stated thrust or torque that plans count on while its true strength is unknown.
constexpr double planned_share = known_share * promised_share;
/// Steps in which an error of velocity or of turn rate is taken out. Fewer would oscillate with three steps of lag.
constexpr double response_steps = 8;
/// Radians by which the main engine may push off the wanted direction. Wider starts a burn sooner but wastes fuel.
constexpr double burn_slack = 0.45;
/// The shortest burn, as a share of the time for a half turn. A shorter one would end before the nose could correct it.
constexpr double shortest_burn = 0.15;
/// Decides when a side thruster helps the main engine to gain speed: while (its thrust / the engine's)^2, times the
/// share of the burn that is left, is above this. A lower value spends much more fuel and saves little time.
constexpr double slant_worth = 0.07;
/// Sideways drift is cancelled this many times sooner than the ship would arrive. Below 2 it would never catch up.
constexpr double drift_gain = 5;
/// A ship off the axis aims above the slot by this share of its offset, up to this share of the keep-out radius, so
/// that it arrives along the axis.
constexpr double aim_height = 0.15;
/// In keep-out radii: how far before the slot a ship with no side thrusters stops, to turn round and aim.
constexpr double run_in_length = 0.08;
/// In hull radii: the gap that the safety stage keeps from everything.
constexpr double guard_hulls = 0.4;
/// Routes keep this many times that gap, so that the safety stage seldom acts.
constexpr double berth_guards = 4;
/// The share of the slot's room and of each tolerance within which the ship commits. The rest is for disturbances.
constexpr double tolerance_share = 0.5;
/// The share of the top contact speed that the ship aims for.
constexpr double contact_share = 0.88;
/// Thrusters weaker than this share of the main engine would take longer than docking without them.
constexpr double useful_thrusters = 0.002;

}  // namespace ace::drift
