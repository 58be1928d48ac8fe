/// \file
/// A survey is cut into chunks, which threads fly as they come free and which are added up in order.

#include "dockit/survey.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <limits>
#include <stdexcept>

#ifdef DOCKIT_THREADS
#include <tbb/parallel_pipeline.h>
#endif

#include "fleet/fleet.hpp"
#include "survey/tallier.hpp"
#include "survey/threads.hpp"

namespace dockit {
namespace {

struct Chunk {
    Tally tally;
    std::vector<Row> rows;
    bool whole = false;
};

class Surveyor {
public:
    Surveyor(const Plan& plan, FlightRange flights, const SurveyOptions& options, int threads)
        : plan_(plan), options_(options), threads_(threads), left_(flights) {}

    /// The next flights to fly, or none.
    ///
    /// A chunk ends with its lanes idle around the longest flight, so chunks are as large as memory and the progress
    /// reports allow, and shrink only so that the threads finish together.
    FlightRange next() {
        constexpr std::uint64_t rows_in_memory = 500'000;
        const bool on_lanes = plan_.pilot == Pilot::classic;
        const std::uint64_t smallest = on_lanes ? 1024 : 16;
        const std::uint64_t ticks_in_chunk = on_lanes ? 100'000'000 : 1'000'000;

        const std::uint64_t mean = mean_ticks_;
        // The flights that are left are shared evenly, so that no short chunk comes last.
        const std::uint64_t chunks_left = mean == 0 ? left_.count : left_.count / (ticks_in_chunk / mean + 1);
        const std::uint64_t by_time = left_.count / std::max<std::uint64_t>(chunks_left, 1);
        const std::uint64_t by_share = threads_ == 1 ? left_.count : left_.count / chunks_at_once();
        const std::uint64_t size = std::max(smallest, std::min({by_time, by_share, rows_in_memory / chunks_at_once()}));

        const FlightRange range = {left_.first, broken_ ? 0 : std::min(size, left_.count)};
        left_ = {left_.first + range.count, left_.count - range.count};
        return range;
    }

    [[nodiscard]] Chunk fly(FlightRange range) const {
        Chunk chunk;
        Tallier tallier;
        if (options_.on_rows) chunk.rows.resize(range.count);
        const auto scenario = [&](std::size_t i) {
            Scenario drawn = draw(plan_, range.first + i);
            if (options_.on_rows) chunk.rows[i].origin = origin_of(drawn.start);
            return drawn;
        };
        const auto finished = [&](std::size_t i, const Result& result) {
            tallier.add(range.first + i, result);
            if (options_.on_rows) chunk.rows[i] = row_of(range.first + i, chunk.rows[i].origin, result);
        };
        const Rules rules = draw(plan_, range.first).rules();
        const Detail detail = starts_by_station(plan_) ? Detail::outcomes_in_zone : Detail::outcomes;
        chunk.whole =
            fly_fleet({static_cast<std::size_t>(range.count), scenario, finished, options_.should_stop, detail}, rules,
                      options_.target);
        chunk.tally = tallier.total();
        return chunk;
    }

    void add(const Chunk& chunk) {
        if (!chunk.whole) abandon();
        if (broken_) return;
        total_ += chunk.tally;
        mean_ticks_ = total_.ticks / total_.flights + 1;
        if (options_.on_rows) options_.on_rows(chunk.rows);
        if (options_.on_progress) options_.on_progress(total_);
    }

    void abandon() { broken_ = true; }

    [[nodiscard]] std::size_t chunks_at_once() const { return 2 * static_cast<std::size_t>(threads_); }
    [[nodiscard]] const Tally& total() const { return total_; }

private:
    const Plan& plan_;
    const SurveyOptions& options_;
    int threads_;
    FlightRange left_;
    Tally total_;
    std::atomic<std::uint64_t> mean_ticks_ = 0;
    std::atomic<bool> broken_ = false;  ///< A chunk was stopped, so no later one counts.
};

#ifdef DOCKIT_THREADS
Tally survey_on_threads(const Plan& plan, FlightRange flights, const SurveyOptions& options, int threads) {
    Surveyor surveyor(plan, flights, options, threads);
    const auto cut = [&](tbb::flow_control& control) {
        const FlightRange range = surveyor.next();
        if (range.count == 0) control.stop();
        return range;
    };
    const auto fly = [&](FlightRange range) { return surveyor.fly(range); };
    // A pipeline that an exception cancels leaks its chunks, so a callback's exception waits until it has drained.
    std::exception_ptr failure;
    const auto add = [&](const Chunk& chunk) {
        try {
            surveyor.add(chunk);
        } catch (...) {
            failure = std::current_exception();
            surveyor.abandon();
        }
    };
    tbb::task_arena(threads).execute([&] {
        using enum tbb::filter_mode;
        tbb::parallel_pipeline(surveyor.chunks_at_once(), tbb::make_filter<void, FlightRange>(serial_in_order, cut) &
                                                              tbb::make_filter<FlightRange, Chunk>(parallel, fly) &
                                                              tbb::make_filter<Chunk, void>(serial_in_order, add));
    });
    if (failure) std::rethrow_exception(failure);
    return surveyor.total();
}
#endif

}  // namespace

Row row_of(std::uint64_t flight, const Origin& origin, const Result& result) {
    return {flight, origin, result.outcome, result.cause, result.through_slot, result.ticks, result.scrapes};
}

Tally survey(const Plan& plan, FlightRange flights, const SurveyOptions& options) {
    validate(plan);
    [[maybe_unused]] const int threads = threads_for(options.threads);
    if (flights.count > std::numeric_limits<std::uint64_t>::max() - flights.first)
        throw std::invalid_argument("flights are numbered below 2^64 - 1");
#ifdef DOCKIT_THREADS
    if (threads > 1) return survey_on_threads(plan, flights, options, threads);
#endif
    Surveyor surveyor(plan, flights, options, 1);
    for (FlightRange range = surveyor.next(); range.count > 0; range = surveyor.next())
        surveyor.add(surveyor.fly(range));
    return surveyor.total();
}

}  // namespace dockit
