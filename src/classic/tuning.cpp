#include "dockit/tuning.hpp"

#include <cmath>

#include "classic/refusal.hpp"

namespace dockit {

const Constant& choose_constant(std::string_view name) {
    return constants()[choose(name, constant_names(), "constant")];
}

Tuning::Tuning(std::initializer_list<std::pair<std::string_view, double>> values) {
    for (const auto& [name, value] : values) set(name, value);
}

void Tuning::set(std::string_view name, double value) {
    const Constant& c = choose_constant(name);
    if (!(value >= c.low && value <= c.high) || std::fmod(value - c.low, c.step) != 0) {
        if (c.high == c.low + 1) refuse("", c.name, " cannot be ", value, ": it must be ", c.low, " or ", c.high);
        refuse("", c.name, " cannot be ", value, ": it must be ", c.step == 2 ? "an even" : "a whole", " number from ",
               c.low, " to ", c.high);
    }
    put({&c, static_cast<int>(value)});
}

void Tuning::put(Setting setting) {
    const auto place = std::find_if(settings_.begin(), settings_.end(),
                                    [&](const Setting& other) { return other.constant >= setting.constant; });
    if (place != settings_.end() && place->constant == setting.constant) {
        *place = setting;
    } else {
        settings_.insert(place, setting);
    }
}

std::optional<int> Tuning::get(std::string_view name) const {
    const Constant* wanted = &choose_constant(name);
    for (const auto [constant, value] : settings_) {
        if (constant == wanted) return value;
    }
    return std::nullopt;
}

void Tuning::erase(std::string_view name) {
    std::erase_if(settings_,
                  [constant = &choose_constant(name)](Setting setting) { return setting.constant == constant; });
}

void Tuning::merge(const Tuning& other) {
    for (const Setting setting : other) put(setting);
}

Rules Tuning::applied_to(Rules rules) const {
    for (const auto [constant, value] : settings_) rules.*constant->field = value;
    return rules;
}

Tuning Tuning::between(const Rules& base, const Rules& rules) {
    Tuning tuning;
    for (const Constant& constant : constants()) {
        if (rules.*constant.field != base.*constant.field) tuning.put({&constant, rules.*constant.field});
    }
    return tuning;
}

std::strong_ordering Tuning::operator<=>(const Tuning& other) const {
    const auto [mine, theirs] = std::mismatch(begin(), end(), other.begin(), other.end());
    return mine == end() || theirs == other.end() ? size() <=> other.size() : *mine <=> *theirs;
}

}  // namespace dockit
