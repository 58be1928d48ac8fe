#include "look_options.hpp"

#include <fmt/core.h>

#include "values.hpp"

namespace dockit::cli {
namespace {

using cockpit::Look;

Value size(Look& look) {
    return {[&look](const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        if (cross == std::string::npos) throw std::invalid_argument(fmt::format("\"{}\" is not WIDTHxHEIGHT", text));
        look.width = static_cast<int>(parse_whole(text.substr(0, cross), Look::least_side, Look::greatest_side));
        look.height = static_cast<int>(parse_whole(text.substr(cross + 1), Look::least_side, Look::greatest_side));
    }};
}

}  // namespace

void add_look_options(Command& command, cockpit::Look& look) {
    command.option("--view", "VIEW", "Where to look from: front by default", choice<cockpit::View>(look.view, "view"));
    command.option("--zoom", "ZOOM", "What the outside view takes in: follow by default",
                   choice<cockpit::Framing>(look.framing, "zoom"));
    command.flag("--why", look.inspector, "Show the decision tree and the docking test");
    command.option("--size", "WxH", fmt::format("In pixels: {}x{} by default", look.width, look.height), size(look));
}

Value TickOption::value() {
    return {[this](const std::string& text) {
        tick_ = spells(text, "end") ? std::nullopt : std::optional<int>(parse_whole(text, 0, max_ticks_limit));
        given_ = true;
    }};
}

int TickOption::position(const Scenario& scenario, std::string_view option) const {
    if (tick_ == 0) return 0;
    Scenario shortened = scenario;
    shortened.max_ticks = std::min(scenario.max_ticks, tick_.value_or(scenario.max_ticks));
    const Result result = fly(shortened);
    if (!tick_) return result.ticks + (result.outcome == Outcome::timeout ? 0 : 1);
    if (result.ticks == *tick_) return *tick_;
    throw std::invalid_argument(fmt::format("{0} {1}: the flight lasts only {2} ticks. `{0} end` shows how it ends",
                                            option, *tick_, result.ticks));
}

}  // namespace dockit::cli
