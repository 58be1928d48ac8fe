// The named cases: one awkward world or one flaw of a host at a time.
#pragma once

#include <functional>
#include <string_view>

#include "autopilot/worlds.hpp"

namespace host {

/// Something that games do to an autopilot, applied to an everyday trial. The ship should dock all the same.
struct Case {
    std::string_view name;
    std::function<void(Trial&, Random&)> set_up;
    std::function<void(Trial&, double seconds)> meddle = {};
};

std::span<const Case> cases();
Trial set_up(const Case& which, std::uint64_t seed);
Ending run(const Case& which, std::uint64_t seed);

}  // namespace host
