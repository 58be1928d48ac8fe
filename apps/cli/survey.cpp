#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <memory>

#include "plot_file.hpp"
#include "progress_bar.hpp"
#include "replay.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "survey_files.hpp"
#include "text/labels.hpp"

namespace dockit::cli {
namespace {

constexpr int exit_interrupted = 128 + SIGINT;
constexpr int most_threads = 1024;

std::atomic<bool> interrupted = false;

struct SurveyFlags {
    Plan plan;
    Overrides overrides;
    std::vector<const Rules*> games;
    std::vector<Pilot> pilots;
    FlightRange flights{0, default_flights};
    int threads = 0;
    std::string_view target;
    bool json = false;
    SurveyPaths paths;
};

/// One for each game and pilot, in the order given and without repeats.
std::vector<SurveyRecord> surveys_asked_for(const SurveyFlags& options) {
    Plan plan = options.plan;
    options.overrides.apply(plan);
    std::vector<SurveyRecord> surveys;
    for (const Rules* game : options.games.empty() ? std::vector{options.plan.game} : options.games) {
        for (const Pilot pilot : options.pilots.empty() ? std::vector{options.plan.pilot} : options.pilots) {
            plan.game = game;
            plan.pilot = pilot;
            validate(plan);
            const auto same = [&](const SurveyRecord& survey) { return survey.plan == plan; };
            if (std::ranges::none_of(surveys, same)) surveys.push_back({plan, options.flights, {}});
        }
    }
    return surveys;
}

void fly_surveys(std::span<SurveyRecord> surveys, const SurveyFlags& options, SurveyFiles& files) {
    const ProgressBar bar(options.flights.count * surveys.size());
    std::signal(SIGINT, [](int) { interrupted = true; });
    for (std::size_t i = 0; i < surveys.size() && !interrupted; ++i) {
        SurveyOptions how{
            .threads = options.threads, .target = options.target, .should_stop = [] { return interrupted.load(); }};
        if (files.want_rows()) how.on_rows = [&](std::span<const Row> rows) { files.add(i, rows); };
        if (bar.visible()) {
            how.on_progress = [&](const Tally& so_far) {
                bar.show(i * options.flights.count + so_far.flights, text::pilot_label(surveys[i].plan));
            };
        }
        surveys[i].tally = survey(surveys[i].plan, options.flights, how);
    }
}

int run_survey(const SurveyFlags& options) {
    const bool output_is_taken = options.paths.use_standard_output();
    if (options.json && output_is_taken)
        throw std::invalid_argument("--json needs standard output to itself; name a file, not -");
    std::vector<SurveyRecord> surveys = surveys_asked_for(options);
    SurveyFiles files(options.paths, surveys);
    fly_surveys(surveys, options, files);
    files.finish();
    if (options.json) {
        for (const SurveyRecord& survey : surveys) fmt::print("{}\n", text::survey_json(survey, replay_command));
    } else {
        fmt::print(output_is_taken ? stderr : stdout, "{}", text::survey_text(surveys, replay_command));
    }
    return any_partial(surveys) ? exit_interrupted : exit_ok;
}

Value simd_target(std::string_view& target) {
    const auto targets = simd_targets();
    return {[&target, targets](const std::string& text) { target = targets[choose(text, targets, "target")]; },
            targets};
}

void add_what_to_fly(Command& command, SurveyFlags& options) {
    command.group("What to fly");
    command.option("--flights", "N", fmt::format("How many, for each game and pilot: {} by default", default_flights),
                   whole(options.flights.count, 1, most_flights));
    command.option("--first-flight", "N", "The first one's number, to fly a survey in parts: 0 by default",
                   whole(options.flights.first, 0, most_flights));
    add_population_options(command, options.plan);
    command.option("--game", "GAME,...", "Versions of Elite, or all: disc by default", game_list(options.games),
                   Count::any);
    command.option("--pilot", "PILOT,...", "Who flies: the game's own computer by default", pilot_list(options.pilots),
                   Count::any);
    add_limit_options(command, options.overrides);
}

}  // namespace

void add_survey(Command& dockit) {
    Command command = dockit.subcommand(
        "survey", "Fly many random approaches, and count how they end",
        {{"dockit survey --flights 1e6 --report survey.html", "A million approaches, with maps of where they fail"},
         {"dockit survey --angle 135..180", "Only those that start behind the station"},
         {"dockit survey --game disc,c64,nes --json", "Three games, a line of JSON each"},
         {"dockit survey --pilot classic,ace --plot crashes.png", "Both pilots' crash maps, side by side"}});
    auto options = std::make_shared<SurveyFlags>();
    add_what_to_fly(command, *options);

    command.group("Results");
    command.flag("--json", options->json, "Print a line of JSON for each game and pilot, in place of the table");
    command.option("--csv", "FILE", "Write a row for each flight; - is standard output", path(options->paths.csv));
    command.option("--report", "FILE", "Write a web page with the table, maps and charts", path(options->paths.report));
    add_plot_option(command, options->paths.plot, "the crash maps");
    add_force_option(command, options->paths.force);

    command.group("Speed, which never changes the results");
    command.option("--threads", "N", "How many: one for each core by default",
                   whole(options->threads, 0, most_threads));
    command.option("--target", "NAME", "The SIMD instruction set: the best by default", simd_target(options->target));
    command.action([options] { return run_survey(*options); });
}

}  // namespace dockit::cli
