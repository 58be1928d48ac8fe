// What ace makes of its input: faults get a status that names them, and units and axes do not matter.
#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <limits>
#include <set>
#include <string>
#include <vector>

#include "autopilot/float_host.hpp"

namespace host {
namespace {

struct Scene {
    Trial trial = barge();
    ace_obstacle obstacle = {{900, 0, 0}, {0, 1, 0}, 50};

    [[nodiscard]] ace_command decide() const {
        ace_pilot pilot{};
        const ace_input input = trial.input({&obstacle, 1});
        return ace_decide(&pilot, &input);
    }

    std::vector<double*> numbers() {
        ace_ship& ship = trial.ship;
        ace_limits& limits = trial.limits;
        ace_port& port = trial.port;
        std::vector<double*> all = {
            &ship.speed,           &ship.roll_rate,     &ship.pitch_rate,       &ship.yaw_rate,
            &limits.acceleration,  &limits.braking,     &limits.least_speed,    &limits.top_speed,
            &limits.hull_radius,   &port.spin,          &port.slot_width,       &port.slot_height,
            &port.keep_out_radius, &port.dock_distance, &port.facing_tolerance, &port.level_tolerance,
            &obstacle.radius,      &trial.longest_step};
        for (ace_turn_limits* turn : {&limits.roll, &limits.pitch, &limits.yaw}) {
            all.insert(all.end(), {&turn->rate, &turn->ramp, &turn->stop_ramp});
        }
        for (Vec* v : vectors()) all.insert(all.end(), {&v->x, &v->y, &v->z});
        return all;
    }

    std::vector<Vec*> vectors() {
        ace_ship& ship = trial.ship;
        ace_port& port = trial.port;
        return {&ship.position, &ship.forward, &ship.up,    &ship.right,        &port.position,    &port.velocity,
                &port.axis,     &port.up,      &port.right, &obstacle.position, &obstacle.velocity};
    }
};

void expect_refusal(const ace_command& command, ace_status status) {
    EXPECT_STREQ(ace_status_name(command.status), ace_status_name(status));
    EXPECT_EQ(command.phase, ACE_PHASE_IDLE);
    EXPECT_EQ(command.roll_rate, 0);
    EXPECT_EQ(command.pitch_rate, 0);
    EXPECT_EQ(command.yaw_rate, 0);
    EXPECT_TRUE(command.speed == 0 || command.speed == barge().limits.least_speed) << command.speed;
}

void expect_same(const ace_command& a, const ace_command& b) {
    EXPECT_EQ(a.phase, b.phase);
    EXPECT_NEAR(a.roll_rate, b.roll_rate, 1e-6);
    EXPECT_NEAR(a.pitch_rate, b.pitch_rate, 1e-6);
    EXPECT_NEAR(a.yaw_rate, b.yaw_rate, 1e-6);
    EXPECT_NEAR(a.speed, b.speed, 1e-6 * b.speed);
}

TEST(Input, AnyNumberThatIsNotFiniteIsRefused) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < Scene().numbers().size(); ++i) {
        for (const double bad : {std::nan(""), infinity, -infinity, 1e200}) {
            SCOPED_TRACE(i);
            Scene scene;
            *scene.numbers()[i] = bad;
            expect_refusal(scene.decide(), ACE_STATUS_NOT_FINITE);
        }
    }
}

TEST(Input, EachFaultIsNamed) {
    const std::vector<std::pair<ace_status, std::function<void(Trial&)>>> faults = {
        {ACE_STATUS_BAD_SHIP_AXES, [](Trial& t) { t.ship.forward = {}; }},
        {ACE_STATUS_BAD_SHIP_AXES, [](Trial& t) { t.ship.up = t.ship.right; }},
        {ACE_STATUS_BAD_PORT_AXES, [](Trial& t) { t.port.axis = {}; }},
        {ACE_STATUS_BAD_PORT_AXES, [](Trial& t) { t.port.right = t.port.axis; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.limits.pitch.rate = 0; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.limits.roll = t.limits.pitch = t.limits.yaw = {}; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.limits.yaw.ramp = 0; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.limits.braking = -1; }},
        {ACE_STATUS_BAD_LIMITS, [](Trial& t) { t.limits.top_speed = t.limits.least_speed / 2; }},
        {ACE_STATUS_BAD_PORT, [](Trial& t) { t.port.slot_width = 0; }},
        {ACE_STATUS_BAD_PORT, [](Trial& t) { t.port.dock_distance = 2 * t.port.keep_out_radius; }},
        {ACE_STATUS_BAD_PORT, [](Trial& t) { t.port.level_tolerance = 34; }},
        {ACE_STATUS_BAD_TIME_STEP, [](Trial& t) { t.longest_step = 0; }},
        {ACE_STATUS_TIME_STEP_TOO_LONG, [](Trial& t) { t.longest_step = 2 / std::abs(t.port.spin); }},
    };
    for (const auto& [status, spoil] : faults) {
        Scene scene;
        spoil(scene.trial);
        expect_refusal(scene.decide(), status);
    }
    Scene scene;
    scene.obstacle.radius = -1;
    expect_refusal(scene.decide(), ACE_STATUS_BAD_OBSTACLE);
}

TEST(Input, NullPointersAreRefused) {
    const Trial trial = barge();
    ace_input input = trial.input();
    ace_pilot pilot{};
    expect_refusal(ace_decide(nullptr, &input), ACE_STATUS_NULL_POINTER);
    expect_refusal(ace_decide(&pilot, nullptr), ACE_STATUS_NULL_POINTER);
    input.obstacle_count = 1;
    expect_refusal(ace_decide(&pilot, &input), ACE_STATUS_NULL_POINTER);
}

TEST(Input, NoInputGivesAWildCommandOrPath) {
    Random random(7);
    const auto pick = [&](std::size_t count) { return static_cast<std::size_t>(random.between(0, 1) * count); };
    int flown = 0;
    for (int i = 0; i < 100'000; ++i) {
        Scene scene;
        if (random.coin())
            scene.trial.ship = {{0, 0, random.between(-900, 0)}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, 20, 0, 0, 0};
        const std::vector<double*> numbers = scene.numbers();
        for (std::size_t changes = pick(8); changes > 0; --changes) {
            const double size = random.coin() ? 0 : random.ratio_between(1e-32, 1e29);
            *numbers[pick(numbers.size())] = pick(4) == 0 ? -size : size;
        }
        ace_pilot pilot = {static_cast<ace_phase>(pick(ACE_PHASE_COUNT))};
        const ace_input input = scene.trial.input({&scene.obstacle, 1});
        Vec path[4];
        for (const Vec& point : std::span(path, ace_plan_path(&pilot, &input, path, 4))) {
            ASSERT_TRUE(std::isfinite(point.x + point.y + point.z)) << "case " << i;
        }
        const ace_command command = ace_decide(&pilot, &input);
        ASSERT_TRUE(command.phase == ACE_PHASE_IDLE || is_within(command, input.limits)) << "case " << i;
        flown += command.phase != ACE_PHASE_IDLE;
    }
    EXPECT_GT(flown, 20'000) << "too many of the inputs were refused for this to show anything";
}

TEST(Input, HandednessOriginAndAxisLengthsDoNotMatter) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Scene scene = {random_trial(seed)};
        const ace_command expected = scene.decide();
        ASSERT_NE(expected.phase, ACE_PHASE_IDLE);
        for (Vec* v : scene.vectors()) std::swap(v->x, v->z);
        for (Vec* v : {&scene.trial.ship.position, &scene.trial.port.position, &scene.obstacle.position}) v->y += 512;
        scene.trial.ship.forward = 96 * scene.trial.ship.forward;
        scene.trial.port.axis = 0.01 * scene.trial.port.axis;
        expect_same(scene.decide(), expected);
    }
}

TEST(Names, AreDistinctAndOutOfRangeIsUnknown) {
    std::set<std::string> words;
    for (int i = 0; i <= ACE_PHASE_COUNT; ++i) {
        words.insert({ace_phase_name(static_cast<ace_phase>(i)), ace_phase_description(static_cast<ace_phase>(i))});
    }
    for (int i = 0; i <= ACE_STATUS_COUNT; ++i) {
        words.insert({ace_status_name(static_cast<ace_status>(i)), ace_status_description(static_cast<ace_status>(i))});
    }
    EXPECT_EQ(words.erase("unknown"), 1);
    EXPECT_EQ(words.size(), 2 * (std::size_t{ACE_PHASE_COUNT} + ACE_STATUS_COUNT));
}

}  // namespace
}  // namespace host
