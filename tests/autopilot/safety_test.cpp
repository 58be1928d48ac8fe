// The safety stage's invariant, that a way to stop or swerve always remains, and the query of shapes that it rests on.
#include "autopilot/safety.hpp"

#include <gtest/gtest.h>

#include "autopilot/steering.hpp"
#include "autopilot/worlds.hpp"

namespace {

ace_obstacle random_obstacle(ace_vec3 centre, double size, host::Random& random) {
    using namespace host;
    ace_obstacle obstacle = {centre, {}, size * random.ratio_between(0.05, 1)};
    Vec axes[3] = {random.direction()};
    orient(axes[0], axes[1], axes[2], true, random);
    for (int edge = static_cast<int>(random.between(0, 4)); edge-- > 0;) {
        obstacle.half_edges[edge] = size * random.ratio_between(0.1, 1) * axes[edge];
    }
    return obstacle;
}

TEST(Shape, NearestToALineAgreesWithLookingAlongIt) {
    using namespace host;
    Random random(1);
    const ace::Frame frame({}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0});
    for (int i = 0; i < 2'000; ++i) {
        const ace_obstacle obstacle = random_obstacle(random.direction(), 1, random);
        const Vec from = 3 * random.direction();
        const Vec to = 3 * random.direction();
        double least = 1e9;
        for (int k = 0; k <= 600; ++k) least = std::min(least, gap_to(obstacle, from + k / 600.0 * (to - from)));
        const double gap = ace::Shape(frame, obstacle, 0).nearest(from, to).gap;
        ASSERT_LE(gap, least + 1e-9) << "case " << i;
        ASSERT_GE(gap, least - 0.005) << "case " << i;
    }
}

/// What became of a ship that only the safety stage kept from ramming.
struct Ramming {
    bool touched = false;
    int steps_without_escape = 0;
    int steps_overruled = 0;
};

/// Guidance is replaced by a pilot who aims at the nearest obstacle at full throttle. An imperfect host has the weakest
/// limits and the longest lag that ace allows for, and hitches every 50 steps.
Ramming ram(host::Trial trial, ace::Host kind) {
    using namespace host;
    const bool exact = kind == ace::Host::exact;
    ace_limits weak = trial.limits;
    for (double* limit : {&weak.roll.ramp, &weak.pitch.ramp, &weak.yaw.ramp, &weak.braking}) *limit *= exact ? 1 : 0.8;

    Ramming ramming;
    std::vector<ace_command> commands(exact ? 0 : 3, {0, 0, 0, trial.ship.speed});
    ace::Controls last = {0, 0, 0, trial.ship.speed};
    for (std::size_t step = 0; step < 2'000 && !ramming.touched; ++step) {
        const ace_input input = trial.input();
        ace::Ship ship(input, kind, input.time_step);
        ship.last = last;
        ace::Hazards hazards(0);
        for (const ace_obstacle& obstacle : trial.obstacles) {
            ace::Hazard* hazard = hazards.add({ship.frame, obstacle, trial.limits.hull_radius}, 0);
            hazard->guard = hazard->berth = trial.port.keep_out_radius / 4;
        }
        ramming.steps_without_escape += ace::can_escape(ship, hazards.all(), 0) ? 0 : 1;

        const auto nearest =
            std::ranges::min_element(hazards.all(), {}, [](const ace::Hazard& hazard) { return hazard.from_ship.gap; });
        const ace::HeadingError error(ship, ace::unit(nearest->from_ship.core));
        const ace::Controls reckless = steer(ship, error, roll_to_aim(ship, error, {}, 0), 1, trial.limits.top_speed);
        const ace::Ruling ruling = keep_safe(ship, hazards.all(), reckless);
        ramming.steps_overruled += ruling.threat != nullptr ? 1 : 0;
        last = ruling.controls;

        const auto [roll, pitch, yaw, speed] = ship.converted(last);
        commands.push_back({roll, pitch, yaw, speed});
        const double seconds = input.time_step + (step % 50 == 49 ? std::min(ship.hitch, 0.25) : 0);
        fly(trial.ship, weak, commands[step], seconds);
        for (ace_obstacle& obstacle : trial.obstacles) {
            obstacle.position = obstacle.position + seconds * obstacle.velocity;
            ramming.touched = ramming.touched || gap_to(obstacle, trial.ship.position) < trial.limits.hull_radius;
        }
    }
    return ramming;
}

/// A random ship, and three obstacles that move together at `drift` times its top speed.
host::Trial among_obstacles(std::uint64_t seed, double drift) {
    using namespace host;
    Random random(seed);
    Trial trial = random_trial(seed);
    trial.port.velocity = drift * trial.limits.top_speed * random.direction();
    trial.longest_step = std::min(longest_fair_step(trial.limits), 1.0 / 20);
    const double size = 10 * trial.port.keep_out_radius;
    for (int i = 0; i < 3; ++i) {
        trial.obstacles.push_back(random_obstacle(trial.port.position + size * random.direction(), size, random));
        trial.obstacles.back().velocity = trial.port.velocity;
    }
    give_room(trial);
    return trial;
}

TEST(Safety, AnEscapeRemainsWhateverTheShipIsAskedToDo) {
    int overruled = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Ramming ramming = ram(among_obstacles(seed, 0), ace::Host::exact);
        EXPECT_FALSE(ramming.touched) << "seed " << seed;
        EXPECT_EQ(ramming.steps_without_escape, 0) << "seed " << seed;
        overruled += ramming.steps_overruled;
    }
    EXPECT_GT(overruled, 25'000) << "too few of the ships reached an obstacle for this to show anything";
}

TEST(Safety, NothingIsTouchedOnAnImperfectHostEvenIfItMoves) {
    int overruled = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Ramming ramming = ram(among_obstacles(seed, seed % 2 == 0 ? 0 : 0.1), ace::Host::imperfect);
        EXPECT_FALSE(ramming.touched) << "seed " << seed;
        overruled += ramming.steps_overruled;
    }
    EXPECT_GT(overruled, 25'000) << "too few of the ships reached an obstacle for this to show anything";
}

TEST(Safety, AShipRollsToFleeFromAWallThatComesFromTheSide) {
    host::Trial trial = host::everyday_trial(0);
    trial.ship = {{}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}};
    trial.obstacles = {{{1e6 + 400, 0, 0}, {-30, 0, 0}, 1e6}};
    EXPECT_FALSE(ram(trial, ace::Host::imperfect).touched);
}

}  // namespace
