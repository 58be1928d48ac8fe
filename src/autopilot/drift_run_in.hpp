// The way in and out of the slot for a ship with only a main engine. It nearly stops in a cone before the slot, turns
// round, and then steers by tilting the gentle burn that brings it up to contact speed.
#pragma once

#include "autopilot/drift_dock.hpp"

namespace ace::drift {

class RunIn {
public:
    RunIn(const Craft& craft, const Dock& dock)
        : craft_(craft),
          dock_(dock),
          contact_(short_of(craft, contact_speed(craft, dock))),
          slope_(std::min(dock.room / (dock.port.half_passage + tiny), dock.port.facing / 2)),
          steering_(craft.turn_time(dock.port.facing / 2, 0) + 2 * craft.dead_time),
          heading_(unit(-dock.offset - std::max(dock.height - dock.mouth, dock.port.half_passage) * dock.axis)),
          speed_(dot(dock.velocity, heading_)),
          wanted_(speed_from(std::max(dock.height, dock.threshold))) {}

    /// Whether gravity and the port's turning are slight enough to be steered out.
    bool is_possible() const {
        const double speed = speed_from(dock_.threshold);
        // A pull that is far less than the port's own acceleration is a tide, which shrinks as the ship comes nearer.
        const bool is_tide = length(dock_.stated.acceleration) > 16 * craft_.weight;
        const double nearer = is_tide ? std::min(dock_.threshold / (length(dock_.centre) + tiny), 1.0) : 1;
        const double weight = nearer * craft_.weight;
        const double pull = weight + 2 * speed * length(dock_.axis_rate);
        const double time = steering_ + (dock_.threshold - dock_.stated.dock_distance) / (speed + tiny);
        return pull * time < speed * dock_.port.facing / 8 &&
               weight * square(2 * craft_.flip_time) < dock_.room * tolerance_share;
    }

    /// Whether a leaving ship can turn outward before it falls, and can then hold itself off the walls with no more
    /// tilt than the slot allows.
    bool can_leave() const {
        const double fall = craft_.weight * square(craft_.time_to_point(dock_.axis)) / 2;
        return fall < dock_.room &&
               length(across(craft_.pull, dock_.axis)) <= tolerance_share * dock_.port.facing * craft_.main;
    }

    /// Whether the ship is, and after coasting for `time` still is, in this share of the cone from which a straight
    /// line passes the slot.
    bool stays_in_cone(double time, double share) const {
        const auto is_in_cone = [&](double height, Vec offset) {
            return height > dock_.rim && length(offset) < share * slope_ * (height - dock_.mouth);
        };
        return is_in_cone(dock_.height, dock_.offset) &&
               is_in_cone(dock_.height - time * dock_.sinking, dock_.offset + time * dock_.drift);
    }

    /// Whether the ship would pass the slot if it only coasted.
    bool is_on_course() const {
        const auto misses_by = [&](double height) {
            return length(dock_.offset + (dock_.height - height) / dock_.sinking * dock_.drift);
        };
        return dock_.sinking > 0 && std::max(misses_by(dock_.rim), misses_by(dock_.stated.dock_distance)) < dock_.room;
    }

    /// Whether the speed that is still to be gained, at this share of the tilt allowed, would cancel the drift after
    /// coasting for `time`.
    bool can_steer(double time, double share) const {
        const double nearer = 1 - time * std::max(dock_.sinking, 0.0) / (dock_.height - dock_.mouth);
        const double top = std::min(contact_, craft_.top_speed_along(heading_));
        return length(across(dock_.velocity, heading_)) <
               std::max(nearer, 0.0) * share * dock_.port.facing / 2 * std::min(top - speed_, wanted_);
    }

    /// The most that it takes to roll level and steady the nose.
    double levelling_time() const {
        if (craft_.flat) return steering_;
        const double spare_rate = craft_.top_rates.z - std::abs(dock_.stated.spin);
        const double angle = dock_.stated.upright != 0 ? pi : right_angle;
        return steering_ + travel_time(angle, 0, planned_share * craft_.torque.z, spare_rate);
    }

    Demand enter(const Attitude& level) const {
        // The ship can steer only while it burns, so it may use half of the margin below the port's contact speed.
        const double fastest = contact_ * (1 + contact_share) / (2 * contact_share);
        const bool has_time = dock_.height - dock_.rim > 2 * steering_ * speed_;
        const double tilt = has_time ? dock_.port.facing
                                     : allowed_share(true) * dock_.port.facing - length(across(heading_, dock_.axis));
        // A ship that had to commit early gains no speed until it has rolled level.
        const bool is_level = std::abs(level.roll) < allowed_share(true) * dock_.port.level;
        const double wanted = is_level ? wanted_ : std::clamp(speed_, 0.0, wanted_);
        return steer(level, ACE_PHASE_ENTER, heading_, wanted, fastest, std::max(tilt, dock_.port.facing / 8));
    }

    /// Waits in the slot. A ship that faces outward holds itself up if gravity pulls it in.
    Demand hover(const Attitude& level) const {
        const double push = std::max(dock_.sinking / craft_.dead_time - dot(craft_.unpowered, dock_.axis), 0.0);
        Demand demand = level.demand(ACE_PHASE_HOLD, craft_.unpowered + push * dock_.axis);
        demand.slack = tolerance_share * dock_.port.facing;
        return demand;
    }

    /// Out along the axis at `speed`.
    Demand leave(const Attitude& level, double speed) const {
        const Vec heading = unit((dock_.threshold - dock_.stated.dock_distance) * dock_.axis - dock_.offset);
        return steer(level, ACE_PHASE_LEAVE, heading, speed, never, tolerance_share * dock_.port.facing);
    }

private:
    /// No faster than leaves time to steer before the mouth.
    double speed_from(double height) const {
        return std::min({contact_, craft_.top_speed_along(-dock_.axis), (height - dock_.mouth) / steering_});
    }

    Demand steer(const Attitude& level, ace_phase phase, Vec heading, double wanted, double fastest,
                 double tilt) const {
        const double speed = dot(dock_.velocity, heading);
        const Vec held = dock_.carrying() - craft_.unpowered;
        const Vec aside = across(held - (drift_gain / steering_) * dock_.velocity, heading);
        const auto toward = [&](double target) {
            return std::max((target - speed) / steering_ + dot(held, heading), 0.0);
        };
        const double push =
            std::min({std::max(toward(wanted), length(aside) / tilt), toward(fastest), craft_.main + craft_.weight});
        const Vec thrust = push * heading + at_most(aside, tilt * push);

        Demand demand = level.demand(phase, thrust + craft_.unpowered);
        // As the burn dies away, the nose comes to rest on the heading.
        demand.nose = thrust + (phase == ACE_PHASE_ENTER ? wanted_ : wanted) / (256 * steering_) * heading;
        demand.slack = std::max(slope_, std::min(length(aside) / (2 * push + tiny), tilt)) / 2;
        return demand;
    }

    const Craft& craft_;
    const Dock& dock_;
    double contact_;   ///< The speed at which to reach the dock.
    double slope_;     ///< Of the cone, whose tip is at the mouth.
    double steering_;  ///< The time in which tilting the nose takes out a drift.
    Vec heading_;      ///< To the mouth.
    double speed_;     ///< Along that heading.
    double wanted_;
};

}  // namespace ace::drift
