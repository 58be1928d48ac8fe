#include "autopilot/drift/traffic.hpp"

#include <algorithm>

namespace host::drift {
namespace {

constexpr double step = 1.0 / 20;
constexpr double hull_radius = 8;

struct Member {
    bool points = false;
    bool leaving = false;
    bool in_hangar = false;  ///< Where it is in nobody's way, until it is cleared.
    Verdict verdict = Verdict::flying;

    Vessel vessel;  ///< For a ship that points, this mirrors the two fields below.
    ace_ship pointing{};
    ace_limits pointing_limits{};
    ace_pilot pilot{};
    ace_drift_pilot drift_pilot{};
    Vec destination{};
};

Member draw_member(int kind, Vec position, Random& random) {
    Member member;
    Vessel& vessel = member.vessel;
    ace_drift_ship& ship = vessel.ship;
    ship.position = position;
    ship.forward = random.direction();
    orient(ship.forward, ship.up, ship.right, false, random);
    ship.velocity = random.between(0, 30) * ship.forward;

    const double main = random.ratio_between(10, 50);
    const double turning = random.ratio_between(0.5, 4);
    const double thruster = kind == 1 ? main * random.ratio_between(0.05, 0.8) : 0;
    vessel.limits.thrust = {main, thruster, thruster};
    vessel.limits.reverse_thrust = {thruster, thruster, thruster};
    vessel.limits.turn_acceleration = {turning, turning, turning};
    vessel.limits.hull_radius = hull_radius;
    vessel.lag = static_cast<std::size_t>(random.between(0, 4));

    member.points = kind == 0;
    member.pointing = {position, ship.forward, ship.up, ship.right, length(ship.velocity), 0, 0, 0};
    member.pointing_limits.roll = {1, 2, 0};
    member.pointing_limits.pitch = {0.5, 1, 0};
    member.pointing_limits.acceleration = member.pointing_limits.braking = 2 * main;
    member.pointing_limits.top_speed = 200;
    member.pointing_limits.hull_radius = hull_radius;
    return member;
}

class Traffic {
public:
    Traffic(int arrivals, int launches, std::uint64_t seed) {
        Random random(seed);
        port_.spin *= random.between(-1, 1);
        // Each starts further out than the last, so that no two start on top of one another.
        for (int i = 0; i < arrivals; ++i)
            members_.push_back(draw_member(i % 3, (1500 + 200 * i) * random.direction(), random));
        for (int i = 0; i < launches; ++i) {
            Member& member = members_.emplace_back(draw_member(1 + i % 2, {}, random));
            member.leaving = member.in_hangar = true;
            member.destination = 8000 * random.direction();
        }
    }

    Tally run() {
        const auto is_flying = [](const Member& member) { return member.verdict == Verdict::flying; };
        Tally tally;
        for (double now = 0; now < 200.0 * members_.size() && std::ranges::any_of(members_, is_flying); now += step) {
            for (std::size_t id = 0; id < members_.size(); ++id) {
                if (is_flying(members_[id])) fly(id, now);
            }
            move_port(port_, step);
            tally.most_in_slot =
                std::max<int>(tally.most_in_slot, std::ranges::count_if(members_, [&](const Member& member) {
                                  return is_flying(member) && !member.in_hangar &&
                                         length(member.vessel.ship.position) < port_.keep_out_radius;
                              }));
        }
        for (const Member& member : members_) {
            if (member.verdict == Verdict::docked) ++(member.leaving ? tally.launched : tally.docked);
            tally.collided += member.verdict == Verdict::collided;
            tally.timed_out += is_flying(member);
        }
        return tally;
    }

private:
    void fly(std::size_t id, double now) {
        Member& member = members_[id];
        ace_drift_ship& ship = member.vessel.ship;
        others_.clear();
        for (const Member& other : members_) {
            if (&other != &member && other.verdict == Verdict::flying && !other.in_hangar)
                others_.push_back({other.vessel.ship.position, other.vessel.ship.velocity, hull_radius, {}});
        }
        const Vec before = ship.position;
        member.points ? fly_pointing(member, id, now) : fly_drifting(member, id, now);
        if (member.in_hangar) return;

        member.verdict = judge(before, member.vessel, port_, member.leaving);
        if (member.leaving && length(ship.position - member.destination) < 100) member.verdict = Verdict::docked;
        for (const ace_obstacle& other : others_) {
            if (gap_to(other, ship.position) < hull_radius) member.verdict = Verdict::collided;
        }
        if (member.verdict != Verdict::flying) ace_queue_leave(&queue_, id);
    }

    void fly_pointing(Member& member, std::size_t id, double now) {
        ace_input input{};
        input.ship = member.pointing;
        input.limits = member.pointing_limits;
        input.port = &port_;
        input.obstacles = others_.data();
        input.obstacle_count = others_.size();
        input.time_step = step;
        port_.clearance = ace_queue_request(&queue_, id, &input, now);
        ace_ship& ship = member.pointing;
        host::fly(ship, input.limits, ace_decide(&member.pilot, &input), step);
        member.vessel.ship = {ship.position, ship.speed * ship.forward, ship.forward, ship.up, ship.right, {}};
    }

    void fly_drifting(Member& member, std::size_t id, double now) {
        Vessel& vessel = member.vessel;
        if (member.in_hangar)
            vessel.ship = {port_.dock_distance * port_.axis, {}, port_.axis, port_.up, port_.right, {port_.spin, 0, 0}};
        const ace_drift_input input = {vessel.ship,    vessel.limits, &port_, member.destination, others_.data(),
                                       others_.size(), step,          {},     member.leaving};
        port_.clearance = ace_drift_queue_request(&queue_, id, &input, now);
        const ace_drift_command command = ace_drift_decide(&member.drift_pilot, &input);
        member.in_hangar = member.in_hangar && command.status != ACE_STATUS_OK;
        if (!member.in_hangar) vessel.fly(command, {}, step);
    }

    ace_port port_ = shuttle_port();
    ace_queue queue_{};
    std::vector<Member> members_;
    std::vector<ace_obstacle> others_;
};

}  // namespace

Tally fly_mixed_queue(int arrivals, int launches, std::uint64_t seed) {
    return Traffic(arrivals, launches, seed).run();
}

}  // namespace host::drift
