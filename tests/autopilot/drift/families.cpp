#include "autopilot/drift/families.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace host::drift {
namespace {

class Draw {
public:
    Draw(const Family& family, std::uint64_t seed) : family_(family), random_(seed), left_handed_(random_.coin()) {}

    Trial trial() {
        trial_.step = random_.ratio_between(1.0 / 240, 1.0 / 10);
        draw_port();
        draw_vessel();
        draw_forces();
        const double range = radius() * random_.ratio_between(3, 100);
        ace_drift_ship& ship = trial_.vessel.ship;
        ship.position = trial_.port.position + range * direction();
        for (int count = static_cast<int>(random_.between(0, 5)); count > 0; --count) draw_obstacle();

        const ace_drift_limits& limits = trial_.vessel.limits;
        const double fastest = std::sqrt(2 * limits.thrust.forward * range);
        if (trial_.port.acceleration.x == 0 && one_in(4))
            trial_.vessel.limits.top_speed = fastest * random_.between(0.2, 1);
        do {
            ship.velocity = random_.between(0, limits.top_speed > 0 ? limits.top_speed : fastest) * direction();
        } while (
            !is_avoidable({trial_.port.position, {}, radius(), {}}) ||
            !std::ranges::all_of(trial_.obstacles, [&](const ace_obstacle& sphere) { return is_avoidable(sphere); }));
        return trial_;
    }

private:
    double within(Range range) { return random_.ratio_between(range.low, range.high); }
    bool one_in(int count) { return random_.between(0, count) < 1; }
    double radius() const { return trial_.port.keep_out_radius; }

    Vec direction() {
        const Vec any = random_.direction();
        return family_.flat ? unit({any.x, 0, any.z}) : any;
    }

    void draw_axes(Vec& forward, Vec& up, Vec& right) {
        forward = direction();
        if (!family_.flat) return orient(forward, up, right, left_handed_, random_);
        up = {0, 1, 0};
        right = (left_handed_ ? 1 : -1) * Vec{forward.z, 0, -forward.x};
    }

    void draw_port() {
        ace_port& port = trial_.port;
        port.keep_out_radius = within(family_.radius);
        port.position = 100 * radius() * direction();
        draw_axes(port.axis, port.up, port.right);
        port.spin = family_.top_spin * random_.between(-1, 1);
        port.slot_height = radius() * random_.between(0.1, 0.3);
        port.slot_width = port.slot_height * random_.between(1, 2.5);
        port.dock_distance = radius() * random_.between(0.6, 0.9);
        port.contact_speed = within(family_.contact_speed);
    }

    void draw_vessel() {
        Vessel& vessel = trial_.vessel;
        ace_drift_limits& limits = vessel.limits;
        const double main = within(family_.main);
        const bool has_thrusters = !family_.flat || random_.coin();
        const auto thruster = [&] {
            return has_thrusters * random_.between(family_.thrusters.low, family_.thrusters.high) *
                   (family_.shares ? main : 1);
        };
        limits.thrust = {main, family_.flat ? 0 : thruster(), thruster()};
        limits.reverse_thrust = {thruster(), limits.thrust.up, limits.thrust.right};
        limits.hull_radius = trial_.port.slot_height * random_.between(0.1, 0.35);

        const double turning = within(family_.turn_acceleration);
        const auto turn = [&] {
            return std::clamp(turning * random_.ratio_between(0.7, 1.4), family_.turn_acceleration.low,
                              family_.turn_acceleration.high);
        };
        limits.turn_acceleration = family_.flat ? ace_turns{0, 0, turn()} : ace_turns{turn(), turn(), turn()};
        const double top_rate = std::sqrt(turning) * random_.between(0.5, 1.5);
        if (one_in(4)) limits.top_rates = {std::max(top_rate, 1.5 * family_.top_spin), top_rate, top_rate};

        const auto share = [&] { return random_.between(0.8, 1.2); };
        vessel.strength = {{share(), share(), share()}, {share(), share(), share()}, {share(), share(), share()}};
        vessel.lag = static_cast<std::size_t>(random_.between(0, 4));
        draw_axes(vessel.ship.forward, vessel.ship.up, vessel.ship.right);
        const Vec tumble = 0.5 * std::sqrt(turning) * random_.between(0, 1) * random_.direction();
        vessel.ship.rates = family_.flat ? ace_turns{0, 0, tumble.x} : ace_turns{tumble.x, tumble.y, tumble.z};
    }

    void draw_forces() {
        const Vec force = weakest_thrust(trial_.vessel.limits) * random_.between(0, 0.5) * direction();
        if (one_in(4)) (random_.coin() ? trial_.gravity : trial_.port.acceleration) = force;
    }

    /// A sphere near the straight way in, but clear of the start, the port and the space before the slot.
    void draw_obstacle() {
        const ace_port& port = trial_.port;
        const Vec start = trial_.vessel.ship.position;
        const double size = radius() * random_.ratio_between(0.2, 3);
        const Vec centre =
            start + random_.between(0, 1) * (port.position - start) + size * random_.between(0, 3) * direction();
        const auto gap = [&](Vec point) { return length(point - centre) - size; };
        if (std::min({gap(start) + radius() / 2, gap(port.position) - radius() / 2,
                      gap(port.position + 1.5 * radius() * port.axis)}) > radius())
            trial_.obstacles.push_back({centre, {}, size, {}});
    }

    /// Whether the ship can stop short of some tangent plane of the sphere, on thrusters or after a half turn.
    bool is_avoidable(const ace_obstacle& sphere) const {
        const Vessel& vessel = trial_.vessel;
        const Vec offset = vessel.ship.position - sphere.position;
        const Vec out = unit(offset);
        const Vec side = -1 * unit(across(-1 * vessel.ship.velocity, out));
        const double pull = length(trial_.gravity - trial_.port.acceleration);
        const double lag = 8 * trial_.step;
        for (int i = 0; i < 32; ++i) {
            const Vec normal = std::cos(i * pi / 64) * out + std::sin(i * pi / 64) * side;
            const double closing = std::max(-dot(vessel.ship.velocity, normal), 0.0);
            const auto stop = [&](double thrust, double delay) {
                return closing * (delay + closing / (2 * (0.75 * thrust - pull) + 1e-300));
            };
            const double needed =
                std::min(stop(weakest_thrust(vessel.limits), lag),
                         stop(vessel.limits.thrust.forward, 3 * lag + 1.5 * half_turn_time(vessel.limits)));
            if (dot(offset, normal) - sphere.radius - 2 * vessel.limits.hull_radius > needed) return true;
        }
        return false;
    }

    const Family& family_;
    Random random_;
    bool left_handed_;
    Trial trial_;
};

/// The largest box or capsule of some shape that fits in the sphere.
void reshape(ace_obstacle& sphere, Random& random) {
    Vec x = random.direction();
    Vec y{};
    Vec z{};
    orient(x, y, z, false, random);
    const Vec half = sphere.radius * random.direction();
    const bool is_box = random.coin();
    const double thickness = sphere.radius * random.between(0.1, 0.6);
    sphere = is_box ? ace_obstacle{sphere.position, {}, 0, {half.x * x, half.y * y, half.z * z}}
                    : ace_obstacle{sphere.position, {}, thickness, {(sphere.radius - thickness) * x}};
}

/// At the dock and moving with the slot, with its nose outward if `facing` is 1 and inward if it is -1.
void put_in_slot(ace_drift_ship& ship, const ace_port& port, double facing) {
    ship = {port.position + port.dock_distance * port.axis,
            port.velocity + port.dock_distance * port.axis_rate,
            facing * port.axis,
            port.up,
            port.right,
            {port.spin, facing * dot(port.axis_rate, port.up), facing * dot(port.axis_rate, port.right)}};
}

}  // namespace

Trial tug() {
    Trial trial;
    trial.step = 1.0 / 30;
    trial.vessel.ship = {{3000, 500, -4000}, {}, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}, {}};
    ace_drift_limits& limits = trial.vessel.limits;
    limits.thrust = {20, 4, 4};
    limits.reverse_thrust = {4, 4, 4};
    limits.turn_acceleration = {1, 1, 1};
    limits.hull_radius = 8;
    trial.port = shuttle_port();
    trial.port.contact_speed = 10;
    return trial;
}

Trial rocket() {
    Trial trial = tug();
    trial.vessel.limits.thrust = {20, 0, 0};
    trial.vessel.limits.reverse_thrust = {};
    return trial;
}

std::vector<ace_obstacle> rocks(std::size_t count, double top_speed) {
    Random random(7);
    std::vector<ace_obstacle> field;
    while (field.size() < count) {
        const Vec at = 3000 * std::cbrt(random.between(0.02, 1)) * random.direction();
        field.push_back({at, random.between(0, top_speed) * random.direction(), random.between(10, 80), {}});
    }
    return field;
}

Trial random_trial(const Family& family, std::uint64_t seed) { return Draw(family, seed).trial(); }

void add(Twist twist, Trial& trial, std::uint64_t seed) {
    Random random(~seed);
    ace_port& port = trial.port;
    Vessel& vessel = trial.vessel;
    ace_drift_limits& limits = vessel.limits;
    const double spare = weakest_thrust(limits) / 2 - length(trial.gravity - port.acceleration) * 2 / 3;
    const double hull = limits.hull_radius;
    switch (twist) {
        case Twist::box_hull:
            limits.hull_radius = 0;
            limits.hull_box = {1.2 * port.slot_height, hull, port.slot_height * random.between(0.3, 1.5)};
            port.slot_width = 2 * port.slot_height;
            vessel.ship.velocity = 0.5 * vessel.ship.velocity;
            break;
        case Twist::upright:
            port.upright = 1;
            break;
        case Twist::shapes:
            for (ace_obstacle& obstacle : trial.obstacles) reshape(obstacle, random);
            break;
        case Twist::turning_port:
            port.spin = 0;
            port.axis_rate = std::min(pi / 60, std::sqrt(spare / port.keep_out_radius) / 5) * port.right;
            trial.obstacles.clear();
            limits.top_speed = 0;
            break;
        case Twist::drag:
            limits.drag = random.ratio_between(0.01, 1);
            port.acceleration = {};
            break;
        case Twist::latency:
            vessel.lag = static_cast<std::size_t>(0.3 / trial.step);
            limits.latency = static_cast<double>(vessel.lag) * trial.step;
            vessel.ship.velocity = 0.5 * vessel.ship.velocity;
            break;
        case Twist::uneven_steps:
            trial.shortest_step = trial.step / 4;
            break;
        case Twist::long_steps:
            trial.step = 0.25;
            vessel.ship.velocity = 0.5 * vessel.ship.velocity;
            break;
        case Twist::hitches:
            trial.hitch = 0.25;
            break;
        case Twist::pulses:
            vessel.pulses = true;
            break;
        case Twist::noise:
            trial.noise = 1;
            break;
        case Twist::launch:
            trial.destination = vessel.ship.position - port.position;
            put_in_slot(vessel.ship, port, weakest_thrust(limits) > 0 && random.coin() ? -1 : 1);
            break;
    }
}

}  // namespace host::drift
