#include "story/words.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "dockit/story.hpp"
#include "flight/geometry.hpp"

namespace dockit {

std::string game_time(int ticks) { return fmt::format("{:.1f} s", ticks / ticks_per_second); }

namespace telling {

std::string grouped(double number) {
    const auto rounded = std::llround(number);
    return fmt::format("{}{}", rounded < 0 ? "-" : "", fmt::group_digits(std::abs(rounded)));
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

double degrees_for(double cosine) { return std::acos(std::clamp(cosine, -1.0, 1.0)) * 180 / std::numbers::pi; }

double cone_degrees(const Rules& rules) { return degrees_for(1.0 * rules.min_approach / dot_unit); }

double distance_to(const Body& body) { return length(geometry::real(body.position)); }

double altitude(const State& state) { return distance_to(state.planet) - planet_radius; }

Whereabouts whereabouts(const State& state) {
    return {state.station.has_value(), state.station ? distance_to(*state.station) : altitude(state)};
}

std::string in_words(const Whereabouts& place) {
    return grouped(place.distance) + (place.by_station ? " from the station" : " above the planet");
}

std::string in_words(const Whereabouts& from, const Whereabouts& to) {
    if (from.by_station != to.by_station) return fmt::format("{} to {}", in_words(from), in_words(to));
    return fmt::format("{} {} to {}", to.by_station ? "distance" : "altitude", grouped(from.distance),
                       grouped(to.distance));
}

}  // namespace telling
}  // namespace dockit
