#include "look_options.hpp"

#include <fmt/format.h>

#include <memory>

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
    // Only the outside view zooms, so --zoom chooses that view, and no other may be named.
    const auto view_given = std::make_shared<bool>(false);
    Value view = choice<cockpit::View>(look.view, "view");
    view.store = [store = view.store, view_given](const std::string& text) {
        store(text);
        *view_given = true;
    };
    Value zoom = choice<cockpit::Framing>(look.framing, "zoom");
    zoom.store = [store = zoom.store, view_given, &look](const std::string& text) {
        store(text);
        if (*view_given && look.view != cockpit::View::outside)
            throw std::invalid_argument("only --view outside zooms");
        look.view = cockpit::View::outside;
    };
    command.option("--view", "VIEW", "Where to look from: front by default", view);
    command.option("--zoom", "ZOOM", "Look from outside, and take in this much: follow by default", zoom);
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
