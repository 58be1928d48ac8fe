// Users' text in messages, and the names that they may choose among.
#include <fmt/format.h>

#include <numeric>
#include <vector>

#include "dockit/format.hpp"
#include "dockit/utf8.hpp"
#include "format/names.hpp"

namespace dockit {
namespace {

/// Controls, and the characters that break a line or reverse the text after them.
bool acts_on_terminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// Levenshtein's, in any letter case.
std::size_t edit_distance(std::string_view text, std::string_view name) {
    std::vector<std::size_t> row(name.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < name.size(); ++j) {
            const std::size_t replaced = diagonal + (spells(text.substr(i, 1), name.substr(j, 1)) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

std::string describe(const InputError::Where& where, const std::string& cause) {
    std::string text = where.file;
    if (where.line != 0) text += fmt::format("{}{}", text.empty() ? "line " : ":", where.line);
    for (const std::string& part : {where.field, cause}) {
        if (!part.empty()) text += (text.empty() ? "" : ": ") + part;
    }
    return printable(text);
}

template <class Rows>
std::vector<std::string_view> names_of(const Rows& rows) {
    std::vector<std::string_view> list;
    list.reserve(rows.size());
    for (const auto& row : rows) list.push_back(row.name);
    return list;
}

}  // namespace

InputError::InputError(Where where, std::string cause)
    : std::invalid_argument(describe(where, cause)), where_(std::move(where)), cause_(std::move(cause)) {}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char* first = text.data();
        const char32_t code = utf8::take_character(text);
        if (acts_on_terminal(code) || code == utf8::replacement_character) {
            shown += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            shown.append(first, text.data());
        }
    }
    return shown;
}

std::string format::abridged(std::string_view text) {
    constexpr std::size_t longest = 60;
    return text.size() <= longest ? std::string(text) : fmt::format("{}...", text.substr(0, longest));
}

std::optional<std::string_view> format::nearest(std::string_view text, std::span<const std::string_view> known) {
    const std::string typed = abridged(text);
    std::optional<std::string_view> best;
    std::size_t fewest_edits = std::max<std::size_t>(2, typed.size() / 2) + 1;
    for (const std::string_view name : known) {
        const std::size_t edits = edit_distance(typed, name);
        if (edits < fewest_edits) {
            best = name;
            fewest_edits = edits;
        }
    }
    return best;
}

std::string format::unknown_name(std::string_view text, std::span<const std::string_view> known,
                                 std::string_view kind) {
    const auto near = nearest(text, known);
    return fmt::format(
        "unknown {} \"{}\"; {}", kind, abridged(text),
        near ? fmt::format("did you mean \"{}\"?", *near) : fmt::format("the choices are {}", fmt::join(known, ", ")));
}

std::size_t choose(std::string_view text, std::span<const std::string_view> known, std::string_view kind) {
    const auto index = format::index_of(text, known);
    if (!index) throw InputError({}, format::unknown_name(text, known, kind));
    return *index;
}

std::span<const std::string_view> game_names() {
    static const auto list = names_of(games());
    return list;
}

std::span<const std::string_view> built_in_names() {
    static const auto list = names_of(built_ins());
    return list;
}

const Rules& choose_game(std::string_view text) { return games()[choose(text, game_names(), "game")]; }

double choose_heading(std::string_view text) {
    constexpr std::array<std::string_view, 5> words{"station", "planet", "toward", "across", "away"};
    constexpr std::array<double, words.size()> degrees{0, 0, 0, 90, 180};
    return degrees[choose(text, words, "heading")];
}

}  // namespace dockit
