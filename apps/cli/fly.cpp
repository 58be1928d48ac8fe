#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <exception>

#include "dockit/story.hpp"
#include "outputs.hpp"
#include "plots/plots.hpp"
#include "selection.hpp"
#include "subcommands.hpp"

namespace dockit::cli {
namespace {

// Runs of scenarios start short, so that a short file still uses every core, and grow, since the lanes stand idle while
// the last long flights of each run end.
constexpr std::size_t first_run_size = 64;
constexpr std::size_t max_run_size = 4096;
constexpr int max_runs_at_once = 16;  // Holds memory down. One thread reads, and cannot feed more than this.

using Run = std::vector<Scenario>;

/// Cuts a stream of scenarios into runs. It holds an error back until the scenarios before it have been given out.
class Runs {
public:
    explicit Runs(std::function<std::optional<Scenario>()> next_scenario) : next_scenario_(std::move(next_scenario)) {}

    [[nodiscard]] bool done() const { return done_; }

    Run next() {
        Run run;
        try {
            for (std::size_t entries = 0; !done_ && run.size() < size_ && entries < max_script_entries;) {
                auto scenario = next_scenario_();
                done_ = !scenario;
                if (done_) break;
                entries += scenario->keys.size() + scenario->handovers.size();
                run.push_back(std::move(*scenario));
            }
        } catch (const std::invalid_argument&) {
            error_ = std::current_exception();
            done_ = true;
        }
        size_ = std::min(size_ + size_ / 2, max_run_size);
        return run;
    }

    void throw_held_error() const {
        if (error_) std::rethrow_exception(error_);
    }

private:
    std::function<std::optional<Scenario>()> next_scenario_;
    std::size_t size_ = first_run_size;
    bool done_ = false;
    std::exception_ptr error_;
};

std::string results(const Run& run) {
    const std::vector<Result> flown = fly(run);
    std::string text;
    for (std::size_t i = 0; i < run.size(); ++i) text += to_json(flown[i], run[i].name) + '\n';
    return text;
}

std::string stories(const Run& run) {
    std::string text;
    for (const Scenario& scenario : run) text.append(text.empty() ? "" : "\n").append(story(scenario));
    return text;
}

/// Reads and prints in order, and flies on every core.
void report(Runs& runs, bool json, OutputFile* trace) {
    const auto read = [&](tbb::flow_control& flow) {
        if (runs.done()) flow.stop();
        Run run = runs.next();
        if (trace != nullptr) {
            for (const Scenario& scenario : run) write_trace(scenario, *trace);
        }
        return run;
    };
    const auto describe = [&](const Run& run) {
        if (trace != nullptr && trace->is_standard_output()) return std::string();
        return json ? results(run) : stories(run);
    };
    OutputFile output("-");
    bool is_first = true;
    const auto print = [&](const std::string& text) {
        if (!json && !is_first && !text.empty()) output.write("\n");
        output.write(text);
        is_first = false;
    };
    tbb::parallel_pipeline(std::min(tbb::this_task_arena::max_concurrency() + 2, max_runs_at_once),
                           tbb::make_filter<void, Run>(tbb::filter_mode::serial_in_order, read) &
                               tbb::make_filter<Run, std::string>(tbb::filter_mode::parallel, describe) &
                               tbb::make_filter<std::string, void>(tbb::filter_mode::serial_in_order, print));
    runs.throw_held_error();
}

}  // namespace

int run_fly(Command& command) {
    command.examples(
        {{"dockit fly behind", "Fly a built-in scenario"},
         {"dockit fly --distance 3000 --off-axis 170 --pilot ace", "Start at a place, with our own autopilot"},
         {"dockit fly --game nes --trace nes.jsonl", "Also write the state after every tick"},
         {"dockit fly many.jsonl.gz --json", "Print a line of results for each scenario in a file"},
         {"dockit fly --population near --seed 1 --flight 17", "Replay one flight of a survey"}});
    bool json = false;
    std::string trace_path, plot_path;
    command.flag("--json", json, "Print each result as a line of JSON, in place of the story");
    command.option("--trace", "FILE", "Write every tick as JSON Lines; - is standard output", path(trace_path));
    add_plot_option(command, plot_path, "the path, distance and speed of one flight");
    Outputs outputs(command);
    Selection selection(command, Count::any);
    command.parse();

    OutputFile* plot = outputs.open_plot(plot_path, selection.files());
    OutputFile* trace = outputs.open(trace_path, FileKind::trace, selection.files());
    if (json && trace != nullptr && trace->is_standard_output())
        throw std::invalid_argument("--json and --trace cannot both write to standard output");
    std::optional<Scenario> drawn;  // It is handed on, since standard input cannot be read twice.
    if (plot != nullptr) draw(*plot, plots::flight_plot(drawn.emplace(selection.only())));
    Runs runs([&] { return drawn ? std::exchange(drawn, std::nullopt) : selection.next(); });
    report(runs, json, trace);
    outputs.commit();
    return exit_ok;
}

}  // namespace dockit::cli
