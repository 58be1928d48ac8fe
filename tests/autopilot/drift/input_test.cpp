// What a drifting ship does when it cannot or may not dock, and the calls beside the decision.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "autopilot/drift/families.hpp"

namespace host::drift {
namespace {

using Change = std::function<void(Trial&)>;

ace_drift_command decide(const ace_drift_input& input) {
    ace_drift_pilot pilot{};
    return ace_drift_decide(&pilot, &input);
}

std::array<double, 6> controls(const ace_drift_command& command) {
    const auto& [thrust, torque, phase, status, obstacle] = command;
    return {thrust.forward, thrust.up, thrust.right, torque.roll, torque.pitch, torque.yaw};
}

/// Flies for a time, with no port unless `has_port`, and gives the last command. Nothing may be hit.
ace_drift_command fly_for(Trial& trial, double seconds, Vec search_point, bool has_port, bool leaving) {
    ace_drift_pilot pilot{};
    ace_drift_command command{};
    for (double now = 0; now < seconds; now += trial.step) {
        ace_drift_input input = trial.input();
        input.search_point = search_point;
        input.leaving = leaving;
        if (!has_port) input.port = nullptr;
        command = ace_drift_decide(&pilot, &input);
        const Vec before = trial.vessel.ship.position;
        trial.vessel.fly(command, trial.gravity, trial.step);
        move_port(trial.port, trial.step);
        if (has_port && judge(before, trial.vessel, trial.port, leaving) == Verdict::collided) {
            ADD_FAILURE() << "collided at " << now;
            break;
        }
    }
    return command;
}

TEST(DriftInput, EachUnusableInputHasItsStatusAndNoThrust) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const std::vector<std::pair<ace_status, Change>> cases = {
        {ACE_STATUS_NOT_FINITE, [&](Trial& t) { t.vessel.ship.velocity.y = nan; }},
        {ACE_STATUS_NOT_FINITE, [&](Trial& t) { t.vessel.limits.hull_box.length = nan; }},
        {ACE_STATUS_NOT_FINITE, [&](Trial& t) { t.port.axis_rate.x = nan; }},
        {ACE_STATUS_NOT_FINITE, [](Trial& t) { t.gravity.x = 1e31; }},
        {ACE_STATUS_BAD_SHIP_AXES, [](Trial& t) { t.vessel.ship.up = t.vessel.ship.forward; }},
        {ACE_STATUS_BAD_PORT_AXES, [](Trial& t) { t.port.axis = {}; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.vessel.limits.thrust.forward = 0; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.vessel.limits.reverse_thrust.up = -1; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.vessel.limits.turn_acceleration.roll = 0; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.vessel.limits.turn_acceleration = {}; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.vessel.limits.latency = -1; }},
        {ACE_STATUS_BAD_PORT, [](Trial& t) { t.port.contact_speed = -1; }},
        {ACE_STATUS_BAD_OBSTACLE,
         [](Trial& t) {
             t.obstacles = {{{}, {}, -1, {}}};
         }},
        {ACE_STATUS_BAD_TIME_STEP, [](Trial& t) { t.step = 0; }},
        {ACE_STATUS_TIME_STEP_TOO_LONG, [](Trial& t) { t.step = 60; }},
    };
    for (const auto& [status, change] : cases) {
        Trial trial = tug();
        change(trial);
        const ace_drift_input input = trial.input();
        const ace_drift_command command = decide(input);
        EXPECT_EQ(command.status, status);
        EXPECT_EQ(command.phase, ACE_PHASE_IDLE);
        EXPECT_EQ(controls(command), (std::array<double, 6>{}));

        ace_queue queue{};
        const ace_drift_pilot pilot{};
        Vec point{};
        EXPECT_EQ(ace_drift_queue_request(&queue, 1, &input, 0), ACE_CLEARANCE_WAIT);
        EXPECT_EQ(ace_drift_plan_path(&pilot, &input, &point, 1), 0U);
    }
    const Trial trial = tug();
    const ace_drift_input input = trial.input();
    ace_drift_pilot pilot{};
    EXPECT_EQ(ace_drift_decide(nullptr, &input).status, ACE_STATUS_NULL_POINTER);
    EXPECT_EQ(ace_drift_decide(&pilot, nullptr).status, ACE_STATUS_NULL_POINTER);
}

TEST(DriftInput, EveryCommandIsFromMinusOneToOneWhateverTheInput) {
    Random random(1);
    int flown = 0;
    ace_drift_pilot pilot{};
    for (std::uint64_t seed = 0; seed < 20'000; ++seed) {
        Trial trial = random_trial(families.at(seed % families.size()), seed % 500);
        ace_drift_ship& ship = trial.vessel.ship;
        ace_drift_limits& limits = trial.vessel.limits;
        ace_port& port = trial.port;
        if (random.coin())
            ship.position = port.position + random.coin() * random.between(0, 2) * port.keep_out_radius * port.axis;
        if (random.coin()) ship.velocity = {};
        for (double* number : {&ship.position.x,
                               &ship.velocity.z,
                               &ship.rates.yaw,
                               &ship.rates.roll,
                               &limits.thrust.forward,
                               &limits.thrust.right,
                               &limits.reverse_thrust.forward,
                               &limits.turn_acceleration.yaw,
                               &limits.top_rates.roll,
                               &limits.top_rates.yaw,
                               &limits.top_speed,
                               &limits.drag,
                               &limits.latency,
                               &limits.hull_radius,
                               &limits.hull_box.width,
                               &port.keep_out_radius,
                               &port.dock_distance,
                               &port.slot_height,
                               &port.contact_speed,
                               &port.axis_rate.x,
                               &port.velocity.x,
                               &trial.gravity.z,
                               &trial.step}) {
            if (random.between(0, 8) < 1) *number = random.coin() ? 0 : random.ratio_between(1e-29, 1e29);
        }
        port.stop_at_dock = random.coin();
        ace_drift_input input = trial.input();
        input.leaving = random.between(0, 4) < 1;
        if (random.between(0, 8) < 1) input.port = nullptr;
        if (random.coin()) pilot = {};
        const ace_drift_command command = ace_drift_decide(&pilot, &input);
        flown += command.phase != ACE_PHASE_IDLE;
        for (const double control : controls(command)) ASSERT_LE(std::abs(control), 1) << seed;
    }
    EXPECT_GT(flown, 10'000);
}

TEST(DriftWaiting, AShipThatMayNotDockSaysWhyAndRestsClearOfTheAxis) {
    const std::vector<std::pair<ace_status, Change>> cases = {
        {ACE_STATUS_QUEUED, [](Trial& t) { t.port.clearance = ACE_CLEARANCE_WAIT; }},
        {ACE_STATUS_PORT_HOSTILE, [](Trial& t) { t.port.clearance = ACE_CLEARANCE_REFUSED; }},
        {ACE_STATUS_SHIP_TOO_BIG,
         [](Trial& t) {
             t.vessel.limits.hull_box = {100, 1, 1};
         }},
        {ACE_STATUS_SPIN_TOO_FAST, [](Trial& t) { t.vessel.limits.top_rates.roll = 0.1; }},
        {ACE_STATUS_SPIN_TOO_FAST, [](Trial& t) { t.port.spin = 2 / t.step; }},
        {ACE_STATUS_CORRIDOR_BLOCKED,
         [](Trial& t) {
             t.obstacles = {{{9000, 0, 0}, {}, 1, {}}, {{0, 0, 220}, {}, 15, {}}};
         }},
    };
    for (const auto& [status, change] : cases) {
        for (Trial trial : {tug(), rocket()}) {
            trial.vessel.ship.position = {0, 0, 3000};
            change(trial);
            const ace_drift_command command = fly_for(trial, 200, {}, true, false);
            const ace_drift_ship& ship = trial.vessel.ship;
            EXPECT_EQ(command.status, status);
            EXPECT_EQ(command.phase, ACE_PHASE_HOLD);
            EXPECT_EQ(command.obstacle, status == ACE_STATUS_CORRIDOR_BLOCKED ? 1 : ACE_NO_OBSTACLE);
            EXPECT_LT(length(ship.velocity), 0.5) << ace_status_name(status);
            EXPECT_GT(std::hypot(ship.position.x, ship.position.y), 200) << ace_status_name(status);
        }
    }
}

TEST(DriftWaiting, AShipWithOnlyAMainEngineCannotStopAtTheDockOrCoastInGravity) {
    for (const Change& change : std::vector<Change>{[](Trial& t) { t.port.stop_at_dock = 1; },
                                                    [](Trial& t) {
                                                        t.gravity = {0, -5, 0};
                                                    }}) {
        Trial trial = rocket();
        change(trial);
        EXPECT_EQ(fly_for(trial, 300, {}, true, false).status, ACE_STATUS_THRUST_TOO_WEAK);
        EXPECT_LT(length(trial.vessel.ship.position), 2000);
    }
}

TEST(DriftWaiting, AShipThatIsWalledInSaysSo) {
    Trial trial = tug();
    const Vec start = trial.vessel.ship.position;
    for (const Vec& side : {Vec{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}})
        trial.obstacles.push_back({start + 1000 * side, {}, 850, {}});
    const Ending ending = run(trial, 900);
    EXPECT_EQ(ending.verdict, Verdict::timed_out);
    EXPECT_EQ(ending.status, ACE_STATUS_NO_PROGRESS);
}

TEST(DriftWaiting, AShipInTheSlotStopsForSomethingAheadOfIt) {
    Trial trial = tug();
    trial.vessel.ship = {{0, 0, 200}, {0, 0, -5}, {0, 0, -1}, {0, 1, 0}, {1, 0, 0}, {}};
    trial.obstacles = {{{0, 0, 150}, {}, 8, {}}};
    const Ending ending = run(trial, 30);
    EXPECT_EQ(ending.verdict, Verdict::timed_out);
    EXPECT_EQ(ending.status, ACE_STATUS_CORRIDOR_BLOCKED);
}

TEST(DriftWaiting, AFlatShipDoesNotTryForAPortOffItsPlane) {
    Trial trial = tug();
    trial.port.spin = 0;
    trial.vessel.limits.turn_acceleration = {0, 0, 1};
    EXPECT_EQ(decide(trial.input()).status, ACE_STATUS_THRUST_TOO_WEAK);
    trial.vessel.ship.position.y = 0;
    EXPECT_EQ(decide(trial.input()).status, ACE_STATUS_OK);
}

TEST(DriftWiring, AReversedSignIsNamedBeforeAnythingIsHit) {
    const auto first_complaint = [](double ace_turns::*turn, double torque_sign, double rate_sign, double spin_sign) {
        Trial trial = tug();
        trial.vessel.ship.rates = {0.3, 0.3, 0.3};
        ace_status complaint = ACE_STATUS_OK;
        run(trial, 60, [&, law = ace_law()](ace_drift_input input) {
            ace_port port = *input.port;
            port.spin *= spin_sign;
            input.port = &port;
            input.ship.rates.*turn *= rate_sign;
            ace_drift_command command = law(input);
            command.torque.*turn *= torque_sign;
            if (complaint == ACE_STATUS_OK) complaint = command.status;
            return command;
        });
        return complaint;
    };
    for (const auto& [turn, status] :
         {std::pair(&ace_turns::roll, ACE_STATUS_WRONG_ROLL), std::pair(&ace_turns::pitch, ACE_STATUS_WRONG_PITCH),
          std::pair(&ace_turns::yaw, ACE_STATUS_WRONG_YAW)}) {
        EXPECT_EQ(first_complaint(turn, -1, 1, 1), status);
        EXPECT_EQ(first_complaint(turn, 1, -1, 1), status);
        EXPECT_EQ(first_complaint(turn, -1, -1, 1), status);
    }
    EXPECT_EQ(first_complaint(&ace_turns::roll, 1, 1, -1), ACE_STATUS_WRONG_SPIN);
    EXPECT_EQ(first_complaint(&ace_turns::roll, 1, 1, 1), ACE_STATUS_OK);
}

TEST(DriftWiring, AShipThatCannotStopLearnsOfAReversedRollBeforeItEnters) {
    // The ship is level from the start, so it has no other reason to roll.
    Trial trial = rocket();
    trial.port.spin = 0;
    trial.vessel.ship = {{0, 0, 3000}, {}, {0, 0, -1}, {0, 1, 0}, {1, 0, 0}, {}};
    const Ending ending = run(trial, 200, [law = ace_law()](ace_drift_input input) {
        input.ship.rates.roll *= -1;
        ace_drift_command command = law(input);
        command.torque.roll *= -1;
        return command;
    });
    EXPECT_EQ(ending.verdict, Verdict::timed_out);
    EXPECT_EQ(ending.status, ACE_STATUS_WRONG_ROLL);
}

TEST(DriftWiring, APortVelocityThatIsLeftOutIsNamed) {
    Trial trial = tug();
    trial.port.velocity = {15, 0, 0};
    const Ending ending = run(trial, 300, [law = ace_law()](ace_drift_input input) {
        ace_port port = *input.port;
        port.velocity = {};
        input.port = &port;
        return law(input);
    });
    EXPECT_EQ(ending.verdict, Verdict::timed_out);
    EXPECT_EQ(ending.status, ACE_STATUS_WRONG_MOTION);
}

TEST(DriftTravel, AMainEngineLiftsOffAgainstGravityButCannotLeaveAcrossIt) {
    Trial trial = rocket();
    trial.vessel.ship = {{0, 0, 150}, {}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {}};
    trial.destination = {1000, 0, 2000};
    trial.gravity = {0, -9.8, 0};
    EXPECT_EQ(decide(trial.input()).status, ACE_STATUS_THRUST_TOO_WEAK);

    trial.gravity = {0, 0, -9.8};
    trial.port.clearance = ACE_CLEARANCE_WAIT;
    EXPECT_EQ(run(trial, 20).status, ACE_STATUS_QUEUED);
    EXPECT_NEAR(trial.vessel.ship.position.z, 150, 1);
    trial.port.clearance = ACE_CLEARANCE_GRANTED;
    EXPECT_EQ(run(trial, 200).verdict, Verdict::docked);
}

TEST(DriftTravel, WithNoPortAShipRestsAtTheSearchPoint) {
    for (Trial trial : {tug(), rocket()}) {
        const Vec point = {-2000, 100, 700};
        const ace_drift_command command = fly_for(trial, 200, point, false, false);
        EXPECT_EQ(command.status, ACE_STATUS_OK);
        EXPECT_LT(length(trial.vessel.ship.position - point), 10);
        EXPECT_LT(length(trial.vessel.ship.velocity), 0.5);
    }
}

TEST(DriftTravel, ALeavingShipWaitsToBeClearedAndThenGoesWhicheverWayItFaces) {
    const Vec behind = {0, 100, -3000};
    for (auto [trial, facing] : {std::pair(tug(), 1.0), std::pair(tug(), -1.0), std::pair(rocket(), 1.0)}) {
        trial.vessel.ship = {{0, 0, 150}, {}, {0, 0, facing}, {0, 1, 0}, {facing, 0, 0}, {}};
        trial.port.clearance = ACE_CLEARANCE_WAIT;
        EXPECT_EQ(fly_for(trial, 20, behind, true, true).status, ACE_STATUS_QUEUED);
        EXPECT_NEAR(trial.vessel.ship.position.z, 150, 0.1);

        trial.port.clearance = ACE_CLEARANCE_GRANTED;
        const ace_drift_command command = fly_for(trial, 200, behind, true, true);
        EXPECT_EQ(command.phase, ACE_PHASE_LEAVE);
        EXPECT_EQ(command.status, ACE_STATUS_OK);
        EXPECT_LT(length(trial.vessel.ship.position - behind), 10);
    }
}

TEST(DriftPath, LeadsFromTheShipRoundEverythingToTheDock) {
    Trial trial = tug();
    trial.obstacles = {{{1500, 200, -2000}, {}, 600, {}}};
    const ace_drift_input input = trial.input();
    const ace_drift_pilot pilot{};
    for (const std::size_t capacity : {2, 3, 100}) {
        std::vector<Vec> points(capacity);
        points.resize(ace_drift_plan_path(&pilot, &input, points.data(), capacity));
        ASSERT_GE(points.size(), std::min<std::size_t>(capacity, 20));
        EXPECT_EQ(length(points.front() - input.ship.position), 0);
        EXPECT_LT(length(points.back() - Vec{0, 0, 150}), 1e-6);
        points.pop_back();
        for (const Vec& point : points) {
            EXPECT_GT(gap_to(trial.obstacles[0], point), 8);
            EXPECT_GT(length(point), 208);
        }
    }
}

}  // namespace
}  // namespace host::drift
