#include <gmock/gmock.h>

#include "cockpit/cockpit.hpp"
#include "cockpit/ending.hpp"

namespace dockit::cockpit {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Player : Cockpit {
    explicit Player(const Scenario& scenario) : Cockpit(scenario, {.width = 1200, .height = 760}) {}
    Player(std::string_view name, const Overrides& changes) : Player(built_in_scenario(name, changes)) {}

    void tap(std::string_view name) {
        key(name, true);
        key(name, false);
    }
    void wait(double seconds) {
        for (int frame = 0; frame < seconds * 4; ++frame) update(0.25);
    }
    bool is_offered(Action action) const {
        const std::vector<Button> buttons = display().layout(session()).buttons;
        return std::ranges::any_of(buttons, [&](const Button& b) { return b.offered && b.action == action; });
    }
};

constexpr Pilot manual = Pilot::manual;

TEST(Coach, OpensBySayingWhatThisIs) {
    for (const Pilot pilot : {Pilot::classic, Pilot::ace, manual}) {
        EXPECT_THAT(Player("approach", {.pilot = pilot}).advice(), AllOf(HasSubstr("Elite"), HasSubstr("station")));
    }
}

TEST(Coach, SaysWhatThisIsOnTheFirstFlightOnly) {
    Player player("approach", {});
    player.open(built_in_setup("side"));
    player.wait(1);
    EXPECT_THAT(player.advice(), HasSubstr("Elite"));
    player.change({.tuning = {{"speed_cap", 30}}});
    EXPECT_THAT(player.advice(), Not(HasSubstr("Elite")));
}

TEST(Coach, AnEndingSaysWhenTheComputerWasTuned) {
    for (const bool tuned : {false, true}) {
        Player player("behind", {.tuning = tuned ? Tuning{{"avoid_station", 1}} : Tuning{}});
        player.seek(max_ticks_limit);
        EXPECT_EQ(ending_reason(player.session()).find("tuned") != std::string::npos, tuned);
    }
}

TEST(Coach, OffersANextStepAtEveryEnding) {
    for (const BuiltIn& built_in : built_ins()) {
        for (const Pilot pilot : {Pilot::classic, Pilot::ace, manual}) {
            Player player(built_in.name, {.pilot = pilot, .max_ticks = 3000});
            player.seek(max_ticks_limit);
            EXPECT_GT(player.advice().size(), 40U) << built_in.name;
            EXPECT_TRUE(player.is_offered(Action::cancel) || player.is_offered(Action::retry)) << built_in.name;
        }
    }
}

TEST(Coach, TheEndingsOffersStartAgainWithThatPilot) {
    Player player("behind", {});
    player.seek(max_ticks_limit);
    player.tap("a");
    player.seek(max_ticks_limit);
    EXPECT_EQ(player.session().flight().result().outcome, Outcome::docked);
    player.tap("p");
    EXPECT_EQ(player.session().pilot(), manual);
    EXPECT_EQ(player.session().timeline().now().position, 0);
}

TEST(Coach, SaysWhereTheStationIsAfterAMissAndNeverToPressC) {
    Player player("front", {.pilot = manual});
    player.key("s", true);
    player.wait(0.25);
    player.key("s", false);
    player.wait(5);
    EXPECT_THAT(player.advice(), HasSubstr("station is above you: climb"));
    for (int second = 0; second < 40; ++second) {
        player.wait(1);
        ASSERT_THAT(player.advice(), Not(HasSubstr("computer")));
        ASSERT_FALSE(player.is_offered(Action::dock));
    }
    EXPECT_THAT(player.advice(), HasSubstr("station is behind you"));
    EXPECT_TRUE(player.is_offered(Action::retry));
}

TEST(Coach, SaysWhatToDoDifferentlyAfterACrashOrAScrape) {
    Player behind("behind", {.pilot = manual});
    behind.seek(max_ticks_limit);
    EXPECT_THAT(behind.advice(), HasSubstr("side that faces the planet"));

    Player slow(scenario_at({.distance = 400, .off_axis = 40, .speed = 4}, {.pilot = manual}));
    while (slow.session().flight().result().scrapes == 0 && !slow.session().flight().over()) slow.update(0.05);
    EXPECT_THAT(slow.advice(), AllOf(HasSubstr("scraped"), HasSubstr("Come in straight")));
}

TEST(Coach, NamesTheLostBitAndOffersAWayOut) {
    Player player("approach", {.pilot = manual});
    player.seek(772);  // A few seconds after the S lights.
    player.tap("c");
    player.wait(30);
    int seconds_told = 0;
    for (int second = 0; second < 100; ++second) {
        player.wait(1);
        seconds_told += player.advice().find("lost bit") != std::string::npos ? 1 : 0;
    }
    EXPECT_GT(seconds_told, 95);
    EXPECT_TRUE(player.is_offered(Action::more_warp) && player.is_offered(Action::ace));
    player.tap("a");
    player.wait(1);
    EXPECT_THAT(player.advice(), Not(HasSubstr("lost bit")));
}

TEST(Coach, SaysWhyAKeyWasRefusedAndLeavesTheFlightAlone) {
    const auto refusal = [](Player player, std::string_view key) {
        const Scenario before = player.session().timeline().scenario();
        player.key(key, true);
        player.wait(1);
        EXPECT_EQ(player.session().timeline().scenario(), before);
        return player.advice();
    };
    EXPECT_THAT(refusal({"front", {}}, "j"), HasSubstr("none in the safe zone"));
    EXPECT_THAT(refusal({"approach", {}}, "j"), HasSubstr("planet is too close"));
    for (const char* game : {"cassette", "nes"}) {
        EXPECT_THAT(refusal({"approach", {.game = find_game(game)}}, "c"), HasSubstr("switched on for you"));
        EXPECT_THAT(refusal({"approach", {.game = find_game(game), .pilot = manual}}, "c"), HasSubstr("until the S"));
    }
    Player far("arrival", {});
    far.tap("j");
    far.wait(1);
    EXPECT_EQ(far.session().timeline().moves_end(), 1);
}

TEST(Coach, OffersUndoWhenAKeyDropsTheRestOfTheFlight) {
    Player player("side", {});
    player.seek(300);
    player.seek(100);
    player.tap("space");
    player.wait(1);
    EXPECT_THAT(player.advice(), HasSubstr("dropped"));
    EXPECT_TRUE(player.is_offered(Action::undo));
    player.tap("u");
    EXPECT_EQ(player.session().timeline().moves_end(), 0);
}

}  // namespace
}  // namespace dockit::cockpit
