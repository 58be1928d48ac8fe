/// \file
/// The search for the best tuning, by iterated racing.
///
/// Each generation breeds new tunings from the few best, and races them. After each round of a race the worse half drop
/// out, and the rest fly twice as many flights. So a bad tuning costs a few hundred flights, and only close rivals fly
/// the many that it takes to tell them apart.
///
/// Each round has new starts, which every tuning in it flies. The best fly every round, so they show how hard its
/// starts were, and that luck is taken out of each score. Scores from different rounds can then be compared.
///
/// Failures are rare, so they take far more flights to measure than time does. The search therefore gives them less
/// weight at first, finds a quick pilot cheaply, and then makes it safe.

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "classic/refusal.hpp"
#include "survey/breeder.hpp"
#include "survey/threads.hpp"
#include "survey/tunable.hpp"

namespace dockit {
namespace {

constexpr double ticks_at_usual_effort = 1.2e10;
constexpr double share_for_final = 0.06;  ///< Of the work: at the end, the best fly on alone.
constexpr double first_failure_weight = 0.2;
constexpr double share_to_full_weight = 0.6;
constexpr std::size_t children_in_generation = 44;
constexpr std::size_t best_kept = 4;
constexpr std::uint64_t trial_round = 128;  ///< Flights. It drops only the hopeless.
constexpr std::uint64_t first_round = 512;
constexpr std::uint64_t last_round = 8192;

/// The objective's two parts for the average flight, in ticks.
struct Costs {
    double time = 0;  ///< With the scrapes.
    double failure = 0;

    /// Adds so many times the difference between two others.
    void add(double times, const Costs& plus, const Costs& minus) {
        time += times * (plus.time - minus.time);
        failure += times * (plus.failure - minus.failure);
    }
};

/// What a tuning's flights have cost so far.
struct Score {
    double flights = 0;
    Costs mean;
    Costs squares;  ///< Summed over its flights, for an error bar.
};

class Racer {
public:
    Racer(const Search& search, const SurveyOptions& options,
          const std::function<void(const SearchProgress&)>& on_progress)
        : search_(search),
          options_(options),
          on_progress_(on_progress),
          kept_(changes_of(search.plan)),
          breeder_(search) {
        // A search for fewer than five changes has less to try.
        const auto size = static_cast<double>(std::min<std::size_t>(breeder_.most_changes(), 5));
        budget_ = ticks_at_usual_effort * search.effort * (size + 1) / 6;
    }

    SearchProgress run() {
        if (!breeder_.has_choices()) return progress();
        while (working_until(1 - share_for_final)) race(children());
        while (working_until(1)) race({});
        undo_idle_changes();
        finished_ = !stopped_;
        if (on_progress_) on_progress_(progress());
        return progress();
    }

private:
    [[nodiscard]] bool working_until(double share) const { return !stopped_ && work_ < share * budget_; }

    std::vector<Tuning> children() {
        std::set<Tuning> bred;
        for (std::size_t i = 0; i < 4 * children_in_generation && bred.size() < children_in_generation; ++i)
            bred.insert(breeder_.child_of(best_));
        for (const Tuning& parent : best_) bred.erase(parent);
        return {bred.begin(), bred.end()};
    }

    void race(std::vector<Tuning> rivals) {
        for (std::uint64_t flights = trial_round; flights <= last_round; flights = std::max(first_round, 2 * flights)) {
            if (rivals.empty()) flights = last_round;
            if (!fly_round(rivals, flights)) return;
            const double to_beat = cost(best_.front(), +1);
            std::erase_if(rivals, [&](const Tuning& rival) { return cost(rival, -2) > to_beat; });
            if (flights > trial_round) keep_best(rivals, (rivals.size() + 1) / 2);
        }
        best_.insert(best_.end(), rivals.begin(), rivals.end());
        keep_best(best_, best_kept);
    }

    /// A tuning's average cost, plus so many of its standard errors.
    [[nodiscard]] double cost(const Tuning& tuning, double errors) const {
        const auto& [flights, mean, squares] = scores_.at(tuning);
        const double weight =
            std::min(1.0, first_failure_weight + (1 - first_failure_weight) * work_ / budget_ / share_to_full_weight);
        // One more failure than was seen keeps a short run with none from looking sure.
        const double failure_squares =
            squares.failure + search_.objective.failure_cost * search_.objective.failure_cost;
        const double error = std::sqrt(squares.time + weight * weight * failure_squares) / flights;
        return mean.time + weight * mean.failure + errors * error +
               Search::cost_of_change * static_cast<double>(tuning.size());
    }

    /// Best first. It is wary of those that have flown little.
    void keep_best(std::vector<Tuning>& field, std::size_t count) const {
        std::stable_sort(field.begin(), field.end(),
                         [&](const Tuning& a, const Tuning& b) { return cost(a, 0.5) < cost(b, 0.5); });
        field.resize(std::min(count, field.size()));
    }

    /// Flies each tuning from the same new starts. The tallies mean nothing if it was stopped.
    std::vector<Tally> fly(std::span<const Tuning> field, std::uint64_t flights) {
        std::vector<Tally> tallies(field.size());
        share_out(field.size(), threads_for(options_.threads), [&](std::size_t i) {
            tallies[i] = survey(with_only(search_.plan, in_full(field[i])), {next_start_, flights},
                                {.threads = 1, .target = options_.target, .should_stop = options_.should_stop});
        });
        next_start_ += flights;
        for (const Tally& tally : tallies) {
            stopped_ = stopped_ || tally.flights < flights;
            flights_ += tally.flights;
            work_ += work_of(tally);
        }
        return tallies;
    }

    /// Flies and scores the best and their rivals. Gives false if it was stopped.
    bool fly_round(std::span<const Tuning> rivals, std::uint64_t flights) {
        std::vector<Tuning> field = best_;
        field.insert(field.end(), rivals.begin(), rivals.end());
        const std::vector<Tally> tallies = fly(field, flights);
        if (stopped_) return false;

        Costs luck;
        for (std::size_t i = 0; i < best_.size() && !scores_.empty(); ++i)
            luck.add(1 / static_cast<double>(best_.size()), costs_of(tallies[i]), scores_.at(best_[i]).mean);
        for (std::size_t i = 0; i < field.size(); ++i) add(scores_[field[i]], tallies[i], luck);
        if (on_progress_) on_progress_(progress());
        return true;
    }

    [[nodiscard]] Costs costs_of(const Tally& tally) const {
        Objective forgiving = search_.objective;
        forgiving.failure_cost = 0;
        const double time = forgiving.cost(tally);
        return {time, search_.objective.cost(tally) - time};
    }

    void add(Score& score, const Tally& tally, const Costs& luck) const {
        const auto squares = [](std::uint64_t count, double cost) { return static_cast<double>(count) * cost * cost; };
        Costs fair;
        fair.add(1, costs_of(tally), luck);
        score.flights += static_cast<double>(tally.flights);
        score.mean.add(static_cast<double>(tally.flights) / score.flights, fair, score.mean);
        for (const auto& [ticks, count] : tally.docking_ticks) score.squares.time += squares(count, ticks);
        score.squares.time += squares(tally.scraped, search_.objective.scrape_cost);
        score.squares.failure += squares(tally.failed(), search_.objective.failure_cost);
    }

    /// Takes out of the best tuning each change that alters none of a round's flights.
    void undo_idle_changes() {
        Tuning& best = best_.front();
        for (const Setting setting : Tuning(best)) {
            Tuning without = best;
            without.erase(setting.constant->name);
            const std::vector<Tally> tallies = fly(std::array{best, without}, last_round / 2);
            if (!stopped_ && tallies[0] == tallies[1]) best = without;
        }
    }

    /// In ticks. Making a start takes about as long as 100, and lanes stand idle while the last long flight ends.
    [[nodiscard]] double work_of(const Tally& tally) const {
        const int longest =
            tally.count(Outcome::timeout) > 0 ? search_.plan.max_ticks : tally.percentile(100).value_or(0);
        return static_cast<double>(tally.ticks + 100 * tally.flights) + 16.0 * longest;
    }

    [[nodiscard]] Tuning in_full(Tuning changes) const {
        changes.merge(kept_);
        return changes;
    }

    [[nodiscard]] SearchProgress progress() const {
        return {finished_ ? 1 : std::min(0.99, work_ / budget_), flights_, scores_.size(), in_full(best_.front()),
                stopped_};
    }

    const Search& search_;
    const SurveyOptions& options_;
    const std::function<void(const SearchProgress&)>& on_progress_;
    Tuning kept_;  ///< The plan's own changes.
    Breeder breeder_;
    std::vector<Tuning> best_ = {Tuning()};
    std::map<Tuning, Score> scores_;
    double budget_ = 0;
    double work_ = 0;
    std::uint64_t next_start_ = first_search_flight;
    std::uint64_t flights_ = 0;
    bool stopped_ = false;
    bool finished_ = false;
};

}  // namespace

double Objective::cost(const Tally& tally) const {
    if (tally.flights == 0) return 0;
    const auto real = [](std::uint64_t count) { return static_cast<double>(count); };
    return (real(tally.ticks) + failure_cost * real(tally.failed()) + scrape_cost * real(tally.scraped) +
            hull_cost * real(tally.count(Outcome::docked) - tally.through_slot)) /
           real(tally.flights);
}

void validate(const Search& search) {
    require_tunable(search.plan);
    require_within("failure_cost", search.objective.failure_cost, 0, Objective::most_cost);
    require_within("scrape_cost", search.objective.scrape_cost, 0, Objective::most_cost);
    require_within("hull_cost", search.objective.hull_cost, 0, Objective::most_cost);
    require_within("effort", search.effort, Search::least_effort, Search::most_effort);
    require_within("changes", search.changes.value_or(0), 0, static_cast<double>(constants().size()));
    if (search.pokes_only) pokes(*search.plan.game, changes_of(search.plan));
}

SearchProgress tune(const Search& search, const SurveyOptions& options,
                    const std::function<void(const SearchProgress&)>& on_progress) {
    validate(search);
    return Racer(search, options, on_progress).run();
}

}  // namespace dockit
