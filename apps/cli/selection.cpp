#include "selection.hpp"

#include <fmt/format.h>

#include <cctype>
#include <filesystem>
#include <memory>
#include <utility>

namespace dockit::cli {
namespace {

void require(bool holds, const char* cause) {
    if (!holds) throw std::invalid_argument(cause);
}

double single(const Range& range, std::string_view option) {
    if (range.low != range.high) throw std::invalid_argument(fmt::format("{}: a range needs --population", option));
    return range.low;
}

Value heading(std::optional<double>& target) {
    const auto store = [&target](const std::string& text) {
        const bool is_word = !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0;
        target = is_word ? choose_heading(text) : parse_number(text);
    };
    return {store, {}};
}

}  // namespace

void add_limit_options(Command& command, Overrides& overrides) {
    command.option("--max-ticks", "N", fmt::format("Give up after this many ticks: {} by default", default_max_ticks),
                   whole(overrides.max_ticks, 0, max_ticks_limit));
    command.option("--approach-cone", "DEGREES", "How far off the slot's axis counts as in front of it",
                   number(overrides.approach_cone, 0, 180));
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

std::function<std::optional<Scenario>()> once(Scenario scenario) {
    return [only = std::optional(std::move(scenario))]() mutable { return std::exchange(only, std::nullopt); };
}

void Selection::add_to(Command& command, Count scenarios) {
    const auto add_source = [this](const std::string& text) { sources_.push_back(text); };
    command.argument("SCENARIO", "A built-in scenario, a JSON file (gzipped or not), or - for standard input",
                     {add_source, {built_in_names().begin(), built_in_names().end()}, true}, scenarios);
    command.option("--pilot", "PILOT", "Who flies: the game's own computer by default",
                   choice<Pilot>(overrides_.pilot, "pilot"));
    add_limit_options(command, overrides_);
    add_start_options(command);
    command.group("Options");
}

void Selection::add_game_option(Command& command) {
    command.option("--game", "GAME", "The version of Elite: disc by default", game(overrides_.game));
}

void Selection::add_start_options(Command& command) {
    command.group("A place, in place of a scenario");
    command.option("--distance", "UNITS", "From the station's centre", range(distance_));
    command.option("--off-axis,--angle", "DEGREES", "0 is in front of the slot, 180 behind the station", range(angle_));
    command.option("--around", "DEGREES", "Which way off the axis: 0 is right, 90 is up", number(around_));
    command.option("--slot-roll", "DEGREES", "The slot's angle from level", number(slot_roll_));
    command.option("--altitude", "UNITS", "Start this high over the planet, with no station yet", number(altitude_));
    command.option("--heading", "DEGREES", "How far the ship points from its goal, or: station, planet, across, away",
                   heading(heading_));
    command.option("--speed", "N", "From 1 to 40", range(speed_));

    command.group("One flight of a survey, whose --distance, --angle and --speed are ranges, LOW..HIGH");
    command.option("--population", "NAME", "The survey's population", choice<Population>(population_, "population"));
    command.option("--seed", "N", "The survey's seed", whole(seed_));
    command.option("--flight", "N", "The flight's number, from 0", whole(flight_));
    command.option("--depth", "LOW..HIGH", "The survey's depths of arrival", range(depth_));
}

bool Selection::has_place_only_flag() const { return around_ || slot_roll_ || altitude_ || heading_; }

bool Selection::by_flags() const {
    const bool any =
        has_place_only_flag() || distance_ || angle_ || speed_ || depth_ || population_ || seed_ || flight_;
    require(!any || sources_.empty(), "give a scenario, or the flags of a place or a population, but not both");
    return any;
}

Place Selection::place() const {
    require(!seed_ && !flight_ && !depth_, "--seed, --flight and --depth need --population");
    require(!altitude_ || !(distance_ || angle_ || around_ || slot_roll_),
            "--altitude starts with no station, so it takes no --distance, --off-axis, --around or --slot-roll");
    Place place;
    if (distance_) place.distance = single(*distance_, "--distance");
    if (angle_) place.off_axis = single(*angle_, "--off-axis");
    if (speed_) {
        const double speed = single(*speed_, "--speed");
        require(speed >= 1 && speed <= max_player_speed && speed == static_cast<int>(speed),
                "--speed: it must be a whole number from 1 to 40");
        place.speed = static_cast<int>(speed);
    }
    place.around = around_.value_or(place.around);
    place.slot_roll = slot_roll_.value_or(place.slot_roll);
    place.heading = heading_.value_or(place.heading);
    place.altitude = altitude_;
    return place;
}

Scenario Selection::from_flags(const Overrides& overrides) const {
    if (!population_) return scenario_at(place(), overrides);
    require(!has_place_only_flag(), "--population takes no --around, --slot-roll, --altitude or --heading");
    Plan plan{.population = *population_,
              .seed = seed_.value_or(0),
              .distance = distance_,
              .angle = angle_,
              .speed = speed_,
              .depth = depth_};
    overrides.apply(plan);
    validate(plan);
    return draw(plan, flight_.value_or(0));
}

Scenario Selection::scenario() const {
    if (by_flags()) return from_flags(overrides_);
    if (sources_.empty()) return built_in_scenario(built_in_names().front(), overrides_);
    require(sources_.size() == 1, "several scenarios were given, and only one can be used here");
    return ScenarioReader::from_source(sources_.front()).only(overrides_);
}

std::function<Scenario(const Rules*)> Selection::scenario_by_game() const {
    std::shared_ptr<ScenarioReader> reader;
    if (!by_flags()) {
        reader = std::make_shared<ScenarioReader>(
            ScenarioReader::from_source(sources_.empty() ? std::string(built_in_names().front()) : sources_.front()));
        reader->only(overrides_);
    }
    return [this, reader](const Rules* game) {
        Overrides overrides = overrides_;
        overrides.game = game;
        return reader ? reader->scenario(overrides) : from_flags(overrides);
    };
}

std::function<std::optional<Scenario>()> Selection::scenarios() const {
    if (by_flags() || sources_.empty()) return once(scenario());
    return [this, reader = std::shared_ptr<ScenarioReader>(), source = sources_.begin()]() mutable {
        while (!reader || !reader->next()) {
            if (source == sources_.end()) return std::optional<Scenario>();
            reader = std::make_shared<ScenarioReader>(ScenarioReader::from_source(*source++));
        }
        return std::optional(reader->scenario(overrides_));
    };
}

void Selection::refuse_to_overwrite(const std::string& path) const {
    for (const std::string& source : sources_) {
        std::error_code missing;
        const bool is_built_in = std::ranges::any_of(built_in_names(), [&](auto name) { return spells(source, name); });
        if (!is_built_in && std::filesystem::is_regular_file(path, missing) &&
            std::filesystem::equivalent(source == "-" ? "/dev/stdin" : source, path, missing)) {
            throw std::invalid_argument(fmt::format("{} is also the input; write to another file", path));
        }
    }
}

}  // namespace dockit::cli
