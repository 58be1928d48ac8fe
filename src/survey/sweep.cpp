/// \file
/// The plans of a sweep, and what sweeps and the search both ask of a plan.

#include "classic/refusal.hpp"
#include "dockit/workshop.hpp"
#include "survey/tunable.hpp"

namespace dockit {

Tuning changes_of(const Plan& plan) { return Tuning::between(*plan.game, plan.rules()); }

Plan with_only(Plan plan, const Tuning& tuning) {
    plan.approach_cone.reset();
    plan.tuning = tuning;
    return plan;
}

void require_tunable(const Plan& plan) {
    validate(plan);
    if (plan.game->computer == Computer::docks_at_once)
        refuse("", "the docking computer of ", plan.game->name, " docks at once, so it has no constants to change");
    if (plan.pilot != Pilot::classic)
        refuse("", "the constants are the docking computer's, so the pilot must be classic, not ", plan.pilot_name());
}

Variation::Variation(std::string_view name, std::optional<Range> range, std::optional<int> step)
    : constant(&choose_constant(name)) {
    const auto [low, high] = range.value_or(Range{1.0 * constant->low, 1.0 * constant->high});
    const int stride = step.value_or(constant->step);
    const Tuning both_ends_are_valid = {{name, low}, {name, high}};
    if (low > high) refuse("", "the range of ", constant->name, " must run from low to high");
    if (stride < 1 || stride % constant->step != 0)
        refuse("", "the step of ", constant->name, " must be a positive multiple of ", constant->step);
    for (int i = 0; i <= (high - low) / stride; ++i) values.push_back(static_cast<int>(low) + i * stride);
}

std::vector<Plan> sweep(const Plan& plan, std::span<const Variation> variations) {
    require_tunable(plan);
    if (variations.empty() || variations.size() > 2) refuse("", "a sweep varies one constant, or two");
    std::vector<Plan> plans = {plan};
    for (const auto& [constant, values] : variations) {
        if (plans.front().tuning.get(constant->name)) refuse("", constant->name, " is given twice");
        if (plans.size() * values.size() > most_sweep_plans) {
            refuse("", "that is ", plans.size() * values.size(), " surveys, and the most is ", most_sweep_plans,
                   ": narrow a range, or give it a step");
        }
        std::vector<Plan> varied;
        for (Plan each : plans) {
            for (const int value : values) {
                each.tuning.set(constant->name, value);
                varied.push_back(each);
            }
        }
        plans = std::move(varied);
    }
    validate(plans.front());
    return plans;
}

}  // namespace dockit
