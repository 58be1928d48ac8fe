#include "values.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <sstream>

#include "classic/refusal.hpp"

namespace dockit::cli {
namespace {

/// The number that the whole of `text` spells.
template <class Number>
std::optional<Number> spelled(std::string_view text) {
    Number number{};
    if constexpr (std::is_integral_v<Number>) {
        if (text.starts_with('+')) text.remove_prefix(1);
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    } else {
        // macOS has no from_chars for doubles. Its streams also read hexadecimal, which is not wanted.
        if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
        std::istringstream stream{std::string(text)};
        if (!(stream >> number) || !stream.eof()) return std::nullopt;
    }
    return number;
}

template <class Number>
[[noreturn]] void refuse_outside(std::string_view text, Number low, Number high) {
    throw std::invalid_argument(fmt::format("{} is outside {} to {}", text, low, high));
}

}  // namespace

std::vector<std::string> between_commas(const std::string& text) {
    std::vector<std::string> words;
    for (std::size_t from = 0; from <= text.size(); from += words.back().size() + 1) {
        words.push_back(text.substr(from, text.find(',', from) - from));
    }
    return words;
}

double parse_number(std::string_view text, double low, double high) {
    const auto number = spelled<double>(text);
    if (!number || !std::isfinite(*number)) throw std::invalid_argument(fmt::format("\"{}\" is not a number", text));
    if (*number < low || *number > high) refuse_outside(text, low, high);
    return *number;
}

std::uint64_t parse_whole(std::string_view text, std::uint64_t low, std::uint64_t high) {
    constexpr double first_inexact = 0x1p53;  // From here on a double may have been rounded.
    auto whole = spelled<std::uint64_t>(text);
    if (!whole) {
        const double number = parse_number(text);
        if (number != std::floor(number)) throw std::invalid_argument(fmt::format("{} is not a whole number", text));
        if (number >= 0 && number < first_inexact) whole = static_cast<std::uint64_t>(number);
    }
    if (!whole || *whole < low || *whole > high) refuse_outside(text, low, high);
    return *whole;
}

Range parse_range(std::string_view text) {
    for (const std::string_view separator : {"..", ":"}) {
        const std::size_t at = text.find(separator);
        // Three dots could be read as 0..0.9, as 0.0..9 or as 0..9.
        if (at == std::string_view::npos || text.find("...") != std::string_view::npos) continue;
        const Range range{parse_number(text.substr(0, at)), parse_number(text.substr(at + separator.size()))};
        if (range.low > range.high) throw std::invalid_argument(fmt::format("{} runs backwards", text));
        return range;
    }
    if (!spelled<double>(text)) {
        throw std::invalid_argument(fmt::format("\"{}\" is neither a number nor a range, LOW..HIGH", text));
    }
    return {parse_number(text), parse_number(text)};
}

Value range(std::optional<Range>& target) {
    return {[&target](const std::string& text) { target = parse_range(text); }};
}

Value game(const Rules*& target) {
    return {[&target](const std::string& text) { target = &choose_game(text); },
            {game_names().begin(), game_names().end()}};
}

Value game_list(std::vector<const Rules*>& target) {
    std::vector<std::string_view> words(game_names().begin(), game_names().end());
    words.emplace_back("all");
    const auto store = [&target](const std::string& text) {
        for (const std::string& word : between_commas(text)) {
            if (spells(word, "all")) {
                for (const Rules& rules : games()) target.push_back(&rules);
            } else {
                target.push_back(&choose_game(word));
            }
        }
    };
    return {store, words};
}

Value pilot_list(std::vector<Pilot>& target) {
    const auto store = [&target](const std::string& text) {
        for (const std::string& word : between_commas(text)) target.push_back(choose<Pilot>(word, "pilot"));
    };
    return {store, {names<Pilot>.begin(), names<Pilot>.end()}};
}

Value tuning(Tuning& target) {
    const auto store = [&target](const std::string& text) {
        for (const std::string& word : between_commas(text)) {
            const std::size_t equals = word.find('=');
            const Constant& constant = choose_constant(word.substr(0, equals));
            if (target.get(constant.name)) throw std::invalid_argument(fmt::format("{} is given twice", constant.name));
            if (equals == std::string::npos && !constant.is_switch())
                throw std::invalid_argument(
                    fmt::format("{0} needs a value, as in {0}={1}", constant.name, default_game().*constant.field));
            const std::string value = equals == std::string::npos ? "on" : word.substr(equals + 1);
            const auto switched = constant.is_switch()
                                      ? index_of(value, std::array<std::string_view, 4>{"off", "on", "false", "true"})
                                      : std::nullopt;
            target.set(constant.name, switched ? static_cast<double>(*switched % 2) : parse_number(value));
        }
    };
    return {store, {constant_names().begin(), constant_names().end()}};
}

Value path(std::string& target) {
    const auto store = [&target](const std::string& text) {
        if (text.empty()) throw std::invalid_argument("the path is empty");
        target = text;
    };
    return {store, {}, true};
}

Value paths(std::vector<std::string>& target, std::span<const std::string_view> names) {
    return {[&target](const std::string& text) { target.push_back(text); }, {names.begin(), names.end()}, true};
}

}  // namespace dockit::cli
