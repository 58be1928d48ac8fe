#include "objective.hpp"

#include <array>
#include <cmath>

#include "autopilot/worlds.hpp"
#include "dockit/ace_pilot.hpp"
#include "dockit/population.hpp"
#include "dockit/step.hpp"
#include "flight/verdict.hpp"

namespace {

using namespace dockit;

constexpr int elite_flights = 160;
constexpr int host_flights = 4;

void fly_in_elite(Score& sum, std::uint64_t index) {
    constexpr int most_ticks = 600;
    // The games differ for ace in their controls and their docking test. These cover each kind.
    constexpr std::array names = {"disc", "disc", "disc", "disc", "c64", "cassette", "apple", "nes"};
    const Rules& rules = *find_game(names.at(index % names.size()));
    const bool close = index % 3 != 0;
    const Plan plan = {.population = close ? Population::close : Population::near,
                       .seed = 1,
                       .game = &rules,
                       .pilot = Pilot::ace,
                       .distance = close ? Range{600, 2'000} : Range{2'000, 8'000}};
    State state = draw(plan, index).start;
    AceLaw law;
    int ticks = 0;
    bool missed = false;
    Outcome outcome = Outcome::flying;
    for (; outcome == Outcome::flying && ticks < most_ticks; ++ticks) {
        missed = missed || strays(state);
        const Step tick = step(state, law.decide(state, rules), rules);
        missed = missed || (tick.contact && tick.contact->scraped);
        outcome = tick.outcome;
    }
    sum.elite_ticks += ticks;
    sum.elite_misses += missed || outcome != Outcome::docked ? 1 : 0;
}

void fly_in_host(Score& sum, std::uint64_t seed) {
    using namespace host;
    Trial trial = rough_trial(seed);
    trial.obstacles.clear();
    trial.shortest_step = trial.longest_step =
        std::max(trial.longest_step, std::min(1.0 / 40, longest_fair_step(trial.limits)));
    const Vec way = trial.ship.position - trial.port.position;
    trial.ship.position = trial.port.position + 15 * trial.port.keep_out_radius / length(way) * way;
    give_room(trial);
    const Ending ending = run(trial);
    sum.host_log_time += std::log(ending.seconds);
    sum.host_failures += ending.verdict != Verdict::docked ? 1 : 0;
}

}  // namespace

Score score(std::uint64_t first, int batches) {
    Score sum;
    const int in_elite = batches * elite_flights;
    const int in_host = batches * host_flights;
    for (int i = 0; i < in_elite; ++i) fly_in_elite(sum, first * elite_flights + i);
    for (int i = 0; i < in_host; ++i) fly_in_host(sum, first * host_flights + i);
    return {sum.elite_ticks / in_elite, sum.elite_misses / in_elite, sum.host_log_time / in_host,
            sum.host_failures / in_host};
}
