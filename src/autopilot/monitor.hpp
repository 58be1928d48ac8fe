// Noticing a ship or a port that does not move as the host describes it, such as a roll with its sign reversed.
//
// The host's frame may change between calls, so this compares what does not depend on it: how the port turns and how
// its range changes, as seen from the ship.
#pragma once

#include "autopilot/situation.hpp"

namespace ace {

/// Weighs the step that has just been flown, and gives one of the ACE_STATUS_WRONG statuses, or ACE_STATUS_OK.
ace_status find_fault(ace_memory& memory, const Situation& now);

/// Thrusters that are on or off ignore a small command. So this adds up what the ship has failed to give lately, and
/// asks for one short tap whenever that comes to a whole step of thrust.
Controls make_up_shortfall(ace_memory& memory, const Ship& ship, const Controls& command);

/// Keeps what `find_fault` will compare the next step with.
void note_command(ace_memory& memory, const Situation& now, const Controls& command, double time_step);

/// Whether the ship cannot be flown at all. With only the port's spin in doubt, it can still fly off and wait.
constexpr bool is_ship_fault(ace_status fault) { return fault != ACE_STATUS_OK && fault != ACE_STATUS_WRONG_SPIN; }

/// For a ship that cannot be steered: it slows down, and keeps trying the faulty turn, so as to see when it is mended.
Controls test_controls(const Ship& ship, ace_status fault);

}  // namespace ace
