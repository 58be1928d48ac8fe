/// \file
/// The search for the best tuning, by iterated racing.
///
/// Each generation breeds new tunings from the few best, and races them all on the same starts. After each round of a
/// race the worse half drop out, and the rest fly twice as many flights. So a bad tuning costs a few hundred flights,
/// and only close rivals fly the many that it takes to tell them apart. No tuning flies a start twice.

#include <algorithm>
#include <cmath>
#include <map>

#include "classic/refusal.hpp"
#include "survey/breeder.hpp"
#include "survey/threads.hpp"
#include "survey/tunable.hpp"

namespace dockit {
namespace {

constexpr double ticks_at_usual_effort = 1.2e10;
constexpr double share_for_final = 0.15;  ///< Of the work: the last race, among the best alone.
constexpr std::size_t children_in_generation = 48;
constexpr std::size_t best_kept = 4;
constexpr std::uint64_t first_round = 128;    ///< Flights. It drops only the hopeless.
constexpr std::uint64_t second_round = 1024;  ///< From here on, each round halves the field.
constexpr std::uint64_t flights_in_piece = 8192;

/// What a tuning's flights have cost so far.
struct Score {
    std::uint64_t flights = 0;
    double sum = 0;
    double sum_of_squares = 0;

    void add(const Tally& tally, const Objective& objective) {
        const auto squares = [](std::uint64_t count, double cost) { return static_cast<double>(count) * cost * cost; };
        flights += tally.flights;
        sum += objective.cost(tally) * static_cast<double>(tally.flights);
        // Near enough for an error bar: it takes a flight's time and its penalty to be unrelated.
        for (const auto& [ticks, count] : tally.docking_ticks) sum_of_squares += squares(count, ticks);
        sum_of_squares +=
            squares(tally.failed(), objective.failure_cost) + squares(tally.scraped, objective.scrape_cost);
    }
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
        while (working_until(1 - share_for_final)) {
            race(with_children());
            // The best fly on, so that one that was only lucky loses its place.
            fly_more(best_, flights_in_piece);
            rank(best_);
        }
        while (working_until(1)) {
            fly_more(best_, flights_in_piece);
            rank(best_);
        }
        return progress();
    }

private:
    [[nodiscard]] bool working_until(double share) const { return !stopped_ && work_ < share * budget_; }

    std::vector<Tuning> with_children() {
        std::vector<Tuning> field = best_;
        for (std::size_t i = 0; i < 4 * children_in_generation && field.size() < children_in_generation; ++i) {
            const Tuning child = breeder_.child_of(best_);
            if (std::find(field.begin(), field.end(), child) == field.end()) field.push_back(child);
        }
        return field;
    }

    void race(std::vector<Tuning> field) {
        for (std::uint64_t flights = first_round; !stopped_; flights = std::max(second_round, 2 * flights)) {
            fly(field, [&](std::uint64_t /*flown*/) { return flights; });
            if (stopped_) return;
            rank(field);
            const double to_beat = cost(field.front(), +1);
            std::erase_if(field, [&](const Tuning& tuning) { return cost(tuning, -2) > to_beat; });
            if (flights > first_round) field.resize(std::min(field.size(), std::max(best_kept, field.size() / 2)));
            if (field.size() <= best_kept) break;
        }
        best_ = field;
    }

    /// A tuning's average cost, plus so many of its standard errors.
    [[nodiscard]] double cost(const Tuning& tuning, double errors) const {
        const Score& score = scores_.at(tuning);
        const auto flights = static_cast<double>(score.flights);
        // One more failure than was seen keeps a short run with none from looking sure.
        const double squares = score.sum_of_squares + search_.objective.failure_cost * search_.objective.failure_cost;
        return (score.sum + errors * std::sqrt(squares)) / flights +
               Search::cost_of_change * static_cast<double>(tuning.size());
    }

    /// Best first, and wary of those that have flown little.
    void rank(std::vector<Tuning>& field) const {
        if (stopped_) return;
        std::stable_sort(field.begin(), field.end(),
                         [&](const Tuning& a, const Tuning& b) { return cost(a, 0.5) < cost(b, 0.5); });
    }

    void fly_more(std::span<const Tuning> field, std::uint64_t flights) {
        fly(field, [&](std::uint64_t flown) { return flown + flights; });
    }

    /// Flies each tuning until it has flown the number that `goal` gives, from the number that it has flown so far.
    void fly(std::span<const Tuning> field, const std::function<std::uint64_t(std::uint64_t)>& goal) {
        struct Piece {
            const Tuning* tuning;
            FlightRange flights;
            Tally tally = {};
        };
        std::vector<Piece> pieces;
        for (const Tuning& tuning : field) {
            const std::uint64_t flown = scores_[tuning].flights;
            for (std::uint64_t next = flown; next < goal(flown); next += flights_in_piece)
                pieces.push_back(
                    {&tuning, {first_search_flight + next, std::min(flights_in_piece, goal(flown) - next)}});
        }
        share_out(pieces.size(), threads_for(options_.threads), [&](std::size_t i) {
            pieces[i].tally = survey(with_only(search_.plan, in_full(*pieces[i].tuning)), pieces[i].flights,
                                     {.threads = 1, .target = options_.target, .should_stop = options_.should_stop});
        });
        for (const auto& [tuning, flights, tally] : pieces) {
            stopped_ = stopped_ || tally.flights < flights.count;
            scores_[*tuning].add(tally, search_.objective);
            flights_ += tally.flights;
            work_ += work_of(tally);
        }
        if (on_progress_) on_progress_(progress());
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
        return {std::min(1.0, work_ / budget_), flights_, scores_.size(), in_full(best_.front()), stopped_};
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
    std::uint64_t flights_ = 0;
    bool stopped_ = false;
};

}  // namespace

double Objective::cost(const Tally& tally) const {
    if (tally.flights == 0) return 0;
    const auto real = [](std::uint64_t count) { return static_cast<double>(count); };
    return (real(tally.ticks) + failure_cost * real(tally.failed()) + scrape_cost * real(tally.scraped)) /
           real(tally.flights);
}

void validate(const Search& search) {
    require_tunable(search.plan);
    require_within("failure_cost", search.objective.failure_cost, 0, Objective::most_cost);
    require_within("scrape_cost", search.objective.scrape_cost, 0, Objective::most_cost);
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
