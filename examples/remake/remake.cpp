// A remake with its own floating-point flight model, which asks dockit just three things: whether the player is in the
// safe zone, what the docking computer would do, and whether touching the station docks.

#include <algorithm>
#include <cmath>
#include <dockit/step.hpp>
#include <iostream>

namespace {

// The remake's own world. As in Elite, the player stays at the origin and everything else moves.

struct Vec {
    double x, y, z;
};

struct Object {
    Vec position, nose, roof, side;
};

/// Turns the point (a, b) about the origin.
void turn(double& a, double& b, double radians) {
    const double old_a = a;
    a = a * std::cos(radians) + b * std::sin(radians);
    b = b * std::cos(radians) - old_a * std::sin(radians);
}

void fly_past(Object& object, double roll_left, double climb, double speed) {
    for (Vec* v : {&object.position, &object.nose, &object.roof, &object.side}) {
        turn(v->x, v->y, roll_left);
        turn(v->z, v->y, climb);
    }
    object.position.z -= speed;
}

void spin(Object& station) {
    for (const auto part : {&Vec::x, &Vec::y, &Vec::z}) turn(station.side.*part, station.roof.*part, 1.0 / 16);
}

// To dockit's values, and back.

dockit::Vector exact(Vec v) { return {static_cast<int>(v.x), static_cast<int>(v.y), static_cast<int>(v.z)}; }

dockit::Body exact(const Object& o) { return {exact(o.position), exact(o.nose), exact(o.roof), exact(o.side), 0, 0}; }

dockit::Surroundings surroundings(const Object& planet, const std::optional<Object>& station, int speed) {
    const Object there = station.value_or(Object{});
    return {.has_station = station.has_value(),
            .station_position = exact(there.position),
            .station_nose = exact(there.nose),
            .station_roof = exact(there.roof),
            .planet_position = exact(planet.position),
            .speed = speed};
}

Vec own(const dockit::Vector& v) { return {v.x.real(), v.y.real(), v.z.real()}; }

Object own(const dockit::Body& b) { return {own(b.position), own(b.nose), own(b.roof), own(b.side)}; }

int sign(dockit::Signed wish) { return std::clamp(wish.value(), -1, 1); }

}  // namespace

int main() {
    constexpr double unit = dockit::axis_unit;
    constexpr double roll_rate = 1.0 / 32;  // Radians a frame.
    constexpr double pitch_rate = 1.0 / 64;
    constexpr int top_speed = 22;
    const dockit::Rules& rules = dockit::default_game();

    Object planet = {{9'000, -6'000, 90'000}, {0.6 * unit, 0, -0.8 * unit}, {0, unit, 0}, {0.8 * unit, 0, 0.6 * unit}};
    std::optional<Object> station;
    int speed = 12;

    for (int frame = 0; frame < 20'000; ++frame) {
        if (!station && frame % 32 == 0) {
            if (const auto appears = dockit::safe_zone(exact(planet), rules).station) {
                station = own(*appears);
                std::cout << "frame " << frame << ": the S lights up\n";
            }
        }

        const dockit::Decision decision = dockit::decide(surroundings(planet, station, speed), rules);
        if (frame % 500 == 0) std::cout << "frame " << frame << ": " << name(decision.phase) << '\n';

        const dockit::Wishes& wishes = decision.wishes;
        const double roll = wishes.roll == dockit::endless_turn ? -1.0 / 16 : roll_rate * sign(wishes.roll);
        const double climb = -pitch_rate * sign(wishes.pitch);
        speed = std::clamp(wishes.speed + sign(wishes.acceleration), 1, top_speed);
        fly_past(planet, roll, climb, speed);
        if (!station) continue;
        fly_past(*station, roll, climb, speed);
        spin(*station);

        const auto [x, y, z] = station->position;
        if (std::hypot(x, y, z) < dockit::station_half_width) {
            const bool docks = dockit::docking_test(surroundings(planet, station, speed), rules).passes;
            std::cout << "frame " << frame << (docks ? ": docked\n" : ": crashed\n");
            return docks ? 0 : 1;
        }
    }
    return 1;
}
