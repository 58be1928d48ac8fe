/// \file
/// The kinds of value that options take. Each stores into a target that outlives the parse, and which may be optional.
#pragma once

#include <cstdint>
#include <limits>

#include "command.hpp"
#include "dockit/format.hpp"
#include "dockit/population.hpp"

namespace dockit::cli {

std::vector<std::string> between_commas(const std::string& text);

// Numbers are decimal: 010 is ten, and 12.0 and 1e6 are whole. These throw std::invalid_argument.
double parse_number(std::string_view text, double low = std::numeric_limits<double>::lowest(),
                    double high = std::numeric_limits<double>::max());
std::uint64_t parse_whole(std::string_view text, std::uint64_t low, std::uint64_t high);
/// "LOW..HIGH", "LOW:HIGH", or one number for both ends.
Range parse_range(std::string_view text);

template <class Target>
Value whole(Target& target, std::uint64_t low = 0, std::uint64_t high = std::numeric_limits<std::uint64_t>::max()) {
    return {[&target, low, high](const std::string& text) { target = parse_whole(text, low, high); }};
}

template <class Target>
Value number(Target& target, double low = std::numeric_limits<double>::lowest(),
             double high = std::numeric_limits<double>::max()) {
    return {[&target, low, high](const std::string& text) { target = parse_number(text, low, high); }};
}

/// A value of the enumeration E, by name. `kind` is a noun for messages.
template <class E, class Target>
Value choice(Target& target, std::string_view kind) {
    return {[&target, kind](const std::string& text) { target = choose<E>(text, kind); },
            {names<E>.begin(), names<E>.end()}};
}

Value range(std::optional<Range>& target);
Value game(const Rules*& target);
/// Games separated by commas, or "all".
Value game_list(std::vector<const Rules*>& target);
/// Pilots separated by commas.
Value pilot_list(std::vector<Pilot>& target);
/// NAME=VALUE, with commas between several. A constant may be given only once.
Value tuning(Tuning& target);
/// Never empty, so an empty target means that the option was not given.
Value path(std::string& target);
/// Any number of paths, or of these `names` in their place.
Value paths(std::vector<std::string>& target, std::span<const std::string_view> names = {});

}  // namespace dockit::cli
