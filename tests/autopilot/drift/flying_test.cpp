#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "autopilot/drift/families.hpp"
#include "autopilot/drift/traffic.hpp"
#include "autopilot/drift/yardsticks.hpp"

namespace host::drift {
namespace {

/// The first trials of a family whose steps are long enough for a quick test.
std::vector<Trial> quick_trials(const Family& family, std::size_t count, std::optional<Twist> twist = {}) {
    std::vector<Trial> trials;
    for (std::uint64_t seed = 0; trials.size() < count; ++seed) {
        Trial trial = random_trial(family, seed);
        if (twist) add(*twist, trial, seed);
        if (trial.step > 1.0 / 40) trials.push_back(trial);
    }
    return trials;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// Flies a copy of the trial.
Ending ending_of(Trial trial, double seconds = 900, const Law& law = ace_law()) { return run(trial, seconds, law); }

/// ace, with each input changed first.
Law ace_told(const std::function<void(ace_drift_input&)>& change) {
    return [change, law = ace_law()](ace_drift_input input) {
        change(input);
        return law(input);
    };
}

TEST(Drift, EveryFamilyDocksInGoodTime) {
    const std::array most = {1.5, 1.95, 1.55, 1.85, 1.75};
    for (std::size_t i = 0; i < families.size(); ++i) {
        std::vector<double> ratios;
        for (const Trial& trial : quick_trials(families.at(i), 100)) {
            const Ending ending = ending_of(trial, time_limit(trial));
            EXPECT_EQ(ending.verdict, Verdict::docked) << families.at(i).name << " " << ratios.size();
            ratios.push_back(ending.seconds / time_bound(trial));
        }
        EXPECT_LT(median(ratios), most.at(i)) << families.at(i).name;
        EXPECT_GT(std::ranges::min(ratios), 1) << families.at(i).name;
    }
}

TEST(Drift, IsQuickerThanTheStagedLawOnLessFuel) {
    const std::array most = {0.45, 0.30, 0.65};
    for (std::size_t i = 0; i < most.size(); ++i) {
        std::vector<double> times, fuels;
        for (Trial& trial : quick_trials(families.at(i), 25)) {
            trial.obstacles.clear();
            const Ending staged = ending_of(trial, 5 * time_limit(trial), staged_law());
            if (staged.verdict != Verdict::docked) continue;
            const Ending ending = ending_of(trial, time_limit(trial));
            times.push_back(ending.seconds / staged.seconds);
            fuels.push_back(ending.fuel / staged.fuel);
        }
        EXPECT_GT(times.size(), 20U);
        EXPECT_LT(median(times), most.at(i)) << families.at(i).name;
        EXPECT_LT(median(fuels), 1) << families.at(i).name;
    }
}

TEST(Drift, EveryFamilyCopesWithEveryTwist) {
    for (std::size_t twist = 0; twist < twist_names.size(); ++twist) {
        for (const Family& family : families) {
            for (const Trial& trial : quick_trials(family, 8, static_cast<Twist>(twist))) {
                EXPECT_EQ(ending_of(trial, time_limit(trial)).verdict, Verdict::docked)
                    << family.name << " " << twist_names.at(twist);
            }
        }
    }
}

TEST(Drift, FlipsAndBurnsOnlyWhereThatPays) {
    const auto brakes_tail_first = [](Trial trial) {
        bool seen = false;
        const Law watched = [&seen, law = ace_law()](const ace_drift_input& input) {
            const ace_drift_command command = law(input);
            const bool is_tail_first = dot(input.ship.forward, unit(input.ship.velocity)) < -0.9;
            seen = seen || (command.phase == ACE_PHASE_BRAKE && command.thrust.forward > 0.5 && is_tail_first);
            return command;
        };
        EXPECT_EQ(run(trial, 900, watched).verdict, Verdict::docked);
        return seen;
    };
    Trial trial = tug();
    EXPECT_TRUE(brakes_tail_first(trial));
    trial.vessel.limits.thrust = trial.vessel.limits.reverse_thrust = {20, 20, 20};
    EXPECT_FALSE(brakes_tail_first(trial));
}

TEST(Drift, DocksWithAnyThrustersMissing) {
    for (unsigned missing = 0; missing < 32; ++missing) {
        Trial trial = tug();
        auto& [forward, up, right] = trial.vessel.limits.thrust;
        auto& [back, down, left] = trial.vessel.limits.reverse_thrust;
        unsigned bit = 1;
        for (double* thruster : {&up, &right, &back, &down, &left}) {
            if ((missing & bit) != 0) *thruster = 0;
            bit *= 2;
        }
        EXPECT_EQ(ending_of(trial).verdict, Verdict::docked) << missing;
    }
}

TEST(Drift, AMainEngineWaitsForASlowRollToFinish) {
    const Trial trial = random_trial(families.at(3), 8004438);
    EXPECT_EQ(ending_of(trial).verdict, Verdict::docked);
}

TEST(Drift, AShipWithWeakRetrosWaitsUntilItCanStopItsDrift) {
    EXPECT_EQ(ending_of(random_trial(families.at(1), 20006669)).verdict, Verdict::docked);
}

TEST(Drift, AShipThatAnswersLateStillPicksASideForAHalfTurn) {
    EXPECT_EQ(ending_of(random_trial(families.at(4), 20002395)).verdict, Verdict::docked);
}

TEST(Drift, ComesToRestJustPastTheDock) {
    Trial trial = tug();
    trial.port.stop_at_dock = 1;
    trial.gravity = {0.5, 0, -0.7};
    trial.vessel.strength.reverse_thrust = {0.8, 1.2, 0.8};
    ace_drift_pilot pilot{};
    ace_drift_command command{};
    for (int step = 0; step < 300 * 30; ++step) {
        const ace_drift_input input = trial.input();
        command = ace_drift_decide(&pilot, &input);
        trial.vessel.fly(command, trial.gravity, trial.step);
        move_port(trial.port, trial.step);
    }
    EXPECT_EQ(command.status, ACE_STATUS_OK);
    EXPECT_LT(length(trial.vessel.ship.velocity), 0.05);
    EXPECT_LT(trial.vessel.ship.position.z, 150);
    EXPECT_GT(trial.vessel.ship.position.z, 148);
}

TEST(Drift, DocksAtAStationInLowOrbit) {
    constexpr double orbit = 6.8e6;
    const auto gravity_at = [](Vec point) { return -3.986e14 / dot(point, point) * unit(point); };
    for (Trial trial : {tug(), rocket()}) {
        // At this speed the tide is too strong for a main engine where the ship starts, but not at the slot.
        trial.port.contact_speed = 2;
        trial.port.position = {0, 0, orbit};
        trial.port.velocity = trial.vessel.ship.velocity = {7656, 0, 0};
        trial.vessel.ship.position = trial.vessel.ship.position + trial.port.position;
        const ace_obstacle planet = {{}, {}, 6.4e6, {}};
        const Law law = ace_told([&](ace_drift_input& input) {
            input.gravity = trial.gravity = gravity_at(input.ship.position);
            trial.port.acceleration = gravity_at(trial.port.position);
            input.obstacles = &planet;
            input.obstacle_count = 1;
        });
        EXPECT_EQ(run(trial, 1, law).status, ACE_STATUS_OK);
        EXPECT_EQ(run(trial, 300, law).verdict, Verdict::docked);
    }
}

TEST(Drift, DocksAtAGroundPortFromBeyondAWall) {
    Trial trial = tug();
    trial.gravity = {0, 0, -1.6};
    trial.vessel.ship.position = {5000, 0, 100};
    trial.obstacles = {{{0, 0, -6e6}, {}, 6e6, {}}, {{2000, 0, 0}, {}, 0, {{20, 0, 0}, {0, 3000, 0}, {0, 0, 800}}}};
    EXPECT_EQ(ending_of(trial).verdict, Verdict::docked);
}

TEST(Drift, CrossesAThousandMovingRocks) {
    for (Trial trial : {tug(), rocket()}) {
        trial.step = 0.1;
        trial.obstacles = rocks(1000, 1);
        EXPECT_EQ(ending_of(trial).verdict, Verdict::docked);
    }
}

TEST(Drift, DocksWithNoiseAndThrustersThatAreOnOrOff) {
    for (Trial trial : {tug(), rocket()}) {
        trial.step = 1.0 / 60;
        trial.vessel.lag = 2;
        trial.vessel.pulses = true;
        trial.noise = 1;
        EXPECT_EQ(ending_of(trial).verdict, Verdict::docked);
    }
}

TEST(Drift, FliesByTheEngineThatItHasNotTheOneThatIsStated) {
    for (const Trial& trial : {tug(), rocket()}) {
        for (const double strength : {0.7, 1.2}) {
            Trial misstated = trial;
            misstated.vessel.strength.thrust.forward = strength;
            Trial honest = trial;
            honest.vessel.limits.thrust.forward *= strength;
            const Ending ending = ending_of(misstated);
            EXPECT_EQ(ending.verdict, Verdict::docked);
            EXPECT_NEAR(ending.seconds / ending_of(honest).seconds, 1, 0.03) << strength;
        }
    }
}

TEST(Drift, AddsSideThrustersToABurnOnlyIfTheyAreStrong) {
    const auto speed_after_ten_seconds = [](double side) {
        Trial trial = tug();
        trial.vessel.ship.position = {50'000, 0, 0};
        trial.vessel.ship.forward = {-1, 0, 0};
        trial.vessel.limits.thrust = {20, side, side};
        trial.vessel.limits.reverse_thrust = {side, side, side};
        run(trial, 10);
        return length(trial.vessel.ship.velocity);
    };
    EXPECT_NEAR(speed_after_ten_seconds(4), 200, 2);
    EXPECT_GT(speed_after_ten_seconds(20), 300);
}

TEST(Drift, AShipThatIsToRestAtTheDockStillKeepsUnderTheContactSpeed) {
    Trial trial = tug();
    trial.port.stop_at_dock = 1;
    trial.port.contact_speed = 0.5;
    EXPECT_EQ(ending_of(trial).verdict, Verdict::docked);
}

TEST(Drift, FinishesADockingThatIsHandedOverAtAnyMoment) {
    for (const Trial& trial : {tug(), rocket()}) {
        const double whole = ending_of(trial).seconds;
        for (double left = 0.5; left < 30; left += 1.5) {
            Trial handed = trial;
            run(handed, whole - left);
            EXPECT_EQ(ending_of(handed).verdict, Verdict::docked) << left;
        }
    }
}

TEST(Drift, AFlatShipMayTurnByPitchInstead) {
    Trial trial = tug();
    trial.port.spin = 0;
    trial.vessel.ship = {{0, 3000, -4000}, {0, 50, 0}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {}};
    trial.vessel.limits.turn_acceleration = {0, 1, 0};
    EXPECT_EQ(run(trial, 900).verdict, Verdict::docked);
    EXPECT_EQ(trial.vessel.ship.position.x, 0);
}

TEST(Drift, FliesTheSameInOtherUnitsAndInAMirror) {
    // Powers of two scale every number exactly.
    constexpr double metre = 1.0 / 1024;
    constexpr double second = 16;
    const auto mirrored = [](double scale, Vec v) { return Vec{-scale * v.x, scale * v.y, scale * v.z}; };
    for (const Trial& trial : {tug(), rocket()}) {
        ace_port port{};
        const Law law = ace_told([&](ace_drift_input& input) {
            auto& [position, velocity, forward, up, right, rates] = input.ship;
            port = *input.port;
            input.port = &port;
            for (Vec* axis : {&forward, &up, &right, &port.axis, &port.up, &port.right}) *axis = mirrored(1, *axis);
            position = mirrored(metre, position);
            velocity = mirrored(metre / second, velocity);
            for (double* size : {&port.slot_width, &port.slot_height, &port.keep_out_radius, &port.dock_distance,
                                 &input.limits.hull_radius})
                *size *= metre;
            for (ace_axes* axes : {&input.limits.thrust, &input.limits.reverse_thrust}) {
                for (double* part : {&axes->forward, &axes->up, &axes->right}) *part *= metre / (second * second);
            }
            for (const auto turn : {&ace_turns::roll, &ace_turns::pitch, &ace_turns::yaw}) {
                rates.*turn /= second;
                input.limits.turn_acceleration.*turn /= second * second;
            }
            port.spin /= second;
            port.contact_speed *= metre / second;
            input.time_step *= second;
        });
        const Ending usual = ending_of(trial);
        const Ending other = ending_of(trial, 900, law);
        EXPECT_EQ(other.seconds, usual.seconds);
        EXPECT_DOUBLE_EQ(other.fuel, usual.fuel);
    }
}

// The host uses no trigonometry to move these ships, so the whole flight is the same on every platform.
TEST(Drift, GivesTheSameBitsEverywhere) {
    std::uint64_t hash = 0;
    for (Trial trial : {tug(), rocket()}) {
        trial.obstacles = {{{1500, 200, -2000}, {}, 600, {}}};
        const Law hashed = [&hash, law = ace_law()](const ace_drift_input& input) {
            const ace_drift_command command = law(input);
            for (const double part :
                 {command.thrust.forward, command.thrust.up, command.torque.roll, command.torque.yaw})
                hash = hash * 1099511628211U + std::bit_cast<std::uint64_t>(part + 0.0);
            return command;
        };
        EXPECT_EQ(run(trial, 900, hashed).verdict, Verdict::docked);
    }
    EXPECT_EQ(hash, 17549134536311689295U);
}

TEST(Drift, ShipsOfEveryKindShareOneQueueWithLaunches) {
    for (const std::uint64_t seed : {1, 2}) {
        const Tally tally = fly_mixed_queue(9, 2, seed);
        EXPECT_EQ(tally.docked, 9);
        EXPECT_EQ(tally.launched, 2);
        EXPECT_EQ(tally.most_in_slot, 1);
    }
}

}  // namespace
}  // namespace host::drift
