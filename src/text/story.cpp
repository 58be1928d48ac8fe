#include "dockit/story.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dockit/population.hpp"
#include "text/stretches.hpp"
#include "text/traffic.hpp"

namespace dockit {
namespace {

using namespace text;

constexpr std::size_t timeline_lines = 16;
constexpr std::size_t fewest_stretches = 6;
constexpr int most_told_of_a_kind = 2;

enum class Happening : std::uint8_t { entry, exit, handover, scrape, jump, stand_off };
constexpr auto happening_plurals =
    std::to_array<std::string_view>({"entries into the safe zone", "exits from it", "changes of pilot",
                                     "runs of scrapes", "runs of jumps", "stand-offs"});

struct Line {
    int tick;
    std::string text;
};

std::string_view who(Pilot pilot, bool autopilot) {
    if (pilot == Pilot::ace) return "ace";
    return autopilot ? "the docking computer" : "the player";
}

/// Any pilot but the classic one begins by cancelling the autopilot.
std::string_view who_starts(const Flight& flight) {
    return who(flight.pilot(), flight.pilot() == Pilot::classic && flight.state().player.autopilot);
}

std::string station_bearing(const State& state) {
    return fmt::format("{}, {:.0f}° off the slot's axis", in_words(whereabouts(state)), origin_of(state).angle);
}

std::string opening(const Scenario& scenario, const Flight& flight) {
    const State& start = flight.state();
    return fmt::format("{}{} ({})\nStarts {}, at speed {}, flown by {}.\n",
                       scenario.name.empty() ? "" : printable(scenario.name) + ": ", scenario.game->title,
                       scenario.game->name,
                       start.station ? "in the safe zone, " + station_bearing(start)
                                     : "outside the safe zone, " + in_words(whereabouts(start)),
                       start.player.speed, who_starts(flight));
}

std::string closing(const Flight& flight, const Tick& last) {
    const Result& result = flight.result();
    return fmt::format("Outcome: {} after {} ({}): {}.\n", outcome_words(result.outcome), game_time(result.ticks),
                       counted(result.ticks, "tick"), ending(flight, last));
}

/// The stretches of a flight, and what happened between them.
class Timeline {
public:
    explicit Timeline(const Flight& flight) : place_(whereabouts(flight.state())), flier_(who_starts(flight)) {}

    /// Takes a completed tick, and the flight as it left it.
    void add(const Tick& tick, const Flight& flight) {
        stretches_.add(tick.number, tick.phase, place_, end_of_stretch(tick, flight.state()));
        place_ = whereabouts(flight.state());
        add_zone_changes(tick, flight.state());
        add_mishaps(tick);
        add_handover(tick, flight);
        add_stand_off(tick, flight);
    }

    std::string lines() {
        const std::size_t room = timeline_lines - std::min(events_.size(), timeline_lines - fewest_stretches);
        std::vector<Line> lines;
        for (const Stretch& stretch : stretches_.folded(room)) lines.push_back({stretch.first_tick, in_words(stretch)});
        lines.insert(lines.end(), events_.begin(), events_.end());
        std::stable_sort(lines.begin(), lines.end(), [](const Line& a, const Line& b) { return a.tick < b.tick; });

        std::string text = lines.empty() ? "" : fmt::format("{:>8} {:>10}\n", "tick", "time");
        for (const auto& [tick, words] : lines) {
            text += fmt::format("{:>8} {:>10}  {}\n", grouped(tick), game_time(tick), words);
        }
        return text + untold();
    }

private:
    /// Measured from the same thing as the tick's start, though the station may have come or gone.
    [[nodiscard]] Whereabouts end_of_stretch(const Tick& tick, const State& state) const {
        if (tick.step.station_dropped) return place_;
        return tick.step.station_appeared ? Whereabouts{false, altitude(state)} : whereabouts(state);
    }

    /// Tells the first few of each kind, and counts the rest.
    template <class Words>
    void note(Happening kind, const Tick& tick, Words words) {
        if (++counts_[static_cast<std::size_t>(kind)] > most_told_of_a_kind) return;
        events_.push_back({tick.number, words()});
        if (kind != Happening::scrape && kind != Happening::stand_off) stretches_.end_chapter();
    }

    void add_zone_changes(const Tick& tick, const State& state) {
        if (tick.step.station_dropped) {
            note(Happening::exit, tick, [] { return "leaves the safe zone: the station is out of range, and goes"; });
        }
        if (tick.step.station_appeared) {
            note(Happening::entry, tick, [&] {
                return fmt::format("enters the safe zone at an altitude of {}, {}", grouped(altitude(state)),
                                   station_bearing(state));
            });
        }
    }

    void add_mishaps(const Tick& tick) {
        const bool scraped = tick.step.contact && tick.step.contact->scraped;
        if (scraped && !was_scraping_) {
            note(Happening::scrape, tick,
                 [&] { return fmt::format("scrapes the station at speed {}", tick.step.contact->speed); });
        }
        if (tick.step.jumped && !was_jumping_) note(Happening::jump, tick, [] { return "jumps"; });
        was_scraping_ = scraped;
        was_jumping_ = tick.step.jumped;
    }

    void add_handover(const Tick& tick, const Flight& flight) {
        const std::string_view flier = who(tick.pilot, flight.state().player.autopilot);
        if (flier != flier_) note(Happening::handover, tick, [&] { return fmt::format("{} takes over", flier); });
        flier_ = flier;
    }

    void add_stand_off(const Tick& tick, const Flight& flight) {
        const ace_status status = tick.pilot == Pilot::ace ? flight.ace().status() : ACE_STATUS_OK;
        if (status != ACE_STATUS_OK && status != ace_status_) {
            note(Happening::stand_off, tick,
                 [&] { return fmt::format("ace stands off: {}", ace_status_description(status)); });
        }
        ace_status_ = status;
    }

    [[nodiscard]] std::string untold() const {
        std::vector<std::string> totals;
        for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
            if (counts_[kind] > most_told_of_a_kind) {
                totals.push_back(fmt::format("{} {}", grouped(counts_[kind]), happening_plurals[kind]));
            }
        }
        return totals.empty() ? "" : fmt::format("In all there were {}.\n", fmt::join(totals, ", "));
    }

    Stretches stretches_;
    std::vector<Line> events_;
    std::array<int, happening_plurals.size()> counts_{};
    Whereabouts place_;
    std::string_view flier_;
    ace_status ace_status_ = ACE_STATUS_OK;
    bool was_scraping_ = false;
    bool was_jumping_ = false;
};

}  // namespace

std::string story(const Scenario& scenario) {
    Flight flight(scenario);
    const std::string first_lines = opening(scenario, flight);
    Timeline timeline(flight);
    Traffic traffic(flight.state());
    Tick last;
    while (!flight.over()) {
        last = flight.advance();
        traffic.add(last);
        if (last.step.outcome == Outcome::flying) timeline.add(last, flight);
    }
    return first_lines + timeline.lines() + traffic.lines(flight.result()) + closing(flight, last);
}

}  // namespace dockit
