#include "selection.hpp"

#include <fmt/format.h>

#include <cctype>

namespace dockit::cli {
namespace {

Value heading(std::optional<double>& target) {
    const auto store = [&target](const std::string& text) {
        const bool is_word = !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0;
        target = is_word ? choose_heading(text) : parse_number(text);
    };
    return {store, {}};
}

}  // namespace

void add_game_option(Command& command, Overrides& overrides) {
    command.option("--game", "GAME", "The version of Elite: disc by default", game(overrides.game));
}

void add_limit_options(Command& command, Overrides& overrides, int usual_max_ticks) {
    command.option("--max-ticks", "N", fmt::format("Give up after this many ticks: {} by default", usual_max_ticks),
                   whole(overrides.max_ticks, 0, max_ticks_limit));
    add_tuning_options(command, overrides);
}

void add_tuning_options(Command& command, Overrides& overrides) {
    command.option("--approach-cone", "DEGREES", "How far off the slot's axis counts as in front of it",
                   number(overrides.approach_cone, 0, 180));
    std::string help = "Change constants of the docking computer. Repeat it, or put commas between them";
    for (const Constant& constant : constants()) {
        help += fmt::format("\n  {}={}..{}: {}", constant.name, constant.low, constant.high, constant.meaning);
    }
    command.option("--set", "NAME=VALUE", help, tuning(overrides.tuning), Count::any);
}

void add_population_options(Command& command, Plan& plan) {
    command.option("--population", "NAME", "Where the flights start: near by default",
                   choice<Population>(plan.population, "population"));
    command.option("--seed", "N", "Picks the random starts: 0 by default", whole(plan.seed));
    command.option("--distance", "LOW..HIGH", "Only starts this far from the station, or from the planet's centre",
                   range(plan.distance));
    command.option("--angle,--off-axis", "LOW..HIGH",
                   "Only starts this many degrees off the slot's axis, or the planet", range(plan.angle));
    command.option("--speed", "LOW..HIGH", "Only starts at these speeds", range(plan.speed));
    command.option("--depth", "LOW..HIGH", "Only arrivals at these depths, from 3 to 6", range(plan.depth));
}

Selection::Selection(Command& command, Count scenarios, bool one_game) {
    command.argument("SCENARIO", "A built-in scenario, a JSON file (gzipped or not), or - for standard input",
                     paths(sources_, built_in_names()), scenarios);
    if (one_game) add_game_option(command, overrides_);
    command.option("--pilot", "PILOT", "Who flies: the game's own computer by default",
                   choice<Pilot>(overrides_.pilot, "pilot"));
    add_limit_options(command, overrides_);
    add_start_options(command);
    command.group("Options");
}

void Selection::add_start_options(Command& command) {
    command.group("A place, in place of a scenario");
    command.option("--distance", "UNITS", "From the station's centre", range(choice_.distance));
    command.option("--off-axis,--angle", "DEGREES", "0 is in front of the slot, 180 behind the station",
                   range(choice_.off_axis));
    command.option("--around", "DEGREES", "Which way off the axis: 0 is right, 90 is up", number(choice_.around));
    command.option("--slot-roll", "DEGREES", "The slot's angle from level", number(choice_.slot_roll));
    command.option("--altitude", "UNITS", "Start this high over the planet, with no station yet",
                   number(choice_.altitude));
    command.option("--heading", "DEGREES", "How far the ship points from its goal, or: station, planet, across, away",
                   heading(choice_.heading));
    command.option("--planet-nose", "DEGREES",
                   "With --altitude: how far the planet's nose points from the ship, or: ship, across, away",
                   heading(choice_.planet_nose));
    command.option("--speed", "N", "From 1 to 40", range(choice_.speed));

    command.group("One flight of a survey, whose --distance, --angle and --speed are ranges, LOW..HIGH");
    command.option("--population", "NAME", "The survey's population",
                   choice<Population>(choice_.population, "population"));
    command.option("--seed", "N", "The survey's seed", whole(choice_.seed));
    command.option("--flight", "N", "The flight's number, from 0", whole(choice_.flight));
    command.option("--depth", "LOW..HIGH", "The survey's depths of arrival", range(choice_.depth));
}

const BuiltIn* Selection::built_in() const {
    if (sources_.empty()) return is_default() ? &built_ins().front() : nullptr;
    return find_built_in(sources_.front());
}

std::vector<std::string> Selection::files() const {
    std::vector files = sources_;
    std::erase_if(files, find_built_in);
    return files;
}

void Selection::open_next() {
    try {
        if (!sources_.empty()) choice_.refuse_other_starts();
    } catch (const InputError& error) {
        throw InputError(
            error.where(),
            error.cause() + ". To change a scenario's start, edit a copy of it: dockit scenarios NAME > mine.json");
    }
    reader_ =
        ScenarioReader::from_source(sources_.empty() ? std::nullopt : std::optional(sources_[opened_++]), choice_);
}

Scenario Selection::only() {
    if (sources_.size() > 1) throw std::invalid_argument("several scenarios were given, and only one can be used here");
    open_next();
    return reader_->only(overrides_);
}

std::optional<Scenario> Selection::next() {
    while (!reader_ || !reader_->next()) {
        if (reader_ && opened_ == sources_.size()) return std::nullopt;
        open_next();
    }
    return reader_->scenario(overrides_);
}

Scenario Selection::in_game(const Rules& game) const {
    Overrides overrides = overrides_;
    overrides.game = &game;
    return reader_.value().scenario(overrides);
}

}  // namespace dockit::cli
