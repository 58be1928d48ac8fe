#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "outputs.hpp"
#include "plots/plots.hpp"
#include "progress_bar.hpp"
#include "replay.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "survey/approach_map.hpp"
#include "survey_speed.hpp"
#include "text/labels.hpp"
#include "text/tuning.hpp"
#include "text/workshop.hpp"

namespace dockit::cli {
namespace {

struct WhatToFly {
    Plan plan;
    Overrides overrides;
    std::vector<const Rules*> games;
    std::vector<Pilot> pilots;
    std::vector<Variation> variations;
    std::uint64_t first_flight = 0;
    std::optional<std::uint64_t> flights;

    [[nodiscard]] FlightRange flight_range() const {
        return {first_flight,
                flights.value_or(variations.empty() ? default_flights : default_sweep_flights(variations.size()))};
    }
};

/// One for each game and pilot, in the order given and without repeats. For a sweep, one for each value.
std::vector<SurveyRecord> surveys_asked_for(const WhatToFly& options) {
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
    surveys.clear();
    for (const Plan& varied : sweep(plan, options.variations)) surveys.push_back({varied, options.flight_range(), {}});
    return surveys;
}

/// Each flight also goes into `csv` if there is one, and into its survey's map if there are maps.
void fly_surveys(std::span<SurveyRecord> surveys, SurveyOptions how, OutputFile* csv, std::span<ApproachMap> maps) {
    const std::uint64_t each = surveys.front().asked.count;
    const ProgressBar bar;
    how.should_stop = catch_interrupt();
    if (csv != nullptr) csv->write(text::csv_header(surveys.front().plan));
    for (std::size_t i = 0; i < surveys.size() && !how.should_stop(); ++i) {
        if (csv != nullptr || !maps.empty()) {
            how.on_rows = [&](std::span<const Row> rows) {
                if (csv != nullptr) csv->write(text::csv_rows(surveys[i].plan, rows));
                if (!maps.empty()) maps[i].add(rows);
            };
        }
        if (bar.visible()) {
            how.on_progress = [&](const Tally& so_far) {
                const std::uint64_t flown = i * each + so_far.flights;
                bar.show(text::share_of(flown, each * surveys.size()), flown, text::pilot_label(surveys[i].plan));
            };
        }
        surveys[i].tally = survey(surveys[i].plan, surveys[i].asked, how);
    }
}

/// LOW..HIGH, LOW..HIGH/STEP or one value.
std::vector<int> values_of(std::string_view constant, std::string_view text) {
    const std::size_t slash = text.find('/');
    std::optional<int> step;
    if (slash != std::string_view::npos) step = parse_whole(text.substr(slash + 1), 0, 255);
    return Variation(constant, parse_range(text.substr(0, slash)), step).values;
}

/// NAME for its whole range, or NAME=VALUES with commas between several.
Value variation(std::vector<Variation>& variations) {
    const auto store = [&variations](const std::string& text) {
        const std::size_t equals = text.find('=');
        Variation& added = variations.emplace_back(text.substr(0, equals));
        if (equals == std::string::npos) return;
        std::set<int> values;
        for (const std::string& part : between_commas(text.substr(equals + 1))) {
            for (const int value : values_of(added.constant->name, part)) values.insert(value);
        }
        added.values.assign(values.begin(), values.end());
    };
    return {store, {constant_names().begin(), constant_names().end()}};
}

void add_what_to_fly(Command& command, WhatToFly& options) {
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
                   fmt::format("Fly each value of a constant, every Nth with /N after it, or a list such as 8,12,24. "
                               "Give two for a map. Each "
                               "value flies {} flights by default, or {} in a map",
                               default_sweep_flights(1), default_sweep_flights(2)),
                   variation(options.variations), Count::any);
}

}  // namespace

int run_survey(Command& command) {
    command.examples(
        {{"dockit survey --flights 1e6 --report survey.html", "A million approaches, with maps of where they fail"},
         {"dockit survey --angle 135..180", "Only those that start behind the station"},
         {"dockit survey --game disc,c64,nes --json", "Three games, a line of JSON each"},
         {"dockit survey --pilot classic,ace --plot crashes.png", "Both pilots' crash maps, side by side"},
         {"dockit survey --vary docking_point=4..40 --plot sweep.png", "What moving the docking point does"}});
    WhatToFly asked;
    add_what_to_fly(command, asked);
    bool json = false, pokes = false;
    std::string csv_path, report_path, plot_path;
    command.group("Results");
    command.flag("--json", json, "Print a line of JSON for each game, pilot or value, in place of the table");
    command.flag("--pokes", pokes, "Also print the bytes that give the disc version the tuning of --set");
    command.option("--csv", "FILE", "Write a row for each flight; - is standard output", path(csv_path));
    command.option("--report", "FILE", "Write a web page with the table, maps and charts", path(report_path));
    add_plot_option(command, plot_path, "the crash maps, or the sweep");
    Outputs outputs(command);
    SurveyOptions how;
    add_speed_options(command, how);
    command.parse();

    const bool sweeps = !asked.variations.empty();
    const bool output_is_taken = csv_path == "-" || report_path == "-";
    if (json && output_is_taken)
        throw std::invalid_argument("--json needs standard output to itself; name a file, not -");
    if (sweeps && !report_path.empty()) throw std::invalid_argument("--vary makes no --report; use --plot");
    if (sweeps && pokes) throw std::invalid_argument("--pokes is for one tuning, so give it --set in place of --vary");
    std::vector<SurveyRecord> surveys = surveys_asked_for(asked);
    OutputFile* csv = outputs.open(csv_path, FileKind::csv);
    OutputFile* report = outputs.open(report_path, FileKind::page);
    OutputFile* plot = outputs.open_plot(plot_path);
    std::string bytes;
    std::vector<ApproachMap> maps;
    for (const SurveyRecord& survey : surveys) {
        if (pokes) bytes = '\n' + text::pokes_text(*survey.plan.game, changes_of(survey.plan));
        if (!sweeps && (report != nullptr || plot != nullptr)) maps.emplace_back(survey.plan);
    }

    fly_surveys(surveys, how, csv, maps);
    const bool partial = any_partial(surveys);
    if (report != nullptr) report->write(plots::report_page(surveys, maps, replay_command));
    if (plot != nullptr)
        draw(*plot, sweeps ? plots::sweep_plot(asked.variations, surveys) : plots::crash_maps(maps, partial));
    outputs.commit(partial);
    if (json) {
        for (const SurveyRecord& survey : surveys) fmt::print("{}\n", text::survey_json(survey, replay_command, pokes));
    } else {
        fmt::print(output_is_taken ? stderr : stdout, "{}{}",
                   sweeps ? text::sweep_text(asked.variations, surveys) : text::survey_text(surveys, replay_command),
                   bytes);
    }
    return partial ? exit_interrupted : exit_ok;
}

}  // namespace dockit::cli
