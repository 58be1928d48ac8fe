#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "plot_file.hpp"
#include "progress_bar.hpp"
#include "replay.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "survey_files.hpp"
#include "survey_speed.hpp"
#include "text/labels.hpp"
#include "text/tuning.hpp"
#include "text/workshop.hpp"

namespace dockit::cli {
namespace {

struct SurveyFlags {
    Plan plan;
    Overrides overrides;
    std::vector<const Rules*> games;
    std::vector<Pilot> pilots;
    std::vector<Variation> variations;
    std::uint64_t first_flight = 0;
    std::optional<std::uint64_t> flights;
    SurveyOptions speed;
    bool json = false;
    bool pokes = false;
    SurveyPaths paths;

    [[nodiscard]] FlightRange flight_range() const {
        return {first_flight,
                flights.value_or(variations.empty() ? default_flights : default_sweep_flights(variations.size()))};
    }
};

/// One for each game and pilot, in the order given and without repeats. For a sweep, one for each value.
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
            if (std::ranges::none_of(surveys, same)) surveys.push_back({plan, options.flight_range(), {}});
        }
    }
    if (options.variations.empty()) return surveys;

    if (surveys.size() > 1) throw std::invalid_argument("--vary takes one game and one pilot");
    if (!options.paths.report.empty()) throw std::invalid_argument("--vary makes no --report; use --plot");
    if (options.pokes) throw std::invalid_argument("--pokes is for one tuning, so give it --set in place of --vary");
    surveys.clear();
    for (const Plan& varied : sweep(plan, options.variations)) surveys.push_back({varied, options.flight_range(), {}});
    return surveys;
}

void fly_surveys(std::span<SurveyRecord> surveys, const SurveyFlags& options, SurveyFiles& files) {
    const std::uint64_t each = options.flight_range().count;
    const ProgressBar bar(each * surveys.size());
    SurveyOptions how = options.speed;
    how.should_stop = catch_interrupt();
    for (std::size_t i = 0; i < surveys.size() && !how.should_stop(); ++i) {
        if (files.want_rows()) how.on_rows = [&](std::span<const Row> rows) { files.add(i, rows); };
        if (bar.visible()) {
            how.on_progress = [&](const Tally& so_far) {
                bar.show(i * each + so_far.flights, text::pilot_label(surveys[i].plan));
            };
        }
        surveys[i].tally = survey(surveys[i].plan, surveys[i].asked, how);
    }
}

int run_survey(const SurveyFlags& options) {
    const bool output_is_taken = options.paths.use_standard_output();
    if (options.json && output_is_taken)
        throw std::invalid_argument("--json needs standard output to itself; name a file, not -");
    std::vector<SurveyRecord> surveys = surveys_asked_for(options);
    std::string bytes;
    for (const SurveyRecord& survey : surveys) {
        if (options.pokes) bytes = '\n' + text::pokes_text(*survey.plan.game, changes_of(survey.plan));
    }
    SurveyFiles files(options.paths, surveys, options.variations);
    fly_surveys(surveys, options, files);
    files.finish();
    if (options.json) {
        for (const SurveyRecord& survey : surveys)
            fmt::print("{}\n", text::survey_json(survey, replay_command, options.pokes));
    } else {
        fmt::print(output_is_taken ? stderr : stdout, "{}{}",
                   options.variations.empty() ? text::survey_text(surveys, replay_command)
                                              : text::sweep_text(options.variations, surveys),
                   bytes);
    }
    return any_partial(surveys) ? exit_interrupted : exit_ok;
}

/// NAME, NAME=LOW..HIGH or NAME=LOW..HIGH/STEP.
Value variation(std::vector<Variation>& variations) {
    const auto store = [&variations](std::string_view text) {
        const std::size_t equals = text.find('=');
        std::optional<Range> range;
        std::optional<int> step;
        if (equals != std::string_view::npos) {
            const std::string_view values = text.substr(equals + 1);
            const std::size_t slash = values.find('/');
            range = parse_range(values.substr(0, slash));
            if (slash != std::string_view::npos) step = parse_whole(values.substr(slash + 1), 0, 255);
        }
        variations.emplace_back(text.substr(0, equals), range, step);
    };
    return {store, {constant_names().begin(), constant_names().end()}};
}

void add_what_to_fly(Command& command, SurveyFlags& options) {
    command.group("What to fly");
    command.option("--flights", "N", fmt::format("How many, for each game and pilot: {} by default", default_flights),
                   whole(options.flights, 1, most_flights));
    command.option("--first-flight", "N", "The first one's number, to fly a survey in parts: 0 by default",
                   whole(options.first_flight, 0, most_flights));
    add_population_options(command, options.plan);
    command.option("--game", "GAME,...", "Versions of Elite, or all: disc by default", game_list(options.games),
                   Count::any);
    command.option("--pilot", "PILOT,...", "Who flies: the game's own computer by default", pilot_list(options.pilots),
                   Count::any);
    add_limit_options(command, options.overrides);
    command.option("--vary", "NAME=LOW..HIGH",
                   fmt::format("Fly each value of a constant, or every Nth with /N after it. Give two for a map. Each "
                               "value flies {} flights by default, or {} in a map",
                               default_sweep_flights(1), default_sweep_flights(2)),
                   variation(options.variations), Count::any);
}

}  // namespace

void add_survey(Command& dockit) {
    Command command = dockit.subcommand(
        "survey", "Fly many random approaches, and count how they end",
        {{"dockit survey --flights 1e6 --report survey.html", "A million approaches, with maps of where they fail"},
         {"dockit survey --angle 135..180", "Only those that start behind the station"},
         {"dockit survey --game disc,c64,nes --json", "Three games, a line of JSON each"},
         {"dockit survey --pilot classic,ace --plot crashes.png", "Both pilots' crash maps, side by side"},
         {"dockit survey --vary docking_point=4..40 --plot sweep.png", "What moving the docking point does"}});
    auto options = std::make_shared<SurveyFlags>();
    add_what_to_fly(command, *options);

    command.group("Results");
    command.flag("--json", options->json, "Print a line of JSON for each game, pilot or value, in place of the table");
    command.flag("--pokes", options->pokes, "Also print the bytes that give the disc version the tuning of --set");
    command.option("--csv", "FILE", "Write a row for each flight; - is standard output", path(options->paths.csv));
    command.option("--report", "FILE", "Write a web page with the table, maps and charts", path(options->paths.report));
    add_plot_option(command, options->paths.plot, "the crash maps, or the sweep");
    add_force_option(command, options->paths.force);

    add_speed_options(command, options->speed);
    command.action([options] { return run_survey(*options); });
}

}  // namespace dockit::cli
