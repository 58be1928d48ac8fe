#include "cockpit/tour.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "cockpit/cockpit.hpp"

namespace dockit::cockpit {
namespace {

/// What a visitor sees of one stop.
struct Visit {
    double seconds = 0;
    bool began_with_station = false;
    std::set<std::string_view> phases;
    Keys pressed;
    std::optional<Moment> end;
};

std::map<std::string_view, Visit> take_tour() {
    Cockpit cockpit(built_in_setup("side"));
    const Session& session = cockpit.session();
    std::map<std::string_view, Visit> visits;
    for (const Stop& stop : tour()) {
        cockpit.key("enter", true);
        cockpit.key("enter", false);
        EXPECT_EQ(session.opened().name, stop.scenario);
        EXPECT_EQ(cockpit.viewpoint(), stop.viewpoint);
        Visit& visit = visits[stop.name];
        visit.began_with_station = session.flight().state().station.has_value();
        for (; !session.paused() && !session.flight().over(); visit.seconds += 0.05) {
            cockpit.update(0.05);
            const Tick tick = session.timeline().last_tick().value_or(Tick{});
            visit.phases.insert(tick.phase.name());
            visit.pressed = visit.pressed | tick.step.faked;
        }
        visit.end = session.timeline().now();
    }
    return visits;
}

TEST(Tour, ShowsWhatItsWordsSayInAboutThreeMinutes) {
    std::map<std::string_view, Visit> visits = take_tour();
    ASSERT_EQ(visits.size(), tour().size());
    const auto result = [&](std::string_view stop) { return visits[stop].end.value().flight.result(); };
    EXPECT_FALSE(result("orbit").last.station);
    EXPECT_TRUE(!visits["station"].began_with_station && result("station").last.station);
    EXPECT_TRUE(visits["keys"].pressed.has(Key::roll_left) || visits["keys"].pressed.has(Key::roll_right));
    EXPECT_THAT(visits["cone"].phases, testing::Contains("to_docking_point"));
    EXPECT_THAT(visits["final"].phases, testing::IsSupersetOf({"centre_roll", "wait_for_slot", "run_in"}));
    EXPECT_EQ(visits["ships"].end.value().logs[1].fate, Fate::docked);
    EXPECT_EQ(result("behind").cause, Cause::back_of_station);
    EXPECT_EQ(result("edge").cause, Cause::slot_not_level);
    EXPECT_EQ(result("cure").outcome, Outcome::docked);
    EXPECT_THAT(visits["you"].phases, testing::ElementsAre("manual"));

    EXPECT_EQ(result("you").cause, Cause::slot_not_level);

    double seconds = 0;
    for (const auto& [name, visit] : visits) seconds += visit.seconds;
    EXPECT_NEAR(seconds, 165, 35);
}

TEST(Tour, ShowsItsWordsUnlessTheShellDoesAndEndsAtTheLastStop) {
    Cockpit cockpit(built_in_setup("side"));
    cockpit.tour_to(tour().size() - 1);
    EXPECT_THAT(cockpit.display().furniture(cockpit.session()).guide.text, testing::HasSubstr("Now you try"));
    cockpit.set_shell({.shows_tour = true});
    EXPECT_EQ(cockpit.display().layout(cockpit.session()).guide.box.width, 0);
    cockpit.key("enter", true);
    EXPECT_FALSE(cockpit.display().stop);
    cockpit.undo();
    EXPECT_EQ(cockpit.session().setup().id, "side");
}

TEST(Tour, ItsLastStopDocksWithRollAlone) {
    Scenario scenario = Session(tour().back().setup()).opened();
    scenario.keys.push_back({.key = Key::roll_left, .from = 200, .to = 216});
    Timeline timeline(scenario);
    timeline.seek(1000);
    EXPECT_EQ(timeline.now().flight.result().outcome, Outcome::docked);
}

TEST(Tour, EscapeOrOneUndoReturnsToTheKeysMomentAndViewFromBefore) {
    for (const char* way_out : {"escape", "u"}) {
        Cockpit cockpit(built_in_setup("side", {.pilot = Pilot::manual}));
        const Session& session = cockpit.session();
        const auto tap = [&](const char* key) {
            cockpit.key(key, true);
            cockpit.update(0.25);
            cockpit.key(key, false);
        };
        for (const char* key : {"s", "2", "k"}) tap(key);
        const Scenario flown = session.timeline().scenario();
        const int position = session.timeline().now().position;
        for (const char* key : {"enter", "enter", "r", "enter", way_out}) tap(key);
        EXPECT_FALSE(cockpit.display().stop);
        EXPECT_EQ(session.timeline().scenario(), flown);
        EXPECT_EQ(session.timeline().now().position, position);
        EXPECT_EQ(cockpit.viewpoint().view, View::rear);
    }
}

}  // namespace
}  // namespace dockit::cockpit
