#include "format/float_port.hpp"

#include <sstream>

#include "classic/geometry.hpp"
#include "dockit/step.hpp"

namespace dockit::test {
namespace {

using namespace geometry;

constexpr double degrees_per_radian = 57.29577951308232;

struct Port {
    PortSettings settings;
    Vec position, nose, roof;
    Player player;

    [[nodiscard]] Phase phase() const {
        const Vec toward = unit(position);
        if (degrees_between(-toward, nose) > settings.cone_degrees) return Phase::to_docking_point;
        if (toward.z < cos_degrees(settings.facing_degrees)) return Phase::face_station;
        if (std::abs(toward.x) >= settings.sights) return Phase::centre_roll;
        if (std::abs(toward.y) >= settings.sights) return Phase::centre_pitch;
        return std::abs(roof.x) >= cos_degrees(settings.level_degrees) ? Phase::run_in : Phase::wait_for_slot;
    }

    /// Like most remakes, it presses the player's keys in a way of its own.
    Keys keys_for(Phase doing) {
        const Vec goal = unit(doing == Phase::to_docking_point ? position + settings.docking_point * nose : position);
        const bool is_fast = doing == Phase::run_in || (doing == Phase::to_docking_point && goal.z > 0.8);
        player.speed = is_fast ? std::min(player.speed, settings.speed_cap) : 1;
        Keys keys;
        keys.set(Key::faster, is_fast);
        if (std::abs(goal.y) > 0.02) keys.set(settings.climb_sense * goal.y > 0 ? Key::climb : Key::dive);
        if (std::abs(goal.x) > 0.04) keys.set(goal.x * goal.y > 0 ? Key::roll_right : Key::roll_left);
        if (std::abs(goal.y) <= 0.02) player.pitch = stick_centre;
        if (std::abs(goal.x) <= 0.04) player.roll = doing == Phase::run_in ? 64 : stick_centre;
        return keys;
    }

    void move(const Rates& rates) {
        for (Vec* v : {&position, &nose, &roof}) {
            *v = turned(*v, {0, 0, -settings.roll_sense}, rates.roll.value() * radians_per_rate * degrees_per_radian);
            *v = turned(*v, {1, 0, 0}, rates.pitch.value() * radians_per_rate * degrees_per_radian);
        }
        position.z -= settings.units_per_speed * player.speed;
        roof = turned(roof, nose, degrees_per_radian / 16);
    }

    [[nodiscard]] Outcome outcome() const {
        if (std::max({std::abs(position.x), std::abs(position.y), std::abs(position.z)}) >= station_contact)
            return Outcome::flying;
        if (-nose.z >= cos_degrees(26.4) && std::abs(roof.x) >= cos_degrees(settings.docking_level_degrees))
            return Outcome::docked;
        return player.speed < 5 ? Outcome::timeout : Outcome::crashed;
    }
};

std::ostream& operator<<(std::ostream& out, const Port& port) {
    const auto vector = [&](const char* field, Vec v) {
        out << field << '[' << v.x << ',' << v.y << ',' << v.z << ']';
    };
    out << R"({"fuel":7,"player":{"speed":)" << port.player.speed << R"(,"roll":)" << port.player.roll << R"(,"pitch":)"
        << port.player.pitch;
    vector(R"(},"station":{"position":)", port.position);
    vector(R"(,"nose":)", port.nose);
    vector(R"(,"roof":)", port.roof);
    return out << "}}";
}

}  // namespace

std::string float_port_trace(const State& start, const PortSettings& settings) {
    constexpr int longest = 2500;
    const Station& station = start.station.value();
    Port port = {settings, real(station.position), unit(real(station.nose)), unit(real(station.roof)), start.player};
    std::ostringstream trace;
    trace << R"({"start":)" << port << "}\n";
    for (int tick = 0; tick < longest; ++tick) {
        const Phase phase = port.phase();
        const Keys keys = port.keys_for(phase);
        port.move(steer(port.player, keys, default_game()));
        const Outcome outcome = port.outcome();
        if (outcome == Outcome::timeout) break;  // It has no scrapes, and stops at one.
        trace << R"({"tick":)" << tick << R"(,"phase":")" << name(phase) << "\",";
        if (outcome != Outcome::flying) return trace.str() + R"("outcome":")" + std::string(name(outcome)) + "\"}\n";
        trace << R"("state":)" << port << "}\n";
    }
    return trace.str();
}

}  // namespace dockit::test
