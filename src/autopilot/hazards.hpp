// The obstacles that are near enough to matter, each with the margins that the ship keeps from it.
#pragma once

#include <span>

#include "autopilot/shape.hpp"

namespace ace {

/// In the ship's frame.
struct Hazard {
    Shape shape;
    ptrdiff_t index;  ///< In the host's list, or ACE_NO_OBSTACLE for the port.
    double speed;
    Nearest from_ship;
    double guard;  ///< The margin that the ship always stays able to keep.
    double berth;  ///< The wider one that it steers by.
    Vec open_end;  ///< For a wall between the ship and the final, the way to go round it. Otherwise zero.
};

/// The nearest few of any number of obstacles, so that a decision's cost is bounded.
class Hazards {
public:
    static constexpr std::size_t capacity = 32;

    /// A moving obstacle ranks by how near it could be after `look_ahead`.
    explicit Hazards(double look_ahead) : look_ahead_(look_ahead) {}

    /// The port's keep-out sphere is always kept. Add it before any obstacle.
    void add_port(const Shape& sphere, double guard, double berth) {
        ranks_[0] = -never;
        kept_[0] = {sphere, ACE_NO_OBSTACLE, length(sphere.velocity), sphere.nearest({}), guard, berth, {}};
        count_ = ports_ = 1;
    }

    /// Keeps the shape if it is among the nearest, and then gives it to the caller to set its margins.
    Hazard* add(const Shape& shape, ptrdiff_t index) {
        const Nearest from_ship = shape.nearest({});
        const double speed = length(shape.velocity);
        const double rank = from_ship.gap - speed * look_ahead_;
        if (rank >= horizon_) return nullptr;

        std::size_t place = count_;
        if (count_ < capacity) {
            ++count_;
        } else {
            place = std::max_element(ranks_.begin(), ranks_.end()) - ranks_.begin();
            horizon_ = std::max(rank, ranks_[place]);
            if (rank >= horizon_) return nullptr;
        }
        ranks_[place] = rank;
        kept_[place] = {shape, index, speed, from_ship, 0, 0, {}};
        return &kept_[place];
    }

    std::span<const Hazard> all() const { return {kept_.data(), count_}; }
    std::span<const Hazard> obstacles() const { return all().subspan(ports_); }
    /// Those that move as seen from the port.
    Hazards traffic() const {
        Hazards traffic(look_ahead_);
        for (const Hazard& hazard : obstacles()) {
            const Vec relative = hazard.shape.velocity - kept_[0].shape.velocity;
            if (length(relative) > kept_[0].speed / 100) traffic.kept_[traffic.count_++] = hazard;
        }
        return traffic;
    }
    /// No obstacle that was left out is nearer than this. The ship must stay able to stop within it.
    double horizon() const { return horizon_; }

private:
    double look_ahead_;
    double horizon_ = never;
    std::size_t count_ = 0;
    std::size_t ports_ = 0;
    std::array<double, capacity> ranks_;
    std::array<Hazard, capacity> kept_;
};

}  // namespace ace
