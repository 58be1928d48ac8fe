/// \file
/// A scenario's keys and handovers, looked up by tick.
#pragma once

#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "dockit/scenario.hpp"

namespace dockit {

class KeyScript {
public:
    static constexpr int never = std::numeric_limits<int>::max();

    KeyScript() = default;
    explicit KeyScript(const Scenario& scenario);

    [[nodiscard]] Keys held(int tick) const;
    /// The first later tick on which other keys may be held.
    [[nodiscard]] int next_change(int tick) const;
    /// Pressed once, on the first tick that starts with a station.
    [[nodiscard]] Keys in_zone() const { return in_zone_; }
    [[nodiscard]] std::optional<Pilot> handover(int tick) const;

private:
    struct Change {
        int tick;
        Keys held;
    };
    [[nodiscard]] std::vector<Change>::const_iterator change_after(int tick) const;

    std::vector<Change> changes_;
    Keys in_zone_;
    std::map<int, Pilot> handovers_;
};

}  // namespace dockit
