// Measures ace's record: flies COUNT trials of one kind, from the seed FIRST on, and names each that fails.
#include <algorithm>
#include <cstdio>
#include <map>
#include <string>

#include "ace_elite/hard_starts.hpp"
#include "arguments.hpp"
#include "autopilot/cases.hpp"
#include "autopilot/float_traffic.hpp"

namespace {

using namespace dockit;

/// How many trials ended each way.
class Tally {
public:
    void count(const std::string& ending) { ++counts_[ending]; }
    void fail(const std::string& ending, std::uint64_t seed) {
        std::printf("seed %s: %s\n", std::to_string(seed).c_str(), ending.c_str());
        count(ending);
    }
    void note(bool good, const std::string& ending, std::uint64_t seed) { good ? count(ending) : fail(ending, seed); }
    void print() const {
        for (const auto& [ending, count] : counts_) std::printf("%9d  %s\n", count, ending.c_str());
    }

private:
    std::map<std::string, int> counts_;
};

void note(Tally& tally, const std::string& prefix, host::Verdict verdict, std::uint64_t seed) {
    const bool docked = verdict == host::Verdict::docked;
    tally.note(docked,
               prefix + (docked                               ? "docked"
                         : verdict == host::Verdict::collided ? "collided"
                                                              : "timed out"),
               seed);
}

template <host::Trial (*make)(std::uint64_t)>
void fly_ship(Tally& tally, std::uint64_t seed) {
    host::Trial trial = make(seed);
    note(tally, trial.flaws.hitch > 0 ? "with hitches: " : "", host::run(trial).verdict, seed);
}

void fly_cases(Tally& tally, std::uint64_t seed) {
    for (const host::Case& which : host::cases())
        note(tally, std::string(which.name) + ": ", host::run(which, seed).verdict, seed);
}

void fly_queue(Tally& tally, std::uint64_t seed) {
    host::Trial trial = host::random_trial(seed);
    trial.longest_step = host::longest_fair_step(trial.limits);
    host::Traffic traffic(trial, 20, seed % 2 == 1, seed);
    traffic.finish();
    for (const host::Caller& caller : traffic.callers) note(tally, "", caller.verdict, seed);
}

std::string ending_of(const Result& result) {
    return result.outcome == Outcome::docked ? "docked" : "failed (" + std::string(name(result.cause)) + ")";
}

/// A failure is ace's own if the station and the planet's surface were over 800 away, or if letting go would dock.
void hand_over(Tally& tally, std::uint64_t seed) {
    const Flight flight = interrupted_flight(seed);
    const Result result = finished_by(Pilot::ace, flight);
    const State& state = flight.state();
    const bool near_station = state.station && distance_to(*state.station) <= 800;
    const bool near_planet = distance_to(state.planet) <= 25'900 + 800;
    const std::string where = near_station  ? "within 800 of the station: "
                              : near_planet ? "within 800 of the planet: "
                                            : "further out: ";
    if (result.outcome == Outcome::docked) return tally.count(where + "docked");
    if (finished_by(Pilot::manual, flight).outcome == Outcome::docked)
        return tally.fail(where + "failed where letting go docks", seed);
    tally.note(near_station || near_planet, where + ending_of(result), seed);
}

void fly_in_traffic(Tally& tally, std::uint64_t seed) {
    const Watched watched = watch(among_traffic(seed));
    const bool untouched = watched.ships_rammed + watched.result.scrapes == 0;
    tally.note(watched.result.outcome == Outcome::docked && untouched,
               ending_of(watched.result) + (untouched ? "" : " after a collision"), seed);
    if (watched.stations_dropped > 0) tally.count("(of those, gave up a blocked station for a new one)");
}

void start_low(Tally& tally, std::uint64_t seed) {
    const Scenario scenario = low_start(seed);
    const Result result = fly(scenario);
    if (result.outcome == Outcome::docked) return tally.count("docked");
    const bool rival_docks = scenario.game->computer == Computer::flies_anywhere &&
                             fly(flown_by(scenario, Pilot::classic)).outcome == Outcome::docked;
    tally.note(!rival_docks, ending_of(result) + (rival_docks ? " where the game's computer docks" : ""), seed);
}

}  // namespace

int main(int argc, char** argv) {
    const std::map<std::string_view, void (*)(Tally&, std::uint64_t)> kinds = {
        {"ships", fly_ship<host::random_trial>},
        {"rough", fly_ship<host::rough_trial>},
        {"keys", fly_ship<host::keyed_trial>},
        {"slipping", fly_ship<host::slipping_trial>},
        {"cases", fly_cases},
        {"queues", fly_queue},
        {"handovers", hand_over},
        {"traffic", fly_in_traffic},
        {"low", start_low}};
    std::uint64_t count = 0;
    std::uint64_t first = 0;
    if (argc != 4 || !kinds.contains(argv[1]) || !read_number(argv[2], count) || !read_number(argv[3], first)) {
        std::fputs("usage: ace_trials ships|rough|keys|slipping|cases|queues|handovers|traffic|low COUNT FIRST\n",
                   stderr);
        return 2;
    }
    Tally tally;
    for (std::uint64_t seed = first; seed < first + count; ++seed) kinds.at(argv[1])(tally, seed);
    tally.print();
}
