#include "cockpit/session.hpp"

#include <gtest/gtest.h>

#include "dockit/format.hpp"

namespace dockit::cockpit {
namespace {

void run(Session& session, double seconds, int frames_per_second = 60) {
    for (int frame = 0; frame < seconds * frames_per_second; ++frame) session.update(1.0 / frames_per_second);
}

int position(const Session& session) { return session.timeline().now().position; }

TEST(Session, RunsAtTheOriginalsPaceAtAnyFrameRate) {
    for (const int frames_per_second : {10, 60, 144}) {
        Session session(built_in_scenario("approach"));
        run(session, 11, frames_per_second);
        EXPECT_NEAR(position(session) - 1 + session.fraction(), 11 * ticks_per_second, 1e-6);
    }
}

TEST(Session, WarpsUpTo256Times) {
    Session session(built_in_scenario("arrival"));
    session.set_warp(1000);
    run(session, 1);
    EXPECT_NEAR(position(session), 256 * ticks_per_second, 1);
    session.press(Key::dive);
    EXPECT_EQ(session.warp(), 1);
}

TEST(Session, StaysPausedUntilThePlayerTakesOver) {
    Session session(built_in_scenario("front"));
    session.seek(40);
    run(session, 1);
    EXPECT_EQ(position(session), 40);
    session.press(Key::cancel);
    run(session, 1);
    EXPECT_EQ(session.timeline().scenario().keys, (std::vector<KeyPress>{{Key::cancel, 40, 41}}));
    EXPECT_EQ(session.pilot(), Pilot::manual);
}

TEST(Session, HandsOverBetweenAllThreePilots) {
    Session session(built_in_scenario("front"));
    const auto pilot_soon = [&] {
        run(session, 0.3);
        return session.pilot();
    };
    session.engage_ace();
    EXPECT_EQ(pilot_soon(), Pilot::ace);
    EXPECT_EQ(session.ghost(), Pilot::classic);
    session.press(Key::dock);
    EXPECT_EQ(pilot_soon(), Pilot::classic);
    EXPECT_EQ(session.ghost(), Pilot::ace);
    session.engage_ace();
    EXPECT_EQ(pilot_soon(), Pilot::ace);
    session.press(Key::cancel);
    EXPECT_EQ(pilot_soon(), Pilot::manual);
    session.press(Key::dock);
    EXPECT_EQ(pilot_soon(), Pilot::classic);
}

TEST(Session, ACommandIsNotLostBehindASteeringKey) {
    Session session(built_in_scenario("front"));
    session.press(Key::cancel);
    run(session, 0.3);
    session.press(Key::climb);
    session.press(Key::dock);
    session.update(0.3, {Key::climb});
    EXPECT_EQ(session.pilot(), Pilot::classic);
}

TEST(Session, AFlyingKeyLeavesTheComputerToBeSwitchedOnInTheZone) {
    for (const char* game : {"cassette", "nes"}) {
        Session session(built_in_scenario("approach", {.game = find_game(game)}));
        session.press(Key::faster);
        run(session, 1);
        EXPECT_EQ(session.pilot(), Pilot::classic);
        session.foresee_all();
        EXPECT_EQ(session.timeline().furthest().flight.result().outcome, Outcome::docked) << game;
        session.press(Key::cancel);
        run(session, 1);
        EXPECT_EQ(session.pilot(), Pilot::manual);
    }
}

TEST(Session, AHeldKeyDoesNotHideThePendingDock) {
    Session session(built_in_scenario("front", {.game = find_game("cassette")}));
    session.update(0.2, {Key::climb});
    EXPECT_EQ(session.flight().result().outcome, Outcome::docked);
}

TEST(Session, AScrubEndsTheWarp) {
    Session session(built_in_scenario("side"));
    session.set_warp(64);
    session.seek(10);
    EXPECT_EQ(session.warp(), 1);
}

TEST(Session, RetryKeepsThePilotThatThePlayerChose) {
    Session session(built_in_setup("side"));
    const auto pilot_after_retry = [&] {
        run(session, 0.5);
        session.retry();
        EXPECT_EQ(session.opened(), session.setup().make(session.setup().changes));
        return session.pilot();
    };
    EXPECT_EQ(pilot_after_retry(), Pilot::classic);
    session.press(Key::cancel);
    EXPECT_EQ(pilot_after_retry(), Pilot::manual);
    session.press(Key::dock);
    EXPECT_EQ(pilot_after_retry(), Pilot::manual);
    session.engage_ace();
    EXPECT_EQ(pilot_after_retry(), Pilot::ace);
}

TEST(Session, UndoBringsBackWhateverDroppedAFlight) {
    const std::vector<std::function<void(Session&)>> drops{
        [](Session& session) { session.retry(); },
        [](Session& session) { session.open(built_in_setup("behind", {.game = find_game("nes")})); },
        [](Session& session) { session.press(Key::faster); }, [](Session& session) { session.engage_ace(); }};
    for (const auto& drop : drops) {
        Session session(built_in_setup("front", {.pilot = Pilot::manual}));
        run(session, 2);
        session.update(1, {Key::roll_left});
        EXPECT_FALSE(session.can_undo());
        const Scenario flown = session.timeline().scenario();
        session.seek(5);
        drop(session);
        run(session, 1);
        const Scenario instead = session.timeline().scenario();
        ASSERT_NE(instead, flown);

        session.undo();
        EXPECT_EQ(session.timeline().scenario(), flown);
        EXPECT_EQ(session.setup().id, "front");
        EXPECT_EQ(position(session), 5);
        EXPECT_TRUE(session.paused());
        session.redo();
        EXPECT_EQ(session.timeline().scenario(), instead);
    }
}

TEST(Session, ManySmallChangesDoNotPushOutAFlightThatWasFlownByHand) {
    Session session(built_in_setup("front"));
    session.update(1, {Key::dive});
    const Scenario flown = session.timeline().scenario();
    for (int change = 0; change < 100; ++change) session.open(built_in_setup("side"));
    while (session.can_undo()) session.undo();
    EXPECT_EQ(session.timeline().scenario(), flown);
}

TEST(Session, KeepsItsFlightIfAnotherCannotBeOpened) {
    Session session(built_in_setup("side"));
    EXPECT_ANY_THROW(session.open(built_in_setup("traffic", {.game = find_game("cassette")})));
    EXPECT_EQ(session.opened(), built_in_scenario("side"));
    EXPECT_FALSE(session.can_undo());
}

TEST(Session, TheEndingsRivalUsesEachGamesComputer) {
    Session session(built_in_scenario("arrival", {.game = find_game("nes"), .pilot = Pilot::ace}));
    session.foresee_all();
    EXPECT_EQ(session.rival(Pilot::classic).furthest().flight.result().outcome, Outcome::docked);
}

TEST(Session, RetryForgetsThePlayersMoves) {
    const Scenario scenario = built_in_scenario("front");
    Session session(scenario);
    session.press(Key::climb);
    run(session, 1);
    session.retry();
    EXPECT_EQ(position(session), 0);
    EXPECT_EQ(session.timeline().scenario(), scenario);
}

TEST(Session, BothRivalsDockFromAStartFlownByHandInEveryGame) {
    for (const Rules& game : games()) {
        Scenario scenario = built_in_scenario("front", {.game = &game, .pilot = Pilot::manual});
        scenario.start.player.autopilot = false;
        Session session(scenario);
        session.foresee_all();
        for (const Pilot pilot : {Pilot::classic, Pilot::ace}) {
            EXPECT_EQ(session.rival(pilot).furthest().flight.result().outcome, Outcome::docked) << game.name;
        }
    }
}

TEST(Session, KeepsTheGhostAtTheSameTick) {
    Session session(built_in_scenario("side"));
    run(session, 2);
    EXPECT_EQ(session.rival(session.ghost()).now().position, position(session));
    session.seek(5);
    EXPECT_EQ(session.rival(session.ghost()).now().position, 5);
}

}  // namespace
}  // namespace dockit::cockpit
