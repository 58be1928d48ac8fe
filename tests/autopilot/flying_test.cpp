// Whole flights in the floating-point host.
#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "autopilot/float_host.hpp"

namespace host {
namespace {

TEST(Flying, RandomShipsDockAtRandomPorts) {
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        Trial trial = random_trial(seed);
        const Ending ending = run(trial);
        EXPECT_EQ(ending.verdict, Verdict::docked) << "trial " << seed;
        EXPECT_TRUE(ending.commands_in_limits) << "trial " << seed;
    }
}

TEST(Flying, ShipsBeyondThoseRangesDockToo) {
    constexpr double at_once = 1e9;
    const std::vector<void (*)(Trial&)> changes = {
        [](Trial& t) { t.limits.roll.ramp = t.limits.pitch.ramp = t.limits.yaw.ramp = at_once; },
        [](Trial& t) { t.limits.acceleration = t.limits.braking = at_once; },
        [](Trial& t) { t.ship.speed = t.limits.least_speed = t.limits.top_speed / 2; },
        [](Trial& t) { t.shortest_step = t.longest_step = 1.59 * longest_fair_step(t.limits); },
        [](Trial& t) { t.port.spin = 0.97 * t.limits.roll.rate; },
        [](Trial& t) { t.port.slot_width = t.port.slot_height = t.port.keep_out_radius; },
    };
    for (std::size_t change = 0; change < changes.size(); ++change) {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Trial trial = random_trial(seed);
            changes[change](trial);
            EXPECT_EQ(run(trial).verdict, Verdict::docked) << "change " << change << ", trial " << seed;
        }
    }
}

/// Every test here is flown by two unlike ships.
class EitherShip : public testing::TestWithParam<Trial (*)()> {
protected:
    /// Puts the ship at `offset` keep-out radii from the port, whose slot faces −z.
    static Trial placed(Vec offset, Vec forward, std::uint64_t seed = 0) {
        Trial trial = GetParam()();
        Random random(seed);
        trial.ship.position = trial.port.keep_out_radius * offset;
        trial.ship.forward = forward;
        orient(forward, trial.ship.up, trial.ship.right, true, random);
        return trial;
    }

    /// Flies for the whole time limit, and expects to be found waiting well clear for this reason.
    static void expect_stand_off(Trial trial, ace_status reason, std::span<const ace_obstacle> parked = {}) {
        trial.shortest_step = trial.longest_step = longest_fair_step(trial.limits);
        trial.obstacles.assign(parked.begin(), parked.end());
        EXPECT_EQ(run(trial).verdict, Verdict::timed_out);
        EXPECT_GT(length(trial.ship.position - trial.port.position), 3 * trial.port.keep_out_radius);
        ace_pilot pilot{};
        const ace_input input = trial.input(parked);
        const ace_command command = ace_decide(&pilot, &input);
        EXPECT_EQ(command.status, reason);
        EXPECT_EQ(command.phase, ACE_PHASE_HOLD);
    }
};

INSTANTIATE_TEST_SUITE_P(Flying, EitherShip, testing::Values(&cobra, &barge),
                         [](const auto& ship) { return ship.index == 0 ? "cobra" : "barge"; });

TEST_P(EitherShip, DocksFromEachAxisPointingAlongEachAxis) {
    constexpr Vec axes[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    for (const Vec where : axes) {
        for (const Vec forward : axes) {
            Trial trial = placed(10 * where, forward);
            EXPECT_EQ(run(trial).verdict, Verdict::docked) << where.x << where.y << where.z;
        }
    }
}

TEST_P(EitherShip, DoesNotBackOffWhenLinedUp) {
    for (const double radii : {6.0, 10.0, 30.0}) {
        Trial trial = placed({0, 0, -radii}, {0, 0, 1});
        const Ending ending = run(trial);
        EXPECT_EQ(ending.verdict, Verdict::docked) << radii;
        EXPECT_EQ(ending.go_arounds, 0) << radii;
    }
}

TEST_P(EitherShip, GoesAroundAfterALaunch) {
    Trial trial = placed({0, 0, -1.2}, {0, 0, -1});
    const Ending ending = run(trial);
    EXPECT_EQ(ending.verdict, Verdict::docked);
    EXPECT_EQ(ending.go_arounds, 1);
}

TEST_P(EitherShip, GoesRoundAMoon) {
    for (const double off_centre : {0.0, 1e-6, 3.0, 9.0}) {
        Trial trial = placed({80, off_centre, 0}, {-1, 0, 0});
        const double radius = trial.port.keep_out_radius;
        trial.obstacles = {{{45 * radius, 0, 0}, {}, 15 * radius}};
        EXPECT_EQ(run(trial).verdict, Verdict::docked) << off_centre;
    }
}

TEST_P(EitherShip, StandsOffAndSaysWhy) {
    const Trial start = placed({3, 0, -20}, {0, 0, 1});
    const auto changed = [&](auto change) {
        Trial trial = start;
        change(trial);
        return trial;
    };
    expect_stand_off(changed([](Trial& t) { t.port.clearance = ACE_CLEARANCE_REFUSED; }), ACE_STATUS_PORT_HOSTILE);
    expect_stand_off(changed([](Trial& t) { t.port.clearance = ACE_CLEARANCE_WAIT; }), ACE_STATUS_QUEUED);
    expect_stand_off(changed([](Trial& t) { t.limits.hull_radius = t.port.slot_height / 2; }), ACE_STATUS_SHIP_TOO_BIG);
    expect_stand_off(changed([](Trial& t) { t.port.spin = -1.1 * t.limits.roll.rate; }), ACE_STATUS_SPIN_TOO_FAST);
    expect_stand_off(changed([](Trial& t) {
                         t.port.velocity = {t.limits.top_speed / 2, 0, 0};
                     }),
                     ACE_STATUS_PORT_TOO_FAST);

    const ace_obstacle parked[] = {{{0, 0, -2 * start.port.keep_out_radius}, {}, 30}};
    expect_stand_off(changed([](Trial& t) { t.port.velocity = {}; }), ACE_STATUS_CORRIDOR_BLOCKED, parked);
}

TEST_P(EitherShip, FliesToTheSearchPointWhileNoPortIsKnown) {
    Trial trial = placed({40, 0, 0}, {0, 1, 0});
    const double start_range = length(trial.ship.position);
    ace_pilot pilot{};
    for (double seconds = 0; length(trial.ship.position) > start_range / 20; seconds += trial.longest_step) {
        ace_input input = trial.input();
        input.port = nullptr;
        const ace_command command = ace_decide(&pilot, &input);
        ASSERT_EQ(command.phase, ACE_PHASE_SEARCH);
        ASSERT_LT(seconds, 2 * start_range / trial.limits.top_speed);
        fly(trial.ship, trial.limits, command, input.time_step);
    }
}

TEST(Host, CallsItACollisionToArriveOffCentreOrTilted) {
    const auto verdict_of = [](Vec position, Vec right) {
        Trial trial = cobra();
        trial.ship = {position, {0, 0, 1}, {}, right, 0, 0, 0, 0};
        return judge(position - Vec{0, 0, 200}, trial.ship, trial.limits, trial.port);
    };
    EXPECT_EQ(verdict_of({19, 0, -100}, {1, 0, 0}), Verdict::docked);
    EXPECT_EQ(verdict_of({19, 0, -140}, {1, 0, 0}), Verdict::flying);
    EXPECT_EQ(verdict_of({21, 0, -140}, {1, 0, 0}), Verdict::collided);
    EXPECT_EQ(verdict_of({0, 0, -100}, {0.8, 0.6, 0}), Verdict::collided);
    EXPECT_EQ(verdict_of({200, 0, 100}, {1, 0, 0}), Verdict::collided);
}

}  // namespace
}  // namespace host
