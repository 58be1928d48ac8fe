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

/// Guidance is replaced by a pilot who aims at the nearest obstacle at full throttle, so only the safety stage is left.
/// No ship may touch anything, even on a host with the weakest limits and the longest lag that ace allows for. On an
/// exact host, a ship that can stop must also have an escape at every step.
TEST(Safety, AnEscapeRemainsWhateverTheShipIsAskedToDo) {
    int overruled = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        host::Random random(seed);
        host::Trial trial = host::random_trial(seed);
        trial.port.velocity = {};
        trial.longest_step = std::min(host::longest_fair_step(trial.limits), 1.0 / 20);
        const double size = 10 * trial.port.keep_out_radius;
        for (int i = 0; i < 3; ++i) {
            trial.obstacles.push_back(random_obstacle(
                host::operator+(trial.port.position, host::operator*(size, random.direction())), size, random));
        }
        host::give_room(trial);
        const bool exact = seed % 2 == 0;
        ace_limits weak = trial.limits;
        for (double* limit : {&weak.roll.ramp, &weak.pitch.ramp, &weak.yaw.ramp, &weak.braking})
            *limit *= exact ? 1 : 0.8;

        std::vector<ace_command> commands(exact ? 0 : 3, {0, 0, 0, trial.ship.speed});
        for (std::size_t step = 0; step < 2'000; ++step) {
            const ace_input input = trial.input();
            const ace::Ship ship(input, exact ? ace::Host::exact : ace::Host::imperfect, input.time_step);
            ace::Hazards hazards(0);
            for (const ace_obstacle& obstacle : trial.obstacles) {
                ASSERT_GT(host::gap_to(obstacle, trial.ship.position), trial.limits.hull_radius) << "seed " << seed;
                ace::Hazard* hazard = hazards.add({ship.frame, obstacle, trial.limits.hull_radius}, 0);
                hazard->guard = hazard->berth = trial.port.keep_out_radius / 4;
            }
            if (exact && trial.limits.least_speed == 0) {
                ASSERT_TRUE(ace::can_escape(ship, hazards.all(), 0)) << "seed " << seed << ", step " << step;
            }

            const auto nearest = std::ranges::min_element(
                hazards.all(), {}, [](const ace::Hazard& hazard) { return hazard.from_ship.gap; });
            const ace::HeadingError error(ship, ace::unit(nearest->from_ship.core));
            const ace::Controls reckless =
                steer(ship, error, roll_to_aim(ship, error, {}, 0), 1, trial.limits.top_speed);
            const ace::Ruling ruling = keep_safe(ship, hazards.all(), reckless);
            overruled += ruling.threat != nullptr;
            const auto [roll, pitch, yaw, speed] = ship.converted(ruling.controls);
            commands.push_back({roll, pitch, yaw, speed});
            host::fly(trial.ship, weak, commands[step], input.time_step);
        }
    }
    EXPECT_GT(overruled, 50'000) << "too few of the ships reached an obstacle for this to show anything";
}

}  // namespace
