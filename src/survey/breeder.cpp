#include "survey/breeder.hpp"

#include <algorithm>

namespace dockit {

Breeder::Breeder(const Search& search) : game_(*search.plan.game), random_(search.plan.seed) {
    for (const Constant& constant : constants()) {
        const bool is_cone = constant.field == &Rules::min_approach && search.plan.approach_cone;
        if (constant.ours() || is_cone || search.plan.tuning.get(constant.name)) continue;
        std::vector<int> values = Variation(constant.name).values;
        if (search.pokes_only) std::erase_if(values, [&](int value) { return !pokes_for({&constant, value}); });
        if (values.size() > 1) genes_.push_back({constant.field, values});
    }
    most_changes_ = std::min<std::size_t>(genes_.size(), search.changes.value_or(genes_.size()));
}

void Breeder::mutate(Rules& rules) {
    const auto& [field, values] = genes_[below(genes_.size())];
    const std::size_t kind = below(10);
    if (kind == 0) {
        rules.*field = game_.*field;
    } else if (kind <= 3) {
        rules.*field = values[below(values.size())];
    } else {
        // A step of up to 4 values, and more often a short one.
        const auto here = std::lower_bound(values.begin(), values.end(), rules.*field) - values.begin();
        const auto step = static_cast<std::ptrdiff_t>(1 + below(1 + below(4)));
        rules.*field =
            values[std::clamp<std::ptrdiff_t>(below(2) == 0 ? here - step : here + step, 0, std::ssize(values) - 1)];
    }
}

Tuning Breeder::child_of(std::span<const Tuning> parents) {
    const auto parent = [&] { return parents[below(1 + below(parents.size()))].applied_to(game_); };
    Rules rules = parent();
    if (below(4) == 0) {
        const Rules other = parent();
        for (const Gene& gene : genes_) {
            if (below(2) == 0) rules.*gene.field = other.*gene.field;
        }
    } else {
        for (std::size_t left = 1 + below(2); left > 0; --left) mutate(rules);
    }

    for (;;) {
        Tuning child = Tuning::between(game_, rules);
        if (child.size() <= most_changes_) return child;
        const auto field = genes_[below(genes_.size())].field;
        rules.*field = game_.*field;
    }
}

}  // namespace dockit
