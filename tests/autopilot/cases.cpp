#include "autopilot/cases.hpp"

#include <algorithm>
#include <cmath>

namespace host {
namespace {

void add_planet(Trial& trial, double radius, double centre) {
    trial.obstacles.push_back({{0, 0, centre}, {}, radius, {}});
    if (centre < 0 && radius > 1e5) trial.ship.position.z = std::abs(trial.ship.position.z);
    give_room(trial);
}

void flatten(Trial& trial, Random& random) {
    ace_ship& ship = trial.ship;
    trial.limits.yaw = trial.limits.pitch;
    trial.limits.roll = trial.limits.pitch = {};
    trial.port.spin = 0;
    ship = {{0, 0, length(ship.position)}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, ship.speed, 0, 0, 0};
    Vec beside = {ship.position.z, 0, 0};
    turn(ship.position, beside, random.between(0, 6.3));
    turn(ship.forward, ship.right, random.between(0, 6.3));
}

/// Faces the ship in along the axis, give or take `error` radians, `out` from the port's centre and up to 6 aside.
void place_inbound(Trial& trial, double out, double error, double speed, Random& random) {
    ace_ship& ship = trial.ship;
    ship.position =
        Vec{0, 0, out} + random.between(0, std::min(6.0, 14 - trial.limits.hull_radius)) * square_to({0, 0, 1}, random);
    ship.forward = Vec{0, 0, -1} + random.between(0, error) * square_to({0, 0, 1}, random);
    ship.forward = 1 / length(ship.forward) * ship.forward;
    orient(ship.forward, ship.up, ship.right, true, random);
    ship.speed = speed;
}

/// A bowl of 60 overlapping spheres that lies between the ship and the port, open toward the ship.
void add_bowl(Trial& trial, Random& random) {
    const Vec centre = 0.6 * trial.ship.position;
    while (trial.obstacles.size() < 60) {
        const Vec out = random.direction();
        if (dot(out, centre) < 0) trial.obstacles.push_back({centre + 700 * out, {}, 250, {}});
    }
    give_room(trial);
}

void add_asteroids(Trial& trial, Random& random) {
    while (trial.obstacles.size() < 300) {
        const Vec place = 4'000 * std::cbrt(random.between(0, 1)) * random.direction();
        if (length(place) > 1'000) trial.obstacles.push_back({place, {}, random.ratio_between(20, 150), {}});
    }
    give_room(trial);
}

void add_traffic(Trial& trial, Random& random) {
    for (int i = 0; i < 6; ++i) {
        const double share = random.between(0.2, 0.8);
        const Vec velocity = random.between(20, 100) * random.direction();
        const double when = 15 + (1 - share) * length(trial.ship.position) / trial.limits.top_speed;
        trial.obstacles.push_back({share * trial.ship.position - when * velocity, velocity, 30, {}});
    }
}

/// Crosses the axis just in front of the port, again and again.
void add_crossing_ships(Trial& trial, Random& random) {
    const Vec across = square_to({0, 0, 1}, random);
    for (int i = 0; i < 20; ++i) {
        const Vec place = Vec{0, 0, random.between(400, 900)} - 100 * random.between(10, 120) * across;
        trial.obstacles.push_back({place, 100 * across, 40, {}});
    }
    give_room(trial);
}

/// Four walls and a back, open only at the far end of the axis.
void add_hangar(Trial& trial, Random& random) {
    const double side = random.between(250, 600);
    const double half_length = random.between(400, 1'000);
    const Vec middle = {0, 0, half_length - 260};
    const Vec along = {0, 0, half_length};
    for (const double wall : {-side, side}) {
        trial.obstacles.push_back({middle + Vec{wall, 0, 0}, {}, 5, {{0, side, 0}, along}});
        trial.obstacles.push_back({middle + Vec{0, wall, 0}, {}, 5, {{side, 0, 0}, along}});
    }
    trial.obstacles.push_back({{0, 0, -260}, {}, 5, {{side, 0, 0}, {0, side, 0}}});
}

void widen_hull(Trial& trial) {
    trial.limits.hull_radius = 0;
    trial.limits.hull_box = {60, 14, 30};
}

void add_late_keys(Trial& trial) {
    trial.shortest_step = trial.longest_step = 1.0 / 25;
    trial.flaws = {0.8, 0.8, 3, Flaws::Thrusters::keys};
}

/// At 15 m/s with the slot in its stern or its bow, turning 3 degrees a second.
void make_carrier(Trial& trial, Random& random) {
    const double speed = random.coin() ? 15 : -15;
    trial.port.spin = 0;
    trial.port.velocity = speed * trial.port.axis;
    trial.port.axis_rate = 0.0524 * trial.port.right;
    trial.port.acceleration = speed * trial.port.axis_rate;
}

const Case all_cases[] = {
    {"plain", [](Trial&, Random&) {}},
    {"low_orbit", [](Trial& t, Random&) { add_planet(t, 6.4e6, -6.8e6); }},
    {"told_to_wait_in_orbit", [](Trial& t, Random&) { add_planet(t, 6.4e6, -8.9e6); },
     [](Trial& t, double seconds) { t.port.clearance = seconds < 1 ? ACE_CLEARANCE_WAIT : ACE_CLEARANCE_GRANTED; }},
    {"planet_in_front", [](Trial& t, Random&) { add_planet(t, 6'000, 8'000); }},
    {"ground_port",
     [](Trial& t, Random&) {
         t.port.spin = 0;
         add_planet(t, 6'000, -6'000);
     }},
    {"port_beside_a_floor",
     [](Trial& t, Random& r) {
         t.ship.position.y = std::abs(t.ship.position.y);
         t.obstacles.push_back({{0, -r.between(100, 400), 0}, {}, 0, {{2e4, 0, 0}, {0, 0, 2e4}}});
         give_room(t);
     }},
    {"parked_by_the_axis",
     [](Trial& t, Random& r) {
         t.obstacles.push_back({60 * square_to({0, 0, 1}, r) + Vec{0, 0, r.between(230, 600)}, {}, 15, {}});
     }},
    {"blocked_for_a_while",
     [](Trial& t, Random&) {
         t.obstacles.push_back({{0, 0, 300}, {}, 30, {}});
     },
     [](Trial& t, double seconds) { t.obstacles.resize(seconds < 100 ? 1 : 0); }},
    {"station_listed_too",
     [](Trial& t, Random&) {
         t.obstacles.push_back({{}, {}, 200, {}});
     },
     [](Trial& t, double) { t.obstacles[0].radius = length(t.ship.position) > 300 ? 200 : 100; }},
    {"engaged_in_the_slot",
     [](Trial& t, Random& r) {
         // It has room to stop, or is level enough already.
         place_inbound(t, r.between(170, 205), 0.03, r.between(0, 30), r);
         if (t.ship.speed * t.ship.speed < 1.5 * t.limits.braking * (t.ship.position.z - 155)) return;
         t.port.right = t.ship.right - dot(t.ship.right, t.port.axis) * t.port.axis;
         t.port.up = cross(t.port.axis, t.port.right);
     }},
    {"engaged_on_final", [](Trial& t, Random& r) { place_inbound(t, r.between(300, 900), 0.2, r.between(0, 40), r); }},
    {"engaged_on_launch",
     [](Trial& t, Random& r) {
         place_inbound(t, r.between(160, 205), 0.03, r.between(0, 30), r);
         t.ship.forward = -1 * t.ship.forward;
     }},
    {"limits_overstated", [](Trial& t, Random&) { t.flaws.turning = t.flaws.throttle = 0.8; }},
    {"limits_understated", [](Trial& t, Random&) { t.flaws.turning = t.flaws.throttle = 1.2; }},
    {"lag", [](Trial& t, Random&) { t.flaws.lag = 3; }},
    {"on_off_thrusters", [](Trial& t, Random&) { t.flaws.thrusters = Flaws::Thrusters::on_off; }},
    {"keys", [](Trial& t, Random&) { t.flaws.thrusters = Flaws::Thrusters::keys; }},
    {"instant_keys",
     [](Trial& t, Random&) {
         t.flaws.thrusters = Flaws::Thrusters::keys;
         t.limits.roll.ramp = t.limits.pitch.ramp = t.limits.yaw.ramp = 1e9;
     }},
    {"noise", [](Trial& t, Random&) { t.flaws.noise = 2; }},
    {"hitches", [](Trial& t, Random&) { t.flaws.hitch = 0.25; }},
    {"every_flaw", [](Trial& t, Random&) { t.flaws = {0.8, 0.8, 3, Flaws::Thrusters::on_off, 1, 0.25}; }},
    {"every_flaw_on_keys", [](Trial& t, Random&) { t.flaws = {0.8, 0.8, 3, Flaws::Thrusters::keys, 1, 0.25}; }},
    {"undamped_keys", [](Trial& t, Random&) { t.flaws = {0.8, 0.8, 3, Flaws::Thrusters::keys, 1, 0.25, true}; }},
    {"late_noisy_keys", [](Trial& t, Random&) { t.flaws = {0.8, 0.8, 3, Flaws::Thrusters::keys, 1, 0}; }},
    {"ten_steps_a_second", [](Trial& t, Random&) { t.shortest_step = t.longest_step = 0.1; }},
    {"agile_and_late_at_ten_steps_a_second",
     [](Trial& t, Random& r) {
         t.shortest_step = t.longest_step = 0.1;
         t.flaws.lag = 3;
         t.limits.roll = {6, 80, 0};
         t.limits.pitch.ramp = t.limits.yaw.ramp = 40;
         t.port.spin = r.coin() ? 0 : r.between(0, 3.5);
     }},
    {"two_steps_a_second", [](Trial& t, Random&) { t.shortest_step = t.longest_step = 0.5; }},
    {"flat", flatten},
    {"flat_with_hitches",
     [](Trial& t, Random& r) {
         flatten(t, r);
         t.flaws.hitch = 0.25;
     }},
    {"flat_with_a_moon",
     [](Trial& t, Random& r) {
         flatten(t, r);
         t.obstacles.push_back({0.5 * t.ship.position, {}, 1'000, {}});
         give_room(t);
     }},
    {"drifting_port", [](Trial& t, Random& r) { t.port.velocity = 15 * r.direction(); }},
    {"cannot_stop", [](Trial& t, Random&) { t.ship.speed = t.limits.least_speed = t.limits.top_speed / 4; }},
    {"slips", [](Trial& t, Random& r) { add_slip(t, r.between(0.25, 1)); }},
    {"slips_in_a_typical_game",
     [](Trial& t, Random&) {
         add_slip(t, 0.25);
         t.flaws = {0.9, 0.9, 2};
     }},
    {"slips_past_a_planet",
     [](Trial& t, Random&) {
         add_planet(t, 6'000, 8'000);
         add_slip(t, 1);
     }},
    {"wide_hull", [](Trial& t, Random&) { widen_hull(t); }},
    {"wide_hull_on_late_keys",
     [](Trial& t, Random&) {
         widen_hull(t);
         add_late_keys(t);
     }},
    {"wide_hull_at_a_crawl",
     [](Trial& t, Random&) {
         widen_hull(t);
         t.port.contact_speed = 3;
     }},
    {"wide_hull_at_a_drifting_port",
     [](Trial& t, Random& r) {
         widen_hull(t);
         t.port.velocity = 15 * r.direction();
     }},
    {"cobra_in_a_letterbox",
     [](Trial& t, Random&) {
         t.limits.hull_radius = 0;
         t.limits.hull_box = {130, 35, 65};
         t.port.slot_width = 242;
         t.port.slot_height = 103;
     }},
    {"contact_speed", [](Trial& t, Random&) { t.port.contact_speed = 5; }},
    {"contact_speed_on_late_keys",
     [](Trial& t, Random&) {
         t.port.contact_speed = 5;
         add_late_keys(t);
     }},
    {"contact_speed_with_slip",
     [](Trial& t, Random& r) {
         t.port.contact_speed = 5;
         add_slip(t, r.between(0.25, 1));
         t.flaws = {0.8, 0.8, 3};
     }},
    {"contact_speed_from_astern",
     [](Trial& t, Random&) {
         t.port.contact_speed = 5;
         t.port.velocity = {0, 0, -15};
     }},
    {"this_way_up", [](Trial& t, Random&) { t.port.upright = 1; }},
    {"turning_carrier", make_carrier},
    {"slips_at_a_turning_carrier",
     [](Trial& t, Random& r) {
         make_carrier(t, r);
         add_slip(t, 1);
     }},
    {"accelerating_port", [](Trial& t, Random& r) { t.port.acceleration = 0.05 * r.direction(); }},
    {"bowl", add_bowl},
    {"asteroids", add_asteroids},
    {"traffic", add_traffic},
    {"traffic_across_the_final", add_crossing_ships},
    {"hangar", add_hangar},
};

}  // namespace

std::span<const Case> cases() { return all_cases; }

Trial set_up(const Case& which, std::uint64_t seed) {
    Trial trial = everyday_trial(seed);
    Random random(seed + (1ULL << 62U));
    which.set_up(trial, random);
    return trial;
}

Ending run(const Case& which, std::uint64_t seed) {
    Trial trial = set_up(which, seed);
    if (!which.meddle) return run(trial);
    return run(trial, [&](const Ending& so_far) { which.meddle(trial, so_far.seconds); });
}

}  // namespace host
