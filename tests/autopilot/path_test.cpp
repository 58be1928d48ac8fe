// The planned path.
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "autopilot/float_host.hpp"

namespace host {
namespace {

std::vector<Vec> path_of(const ace_input& input, std::size_t capacity = 128) {
    const ace_pilot pilot{};
    std::vector<Vec> points(capacity);
    points.resize(ace_plan_path(&pilot, &input, points.data(), capacity));
    return points;
}

TEST(Path, RunsFromTheShipToTheDockAndEntersOnlyByTheSlot) {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        SCOPED_TRACE(seed);
        const Trial trial = random_trial(seed);
        const ace_port& port = trial.port;
        const std::vector<Vec> path = path_of(trial.input());
        ASSERT_GE(path.size(), 2);
        EXPECT_LT(length(path.front() - trial.ship.position), 1e-6 * port.keep_out_radius);
        EXPECT_LT(length(path.back() - (port.position + port.dock_distance * port.axis)), 1e-6 * port.keep_out_radius);
        for (const Vec point : path) {
            const Vec offset = point - port.position;
            EXPECT_TRUE(length(offset) > port.keep_out_radius || dot(offset, port.axis) > 0.99 * length(offset));
        }
    }
}

TEST(Path, GoesRoundAnObstacle) {
    const Trial trial = cobra();
    const ace_obstacle moon = {0.6 * trial.ship.position, {}, 800};
    const auto is_in_moon = [&](Vec point) { return length(point - moon.position) < moon.radius; };
    ASSERT_TRUE(std::ranges::any_of(path_of(trial.input()), is_in_moon));
    const std::vector<Vec> path = path_of(trial.input({&moon, 1}));
    ASSERT_GT(path.size(), 10);
    EXPECT_TRUE(std::ranges::none_of(path, is_in_moon));
}

TEST(Path, StaysAwayFromAHostilePort) {
    Trial trial = cobra();
    trial.port.clearance = ACE_CLEARANCE_REFUSED;
    const std::vector<Vec> path = path_of(trial.input());
    ASSERT_FALSE(path.empty());
    EXPECT_GT(length(path.back()), 3 * trial.port.keep_out_radius);
}

TEST(Path, KeepsWithinItsCapacityAndIsEmptyForUnusableInput) {
    Trial trial = cobra();
    for (const std::size_t capacity : {0, 1, 2, 5}) EXPECT_EQ(path_of(trial.input(), capacity).size(), capacity);
    trial.ship.up = {};
    EXPECT_TRUE(path_of(trial.input()).empty());
}

}  // namespace
}  // namespace host
