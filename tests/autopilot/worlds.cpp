#include "autopilot/worlds.hpp"

#include <algorithm>
#include <cmath>

namespace host {
namespace {

/// The speed below which the ship does not fly near its port.
double slowest(const Trial& trial) { return std::max(trial.limits.least_speed, 6.2 * length(trial.port.velocity)); }

double slowest_turn(const ace_limits& limits) {
    const ace_turn_limits& turn = limits.pitch.rate > 0 ? limits.pitch : limits.yaw;
    return 1 / turn.rate + turn.rate / turn.ramp;
}

/// Adds obstacles that keep their places about the port, leaving out any that would shut the way in.
class Builder {
public:
    Builder(Trial& trial, Random& random)
        : trial_(trial), random_(random), port_(trial.port), size_(port_.keep_out_radius) {
        const ace_limits& limits = trial.limits;
        const double handling = slowest_turn(limits) + 1 / limits.roll.rate + limits.roll.rate / limits.roll.ramp;
        headroom_ = 6 * size_ + 12 * slowest(trial) * (handling + 20 * trial.longest_step);
    }

    /// Under a station in orbit, round a port on the ground, or ahead of the slot.
    void add_planet() {
        const double radius = size_ * random_.ratio_between(10, 30'000);
        const double kind = random_.between(0, 3);
        if (kind < 2) {
            const double height = kind < 1 ? 0 : size_ * random_.ratio_between(1, 2'000);
            add({-(radius + height) * port_.axis, {}, radius, {}});
            // The ship starts above the horizon of a large planet, or it could be thousands of miles underground.
            const double depth = -dot(trial_.ship.position - port_.position, port_.axis);
            if (depth > 0 && radius > 100 * size_) trial_.ship.position = trial_.ship.position + 2 * depth * port_.axis;
        } else {
            const double small = std::min(radius, 40 * size_);
            add({(small + headroom_ * random_.between(1, 2)) * port_.axis, {}, small, {}});
        }
    }

    /// Somewhere between the ship and the port.
    void add_moon() {
        const Vec way = trial_.ship.position - port_.position;
        const double radius = length(way) * random_.between(0.02, 0.25);
        add({random_.between(0.3, 0.7) * way + random_.between(0, radius) * random_.direction(), {}, radius, {}});
    }

    /// A girder, a slab, or a bent chain of overlapping spheres, near the port.
    void add_structure() {
        Vec centre = size_ * random_.ratio_between(2, 15) * random_.direction();
        Vec along = random_.direction();
        const Vec beside = square_to(along, random_);
        const double half_length = size_ * random_.ratio_between(1, 8);
        const double radius = size_ * random_.ratio_between(0.1, 1);
        const double kind = random_.between(0, 3);
        if (kind < 1) return add({centre, {}, radius, {half_length * along}});
        if (kind < 2)
            return add({centre, {}, 0, {half_length * along, half_length / 2 * beside, radius * cross(along, beside)}});
        for (int link = 0; link < 6; ++link) {
            add({centre, {}, radius, {}});
            along = along + 0.5 * random_.direction();
            along = 1 / length(along) * along;
            centre = centre + 1.5 * radius * along;
        }
    }

    /// Just clear of the axis.
    void add_parked_ship() {
        const Vec place = size_ * random_.between(1.2, 3) * port_.axis + 0.35 * size_ * square_to(port_.axis, random_);
        trial_.obstacles.push_back({port_.position + place, port_.velocity, size_ / 13, {}});
    }

private:
    void add(ace_obstacle obstacle) {
        for (double out = port_.dock_distance; out < 0.9 * headroom_; out += size_ / 4) {
            if (gap_to(obstacle, out * port_.axis) < size_ / 2) return;
        }
        obstacle.position = obstacle.position + port_.position;
        obstacle.velocity = port_.velocity;
        trial_.obstacles.push_back(obstacle);
    }

    Trial& trial_;
    Random& random_;
    const ace_port& port_;
    double size_;
    double headroom_;  ///< The length of the axis that this ship needs to be free.
};

void add_flaws(Trial& trial, Random& random) {
    const auto misstated = [&] { return random.coin() ? 0.8 : random.between(0.8, 1.2); };
    Flaws& flaws = trial.flaws;
    flaws = {.turning = misstated(), .throttle = misstated(), .lag = static_cast<int>(random.between(0, 4))};
    if (random.coin()) flaws.thrusters = Flaws::Thrusters::on_off;
    const double longest = flaws.thrusters == Flaws::Thrusters::on_off ? 1.0 / 30 : 1.0 / 10;
    trial.longest_step = std::min(trial.longest_step, longest);
    trial.shortest_step = std::min(trial.shortest_step, longest);
    if (random.coin()) flaws.noise = random.between(0, 1);
    if (random.coin()) flaws.hitch = std::min(0.25, 15 * trial.longest_step);
}

}  // namespace

void add_slip(Trial& trial, double seconds) {
    trial.limits.slip = seconds;
    trial.ship.velocity = trial.ship.speed * trial.ship.forward;
}

void give_room(Trial& trial) {
    const ace_limits& limits = trial.limits;
    ace_ship& ship = trial.ship;
    const double turning = slowest_turn(limits) + limits.slip + 20 * trial.longest_step;
    const double needed =
        trial.port.keep_out_radius + 2 * slowest(trial) * turning +
        2 * ship.speed * std::min(ship.speed / limits.braking / 2 + limits.slip + 20 * trial.longest_step, turning);
    const auto crowds = [&](const ace_obstacle& obstacle) { return gap_to(obstacle, ship.position) < needed; };
    while (length(ship.position - trial.port.position) < needed + trial.port.keep_out_radius ||
           std::ranges::any_of(trial.obstacles, crowds)) {
        ship.position = trial.port.position + 1.1 * (ship.position - trial.port.position);
    }
}

Trial rough_trial(std::uint64_t seed) {
    Trial trial = random_trial(seed);
    Random random(seed + (1ULL << 62U));
    // With the limits overstated, the ship must still be able to roll with the port.
    trial.port.spin *= 0.8;
    add_flaws(trial, random);
    Builder builder(trial, random);
    if (random.coin()) builder.add_planet();
    if (random.coin()) builder.add_moon();
    for (int count = static_cast<int>(random.between(0, 4)); count > 0; --count) builder.add_structure();
    if (random.between(0, 1) < 0.2) builder.add_parked_ship();
    give_room(trial);
    return trial;
}

Trial keyed_trial(std::uint64_t seed) {
    Trial trial = rough_trial(seed);
    trial.flaws.thrusters = Flaws::Thrusters::keys;
    trial.longest_step = std::min(trial.longest_step, 1.0 / 30);
    trial.shortest_step = std::min(trial.shortest_step, 1.0 / 30);
    return trial;
}

Trial slipping_trial(std::uint64_t seed) {
    Trial trial = rough_trial(seed);
    add_slip(trial, Random(~seed).between(0, 1));
    give_room(trial);
    return trial;
}

Trial everyday_trial(std::uint64_t seed) {
    constexpr ace_limits ships[] = {{{1, 2, 0}, {0.5, 1, 0}, {}, 40, 60, 0, 300, 8},
                                    {{1, 2, 0}, {0.5, 1, 0}, {0.5, 1, 0}, 40, 60, 0, 300, 8},
                                    {{3, 12, 0}, {1.5, 6, 0}, {1, 4, 0}, 120, 120, 0, 300, 8},
                                    {{0.5, 0.5, 0}, {0.2, 0.2, 0}, {0.1, 0.1, 0}, 10, 10, 0, 150, 12}};
    Random random(seed);
    Trial trial;
    trial.seed = seed;
    trial.limits = ships[seed % std::size(ships)];
    trial.port = {{}, {}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, 0.3, 90, 40, 200, 150, 0, 0, ACE_CLEARANCE_GRANTED};
    ace_ship& ship = trial.ship;
    ship.position = random.between(5'000, 10'000) * random.direction();
    ship.forward = random.direction();
    orient(ship.forward, ship.up, ship.right, true, random);
    ship.speed = random.between(0, trial.limits.top_speed);
    return trial;
}

}  // namespace host
