// The approach controller.
#include <gtest/gtest.h>

#include <cmath>

#include "autopilot/float_traffic.hpp"

namespace host {
namespace {

constexpr int fleet = 20;

Traffic twenty(Trial trial, bool convoy, std::uint64_t seed) {
    trial.longest_step = longest_fair_step(trial.limits);
    return {trial, fleet, convoy, seed};
}

/// Flies until three have docked, and gives the ship that is cleared next.
Caller& fourth_cleared(Traffic& traffic) {
    for (int step = 0; step < 100'000 && traffic.count(Verdict::docked) < 3; ++step) traffic.step();
    return *traffic.cleared();
}

TEST(Queue, TwentyShipsThatArriveTogetherAllDock) {
    for (const Trial& trial : {cobra(), barge()}) {
        for (const bool convoy : {false, true}) {
            Traffic traffic = twenty(trial, convoy, 1);
            traffic.finish();
            EXPECT_EQ(traffic.count(Verdict::docked), fleet);
        }
    }
}

TEST(Queue, TheOthersDockWhenTheClearedShipStallsOrVanishes) {
    for (const Trial& trial : {cobra(), barge()}) {
        for (const auto mishap : {&Caller::stalled, &Caller::gone}) {
            Traffic traffic = twenty(trial, false, 2);
            fourth_cleared(traffic).*mishap = true;
            traffic.finish();
            EXPECT_EQ(traffic.count(Verdict::docked), fleet - 1);
            EXPECT_EQ(traffic.count(Verdict::collided), 0);
        }
    }
}

class Requests : public testing::Test {
protected:
    bool is_cleared(std::uint64_t ship, double now = 0) {
        const ace_input input = trial.input();
        return ace_queue_request(&queue, ship, &input, now) == ACE_CLEARANCE_GRANTED;
    }

    Trial trial = cobra();
    ace_queue queue{};
};

TEST_F(Requests, AreServedInOrderOfArrival) {
    EXPECT_TRUE(is_cleared(7));
    EXPECT_FALSE(is_cleared(3));
    EXPECT_FALSE(is_cleared(5));
    ace_queue_leave(&queue, 7);
    EXPECT_FALSE(is_cleared(5));
    EXPECT_TRUE(is_cleared(3));
}

TEST_F(Requests, PastTheCapacityWaitForAPlace) {
    for (std::uint64_t ship = 0; ship <= ACE_QUEUE_CAPACITY; ++ship) EXPECT_EQ(is_cleared(ship), ship == 0);
    for (std::uint64_t ship = 0; ship < ACE_QUEUE_CAPACITY; ++ship) ace_queue_leave(&queue, ship);
    EXPECT_TRUE(is_cleared(ACE_QUEUE_CAPACITY));
}

TEST_F(Requests, FromFarAwayDoNotHoldUpANearerShip) {
    trial.ship.position = 1000 * trial.ship.position;
    EXPECT_TRUE(is_cleared(1));
    trial = cobra();
    EXPECT_TRUE(is_cleared(2));
}

TEST_F(Requests, FromAShipThatCannotDockTakeNoPlace) {
    EXPECT_FALSE(is_cleared(1, std::nan("")));
    EXPECT_EQ(ace_queue_request(&queue, 1, nullptr, 0), ACE_CLEARANCE_WAIT);
    trial.limits.hull_radius = trial.port.slot_width;
    EXPECT_FALSE(is_cleared(1));
    trial = cobra();
    EXPECT_TRUE(is_cleared(2));
}

}  // namespace
}  // namespace host
