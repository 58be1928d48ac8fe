/// \file
/// Users' text in messages, and the names that they may choose among.

#include "dockit/input.hpp"

#include <numeric>

#include "classic/refusal.hpp"
#include "dockit/utf8.hpp"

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
    if (where.line != 0) text += (text.empty() ? "line " : ":") + std::to_string(where.line);
    for (const std::string& part : {where.field, cause}) {
        if (!part.empty()) text += (text.empty() ? "" : ": ") + part;
    }
    return printable(text);
}

/// The known name that `text` may be a slip for.
std::optional<std::string_view> nearest(std::string_view text, std::span<const std::string_view> known) {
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

}  // namespace

InputError::InputError(Where where, std::string cause)
    : std::invalid_argument(describe(where, cause)), where_(std::move(where)), cause_(std::move(cause)) {}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char* first = text.data();
        const char32_t code = utf8::take_character(text);
        if (acts_on_terminal(code) || code == utf8::replacement_character) {
            shown += "\\u";
            for (const unsigned shift : {12, 8, 4, 0}) shown += "0123456789abcdef"[code >> shift & 15U];
        } else {
            shown.append(first, text.data());
        }
    }
    return shown;
}

std::string abridged(std::string_view text) {
    constexpr std::size_t longest = 60;
    return std::string(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

std::string unknown_name(std::string_view text, std::span<const std::string_view> known, std::string_view kind) {
    std::string cause = "unknown " + std::string(kind) + " \"" + abridged(text) + "\"; ";
    if (const auto near = nearest(text, known)) return cause + "did you mean \"" + std::string(*near) + "\"?";
    for (std::size_t i = 0; i < known.size(); ++i) cause.append(i == 0 ? "the choices are " : ", ").append(known[i]);
    return cause;
}

void require_within(std::string_view field, double value, double low, double high, std::string_view remark) {
    if (!(value >= low && value <= high))
        refuse(field, value, " is out of range: it must be from ", low, " to ", high, remark);
}

std::size_t choose(std::string_view text, std::span<const std::string_view> known, std::string_view kind) {
    const auto index = index_of(text, known);
    if (!index) throw InputError({}, unknown_name(text, known, kind));
    return *index;
}

std::span<const std::string_view> game_names() {
    static const auto list = names_of(games());
    return list;
}

const Rules& choose_game(std::string_view text) { return games()[choose(text, game_names(), "game")]; }

}  // namespace dockit
