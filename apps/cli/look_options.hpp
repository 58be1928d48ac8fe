/// \file
/// The options that `play` and `render` share.
#pragma once

#include "cockpit/look.hpp"
#include "command.hpp"
#include "dockit/scenario.hpp"

namespace dockit::cli {

/// `look` holds the defaults.
void add_look_options(Command& command, cockpit::Look& look);

/// A tick of a flight, or "end" for how it ended.
class TickOption {
public:
    Value value();
    [[nodiscard]] bool given() const { return given_; }
    /// 0 if it was not given. Throws, naming `option`, if the flight ends sooner.
    [[nodiscard]] int position(const Scenario& scenario, std::string_view option) const;

private:
    bool given_ = false;
    std::optional<int> tick_ = 0;  ///< Nothing for "end".
};

}  // namespace dockit::cli
