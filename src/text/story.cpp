#include "dockit/story.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "dockit/population.hpp"
#include "scenario/starts.hpp"
#include "text/lost_bit.hpp"
#include "text/stretches.hpp"
#include "text/traffic.hpp"

namespace dockit {
namespace {

using namespace text;

constexpr std::size_t timeline_lines = 16;
constexpr std::size_t fewest_stretches = 6;

enum class Happening : std::uint8_t { entry, exit, handover, scrape, jump, stand_off, crawl, wrap };
constexpr auto happening_plurals = std::to_array<std::string_view>(
    {"entries into the safe zone", "exits from it", "changes of pilot", "runs of scrapes", "runs of jumps",
     "stand-offs", "crawls", "wraps of the planet's position"});

/// How many events of a kind get a line; later ones are only counted. A reader must know who is flying, so changes of
/// pilot get more.
constexpr int most_told(Happening kind) { return kind == Happening::handover ? 16 : 2; }

struct Line {
    int tick;
    std::string text;
    bool leads = false;  ///< It comes before a stretch that begins on the same tick.
};

std::string_view who(Pilot pilot, bool autopilot, std::string_view policy) {
    if (pilot == Pilot::ace) return "ace";
    if (autopilot) return "the docking computer";
    return policy.empty() ? "the player" : policy;
}

/// Any pilot but the classic one begins by cancelling the autopilot.
std::string_view who_starts(const Flight& flight, std::string_view policy) {
    return who(flight.pilot(), flight.pilot() == Pilot::classic && flight.state().player.autopilot, policy);
}

std::string station_bearing(const State& state) {
    return fmt::format("{}, {:.0f}° off the slot's axis", in_words(whereabouts(state)), origin_of(state).angle);
}

/// Whose phase it is. On the tick that takes over from the computer, the computer still steers.
Pilot steerer(FlightPhase phase) {
    if (phase.index() >= FlightPhase::classic_count) return Pilot::ace;
    return phase == Phase::manual ? Pilot::manual : Pilot::classic;
}

std::string opening(const Scenario& scenario, const Flight& flight, std::string_view policy) {
    const State& start = flight.state();
    std::string manner;
    if (flight.pilot() == Pilot::ace && scenario.recorded_ticks > 0) manner = ", from its recorded keys";
    if (flight.pilot() != Pilot::ace && !start.player.autopilot &&
        std::any_of(scenario.keys.begin(), scenario.keys.end(), docks_in_zone))
        manner = start.station ? ", who presses C at once" : ", who presses C on reaching the safe zone";
    if (flight.pilot() != Pilot::classic && start.player.autopilot)
        manner += ", after one tick of the docking computer";
    std::string lines = fmt::format("{}{} ({})\nStarts {}, at speed {}, flown by {}{}.\n",
                                    scenario.name.empty() ? "" : printable(scenario.name) + ": ", scenario.game->title,
                                    scenario.game->name,
                                    start.station ? "in the safe zone, " + station_bearing(start)
                                                  : "outside the safe zone, " + in_words(whereabouts(start)),
                                    start.player.speed, who_starts(flight, policy), manner);
    if (scenario.approach_cone) {
        lines += fmt::format("The approach cone is {:.1f}°, the nearest to {}° that the game's arithmetic can hold.\n",
                             cone_degrees(flight.rules()), *scenario.approach_cone);
    }
    std::vector<std::string> changes;
    for (const auto [constant, value] : Tuning::between(*scenario.game, scenario.tuning.applied_to(*scenario.game)))
        changes.push_back(fmt::format("{} is {}, not {}", constant->name, value, scenario.game->*constant->field));
    if (!changes.empty()) lines += fmt::format("The docking computer is tuned: {}.\n", fmt::join(changes, "; "));
    return lines;
}

std::string closing(const Flight& flight, const Tick& last) {
    const Result& result = flight.result();
    return fmt::format("Outcome: {} after {} ({}): {}.\n", outcome_words(result.outcome), game_time(result.ticks),
                       counted(result.ticks, "tick"), ending(flight, last));
}

/// The stretches of a flight, and what happened between them.
class Timeline {
public:
    Timeline(const Flight& flight, std::string_view policy)
        : policy_(policy), place_(whereabouts(flight.state())), flier_(who_starts(flight, policy)) {}

    /// Takes a completed tick, and the flight as it left it.
    void add(const Tick& tick, const Flight& flight) {
        has_new_steerer_ = std::exchange(steerer_, steerer(tick.phase)) != steerer(tick.phase);
        if (has_new_steerer_ && is_told(Happening::handover)) stretches_.end_chapter();
        const Whereabouts now = whereabouts(flight.state());
        stretches_.add(tick.number, activity_of(tick), place_, end_of_stretch(tick, flight, now));
        place_ = now;
        add_zone_changes(tick, flight.state());
        add_mishaps(tick);
        add_handover(tick, flight);
        add_stand_off(tick, flight);
        add_quirks(tick, flight);
    }

    std::string lines(Outcome outcome) {
        const std::size_t room = timeline_lines - std::min(events_.size(), timeline_lines - fewest_stretches);
        std::vector<Line> lines;
        for (const Stretch& stretch : stretches_.folded(room, is_crash(outcome)))
            lines.push_back({stretch.first_tick, in_words(stretch, policy_.empty())});
        lines.insert(lines.end(), events_.begin(), events_.end());
        std::stable_sort(lines.begin(), lines.end(), [](const Line& a, const Line& b) {
            return std::pair(a.tick, !a.leads) < std::pair(b.tick, !b.leads);
        });

        std::string text = lines.empty() ? "" : fmt::format("{:>8} {:>10}\n", "tick", "time");
        for (const auto& [tick, words, leads] : lines) {
            text += fmt::format("{:>8} {:>10}  {}\n", grouped(tick), game_time(tick), words);
        }
        return text + untold();
    }

private:
    /// Where the tick ended, measured as its start was: from the station or from the planet, even if the station came
    /// or went on this tick.
    [[nodiscard]] Whereabouts end_of_stretch(const Tick& tick, const Flight& flight, const Whereabouts& now) const {
        if (tick.step.station_dropped || flight.planet_wrapped_on() == tick.number) return place_;
        return tick.step.station_appeared ? Whereabouts{false, altitude(flight.state())} : now;
    }

    /// Whether all of this kind so far have been told.
    [[nodiscard]] bool is_told(Happening kind) const {
        return counts_[static_cast<std::size_t>(kind)] <= most_told(kind);
    }

    /// Tells the first few of each kind, and counts the rest.
    template <class Words>
    void note(Happening kind, const Tick& tick, Words words) {
        ++counts_[static_cast<std::size_t>(kind)];
        if (!is_told(kind)) return;
        const bool leads = kind == Happening::handover && tick.number > 0 && has_new_steerer_;
        events_.push_back({tick.number, std::string(words()), leads});
        if (kind == Happening::entry || kind == Happening::exit || kind == Happening::jump || kind == Happening::wrap)
            stretches_.end_chapter();
    }

    void add_quirks(const Tick& tick, const Flight& flight) {
        if (tick.step.decision && crawl_.add(flight.state(), flight.rules())) {
            Tick first = tick;
            first.number -= crawl_.age();
            note(Happening::crawl, first, [] { return fmt::format("the ship is crawling: {}", lost_bit_words); });
        }
        if (flight.planet_wrapped_on() == tick.number) note(Happening::wrap, tick, [] { return planet_wrap_words; });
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
        const std::string_view flier = who(tick.pilot, flight.state().player.autopilot, policy_);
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
            if (!is_told(static_cast<Happening>(kind))) {
                totals.push_back(fmt::format("{} {}", grouped(counts_[kind]), happening_plurals[kind]));
            }
        }
        return totals.empty() ? "" : fmt::format("In all there were {}.\n", fmt::join(totals, ", "));
    }

    Stretches stretches_;
    std::vector<Line> events_;
    std::array<int, happening_plurals.size()> counts_{};
    std::string_view policy_;
    Whereabouts place_;
    std::string_view flier_;
    Pilot steerer_ = Pilot::classic;
    bool has_new_steerer_ = false;
    CrawlWatch crawl_;
    ace_status ace_status_ = ACE_STATUS_OK;
    bool was_scraping_ = false;
    bool was_jumping_ = false;
};

}  // namespace

std::string story(const Scenario& scenario, std::string_view policy) {
    const std::string safe_policy = printable(policy);
    Flight flight(scenario);
    const std::string first_lines = opening(scenario, flight, safe_policy);
    Timeline timeline(flight, safe_policy);
    Traffic traffic(flight.state());
    Tick last;
    while (!flight.over()) {
        last = flight.advance();
        traffic.add(last, flight.state());
        if (last.step.outcome == Outcome::flying) timeline.add(last, flight);
    }
    return first_lines + timeline.lines(flight.result().outcome) + traffic.lines(flight.result()) +
           closing(flight, last);
}

}  // namespace dockit
