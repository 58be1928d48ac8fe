// What games do to an autopilot: awkward worlds, imperfect hosts and wiring mistakes.
#include "autopilot/cases.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace host {
namespace {

constexpr std::uint64_t everyday_ships = 4;

class EachCase : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Cases, EachCase, testing::Range(std::size_t{0}, cases().size()),
                         [](const auto& which) { return std::string(cases()[which.param].name); });

TEST_P(EachCase, DocksWithNoFalseAlarm) {
    for (std::uint64_t seed = 0; seed < 2 * everyday_ships; ++seed) {
        const Ending ending = run(cases()[GetParam()], seed);
        EXPECT_EQ(ending.verdict, Verdict::docked) << "seed " << seed;
        EXPECT_TRUE(ending.commands_in_limits) << "seed " << seed;
        // After several minutes, it is no false alarm to report a lack of progress.
        EXPECT_LT(ending.first_complaint, ending.seconds < 240 ? ACE_STATUS_NO_PROGRESS : ACE_STATUS_PORT_IN_OBSTACLE)
            << ace_status_name(ending.first_complaint) << ", seed " << seed;
    }
}

TEST(Cases, RandomShipsDockOnFlawedHostsAmongPlanetsAndStructures) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Trial trial = rough_trial(seed);
        EXPECT_EQ(run(trial).verdict, Verdict::docked) << "seed " << seed;
    }
}

TEST(Cases, TheMedianDockingTakesLittleLongerThanFlyingStraightThere) {
    std::vector<double> ratios;
    for (std::uint64_t seed = 0; seed < 101; ++seed) {
        Trial trial = everyday_trial(seed);
        const double straight = length(trial.ship.position) / trial.limits.top_speed;
        ratios.push_back(run(trial).seconds / straight);
    }
    std::ranges::sort(ratios);
    EXPECT_LT(ratios[ratios.size() / 2], 1.35);
}

TEST(Arrival, ComesToRestJustPastTheDock) {
    for (std::uint64_t seed = 0; seed < everyday_ships; ++seed) {
        Trial trial = everyday_trial(seed);
        trial.port.stop_at_dock = 1;
        ace_pilot pilot{};
        ace_command command{};
        for (int step = 0; step < 60 * 400; ++step) {
            const ace_input input = trial.input();
            command = ace_decide(&pilot, &input);
            fly(trial.ship, trial.limits, command, input.time_step);
            advance(trial.port, input.time_step);
        }
        EXPECT_EQ(command.status, ACE_STATUS_OK);
        EXPECT_LT(trial.ship.speed, 0.01);
        EXPECT_NEAR(length(trial.ship.position), trial.port.dock_distance - 3, 3);
    }
}

TEST(Arrival, AShipThatCannotFlySlowlyEnoughSaysSo) {
    Trial trial = everyday_trial(0);
    trial.ship.speed = trial.limits.least_speed = 20;
    trial.port.contact_speed = 5;
    EXPECT_EQ(run(trial).last.status, ACE_STATUS_SHIP_TOO_FAST);
}

TEST(Leaving, WaitsItsTurnInTheSlotAndThenFliesRoundThePortToItsDestination) {
    for (std::uint64_t seed = 0; seed < everyday_ships; ++seed) {
        Trial trial = everyday_trial(seed);

        trial.ship = {{1, 0, 155}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}};
        trial.leaving = 1;
        trial.destination = {0, 0, -5'000};
        ace_queue queue = {1, {{1, 1e9}}};  // Ship 1 has the port.
        const Ending ending = run(trial, [&](const Ending& so_far) {
            if (so_far.seconds > 10) ace_queue_leave(&queue, 1);
            const ace_input input = trial.input();
            trial.port.clearance = ace_queue_request(&queue, 2, &input, so_far.seconds);
            EXPECT_TRUE(so_far.seconds > 10 || trial.ship.position.z < 156);
        });
        EXPECT_EQ(ending.verdict, Verdict::timed_out) << "seed " << seed;
        EXPECT_EQ(ending.first_complaint, ACE_STATUS_QUEUED);
        EXPECT_EQ(ending.last.phase, ACE_PHASE_LEAVE);
        EXPECT_LT(length(trial.ship.position - trial.destination), 10);
        EXPECT_EQ(queue.count, 0);
    }
}

TEST(Leaving, ReachesItsDestinationFromATurningCarrier) {
    for (std::uint64_t seed = 0; seed < everyday_ships; ++seed) {
        Trial trial = set_up(*std::ranges::find(cases(), "turning_carrier", &Case::name), seed);
        trial.ship = {{0, 0, 250}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, 60};
        trial.leaving = 1;
        trial.destination = {2'000, 0, 2'500};
        const double limit = trial.time_limit();
        const Ending ending = run(trial);
        EXPECT_GT(ending.seconds, limit) << "seed " << seed;
        EXPECT_EQ(ending.last.status, ACE_STATUS_OK) << "seed " << seed;
        EXPECT_LT(length(trial.ship.position - trial.destination), 10) << "seed " << seed;
    }
}

TEST(Leaving, SaysSoIfItCannotReachItsDestination) {
    Trial trial = everyday_trial(0);
    trial.leaving = 1;
    trial.destination = {0, 0, 20'000};
    trial.obstacles = {{trial.destination, {}, 5'000}};
    const Ending ending = run(trial);
    EXPECT_EQ(ending.verdict, Verdict::timed_out);
    EXPECT_EQ(ending.last.status, ACE_STATUS_NO_PROGRESS);
}

TEST(Cases, TrialsThatAreHardOnTheLastStretchOrOnTheEscapeDock) {
    for (const std::uint64_t seed :
         {1'165'812, 1'284'571, 1'433'866, 2'861'904, 4'623'917, 11'057'606, 11'067'310, 21'038'895, 31'052'986,
          31'059'611, 41'014'057, 51'033'647, 63'013'047, 71'091'532, 71'093'841, 71'168'231}) {
        Trial trial = rough_trial(seed);
        EXPECT_EQ(run(trial).verdict, Verdict::docked) << "seed " << seed;
    }
}

TEST(Cases, AShipThatSlipsGathersSpeedBeforeItCommitsAtADriftingPort) {
    for (const std::uint64_t seed : {82'018'762, 82'033'281, 82'072'170}) {
        Trial trial = slipping_trial(seed);
        EXPECT_EQ(run(trial).verdict, Verdict::docked) << "seed " << seed;
    }
}

TEST(Stuck, AnObstacleInTheCorridorIsNamed) {
    Trial trial = everyday_trial(0);
    trial.obstacles = {{{3'000, 0, 0}, {}, 50}, {{0, 0, 300}, {}, 30}};
    const Ending ending = run(trial);
    EXPECT_EQ(ending.verdict, Verdict::timed_out);
    EXPECT_EQ(ending.last.status, ACE_STATUS_CORRIDOR_BLOCKED);
    EXPECT_EQ(ending.last.obstacle, 1);
}

TEST(Stuck, AnObstacleRoundThePortIsNamed) {
    Trial trial = everyday_trial(0);
    trial.obstacles = {{{}, {}, 400}};
    const Ending ending = run(trial);
    EXPECT_EQ(ending.verdict, Verdict::timed_out);
    EXPECT_EQ(ending.last.status, ACE_STATUS_PORT_IN_OBSTACLE);
    EXPECT_EQ(ending.last.obstacle, 0);
}

TEST(Stuck, AShipThatIsWalledInSaysSoAndHitsNothing) {
    for (std::uint64_t seed = 0; seed < everyday_ships; ++seed) {
        Trial trial = everyday_trial(seed);
        trial.shortest_step = trial.longest_step = 1.0 / 20;
        trial.ship.speed = 0;
        Vec x = {500, 0, 0};
        Vec y = {0, 500, 0};
        Vec z = {0, 0, 500};
        for (int wall = 0; wall < 6; ++wall) {
            trial.obstacles.push_back({trial.ship.position + (wall < 3 ? 1 : -1) * x, {}, 10, {y, z}});
            std::swap(x, y);
            std::swap(y, z);
        }
        const Ending ending = run(trial);
        EXPECT_EQ(ending.verdict, Verdict::timed_out) << "seed " << seed;
        EXPECT_EQ(ending.last.status, ACE_STATUS_NO_PROGRESS) << "seed " << seed;
        EXPECT_NE(ending.last.obstacle, ACE_NO_OBSTACLE) << "seed " << seed;
    }
}

struct Mistake {
    const char* name;
    ace_status status;
    Flaws flaws;
};

const Mistake mistakes[] = {
    {"roll_reversed",
     ACE_STATUS_WRONG_ROLL,
     {.misreport = [](ace_ship& ship, ace_port&) { ship.roll_rate *= -1; },
      .misapply = [](ace_command& command) { command.roll_rate *= -1; }}},
    {"roll_applied_reversed",
     ACE_STATUS_WRONG_ROLL,
     {.misapply = [](ace_command& command) { command.roll_rate *= -1; }}},
    {"roll_reported_reversed",
     ACE_STATUS_WRONG_ROLL,
     {.misreport = [](ace_ship& ship, ace_port&) { ship.roll_rate *= -1; }}},
    {"pitch_reversed",
     ACE_STATUS_WRONG_PITCH,
     {.misreport = [](ace_ship& ship, ace_port&) { ship.pitch_rate *= -1; },
      .misapply = [](ace_command& command) { command.pitch_rate *= -1; }}},
    {"spin_reversed", ACE_STATUS_WRONG_SPIN, {.misreport = [](ace_ship&, ace_port& port) { port.spin *= -1; }}},
    {"spin_left_out", ACE_STATUS_WRONG_SPIN, {.misreport = [](ace_ship&, ace_port& port) { port.spin = 0; }}},
    {"slot_axes_swapped",
     ACE_STATUS_WRONG_SPIN,
     {.misreport = [](ace_ship&, ace_port& port) { std::swap(port.up, port.right); }}},
    {"speed_in_other_units",
     ACE_STATUS_WRONG_MOTION,
     {.misreport = [](ace_ship& ship, ace_port&) { ship.speed /= 3.6; }}},
};

class EachMistake : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Wiring, EachMistake, testing::Range(std::size_t{0}, std::size(mistakes)),
                         [](const auto& which) { return std::string(mistakes[which.param].name); });

TEST_P(EachMistake, IsNamedBeforeAnythingIsHitAndForgottenOnceMended) {
    const Mistake& mistake = mistakes[GetParam()];
    for (std::uint64_t seed = 0; seed < 4 * everyday_ships; ++seed) {
        Trial trial = everyday_trial(seed);
        trial.flaws = mistake.flaws;
        const Ending ending = run(trial, [&](const Ending& so_far) {
            if (so_far.seconds > 100) trial.flaws = {};
        });
        EXPECT_STREQ(ace_status_name(ending.first_complaint), ace_status_name(mistake.status)) << "seed " << seed;
        EXPECT_EQ(ending.verdict, Verdict::docked) << "seed " << seed;
    }
}

TEST(Wiring, AReversedYawIsNamedInAFlatGame) {
    const Case& flat = *std::ranges::find(cases(), "flat", &Case::name);
    Trial trial = set_up(flat, 1);
    trial.flaws.misapply = [](ace_command& command) { command.yaw_rate *= -1; };
    EXPECT_EQ(run(trial).first_complaint, ACE_STATUS_WRONG_YAW);
}

TEST(Wiring, AFrameThatChangesOnEveryCallIsNoMistake) {
    Trial trial = everyday_trial(0);
    Random random(3);
    trial.flaws.misreport = [&](ace_ship& ship, ace_port& port) {
        const Vec mirror = random.direction();
        for (Vec* v : {&ship.position, &ship.forward, &ship.up, &ship.right, &port.axis, &port.up, &port.right}) {
            *v = *v - 2 * dot(*v, mirror) * mirror;
        }
    };
    const Ending ending = run(trial);
    EXPECT_EQ(ending.first_complaint, ACE_STATUS_OK);
    EXPECT_EQ(ending.verdict, Verdict::docked);
}

TEST(Keys, ForPitchAndYawStayUpInTheSlotOnAHostThatHitches) {
    int steps = 0;
    int steering = 0;
    for (std::uint64_t seed = 0; seed < 4 * everyday_ships; ++seed) {
        Trial trial = everyday_trial(seed);
        trial.port.velocity = {10, 0, 0};
        trial.port.spin = 0;
        trial.flaws = {0.8, 0.8, 3, Flaws::Thrusters::keys, 1, 0.25};
        const Ending ending = run(trial, [&](const Ending& so_far) {
            if (length(trial.ship.position - trial.port.position) > 1.25 * trial.port.keep_out_radius) return;
            ++steps;
            steering += so_far.last.pitch_rate != 0 || so_far.last.yaw_rate != 0 ? 1 : 0;
        });
        EXPECT_EQ(ending.verdict, Verdict::docked) << "seed " << seed;
    }
    EXPECT_LT(steering, steps / 10);
}

TEST(Keys, AreAllReleasedForAnUnusableInput) {
    const Trial trial = everyday_trial(1);
    ace_input input = trial.input();
    ace_pilot pilot{};
    const ace_command command = {1, -0.5, 0.5, 300};
    const auto pressed = [](ace_keys keys) { return std::array{keys.roll, keys.pitch, keys.yaw, keys.throttle}; };
    EXPECT_EQ(pressed(ace_press_keys(&pilot, &input, &command)), (std::array{1, -1, 1, 1}));
    EXPECT_EQ(pressed(ace_press_keys(&pilot, &input, nullptr)), (std::array{0, 0, 0, 0}));
    input.time_step = 0;
    EXPECT_EQ(pressed(ace_press_keys(&pilot, &input, &command)), (std::array{0, 0, 0, 0}));
}

}  // namespace
}  // namespace host
