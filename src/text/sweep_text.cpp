#include <fmt/format.h>

#include "text/labels.hpp"
#include "text/table.hpp"
#include "text/tuning.hpp"
#include "text/workshop.hpp"

namespace dockit::text {
namespace {

/// The game's own value has a star.
std::string value_label(const Variation& variation, std::size_t index, const Plan& plan) {
    const int value = variation.values[index];
    return fmt::format("{}{}", value == plan.game->*variation.constant->field ? "*" : "", value);
}

std::string one_constant(const Variation& variation, std::span<const SurveyRecord> surveys) {
    Table table{{std::string(variation.constant->name), "means", "failed", "95% interval", "scraped", "95% interval",
                 "median ticks", "95% interval", "through the slot"}};
    for (std::size_t i = 0; i < surveys.size(); ++i) {
        const Tally& tally = surveys[i].tally;
        table.push_back(
            {value_label(variation, i, surveys[i].plan), in_words(Setting{variation.constant, variation.values[i]})});
        for (const Measure& measure : workshop_measures)
            table.back().insert(table.back().end(), {measure.figure(tally), measure.interval(tally)});
        table.back().push_back(through_slot_measure.figure(tally));
    }
    return '\n' + in_columns(table, ">>>>>>>>>");
}

std::string two_constants(const Variation& down, const Variation& across, std::span<const SurveyRecord> surveys) {
    const Plan& plan = surveys.front().plan;
    std::string text;
    const auto& [failed, scraped, median] = workshop_measures;
    for (const Measure& measure : {failed, scraped, median, through_slot_measure}) {
        Table table{{""}};
        for (std::size_t column = 0; column < across.values.size(); ++column)
            table.back().push_back(value_label(across, column, plan));
        for (std::size_t row = 0; row < down.values.size(); ++row) {
            table.push_back({value_label(down, row, plan)});
            for (const SurveyRecord& survey : surveys.subspan(row * across.values.size(), across.values.size()))
                table.back().push_back(measure.figure(survey.tally));
        }
        text += fmt::format("\n{}: {} down, {} across\n{}", measure.name, down.constant->name, across.constant->name,
                            in_columns(table, std::string(table.back().size(), '>')));
    }
    return text;
}

}  // namespace

std::string sweep_title(std::span<const Variation> variations, const Plan& plan) {
    const std::string second = variations.size() == 2 ? fmt::format(" and {}", variations[1].constant->name) : "";
    return fmt::format("Sweep of {}{} on {}", variations[0].constant->name, second, plan.game->name);
}

std::string sweep_label(std::span<const Variation> variations, std::span<const SurveyRecord> surveys) {
    Plan shared = surveys.front().plan;
    shared.tuning = {};
    for (const Setting setting : surveys.front().plan.tuning) {
        const auto is_varied = [&](const Variation& variation) { return variation.constant == setting.constant; };
        if (std::none_of(variations.begin(), variations.end(), is_varied))
            shared.tuning.set(setting.constant->name, setting.value);
    }
    return fmt::format("{} flights each, {}", grouped(surveys.front().asked.count),
                       survey_label(shared, any_partial(surveys)));
}

std::string sweep_text(std::span<const Variation> variations, std::span<const SurveyRecord> surveys) {
    return fmt::format("{}: {}\nFailed is crashed, hit the planet or timed out. A star marks the game's own value.\n{}",
                       sweep_title(variations, surveys.front().plan), sweep_label(variations, surveys),
                       variations.size() == 1 ? one_constant(variations[0], surveys)
                                              : two_constants(variations[0], variations[1], surveys));
}

}  // namespace dockit::text
