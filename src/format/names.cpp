// Users' text in messages, and the names that they may choose among.
#include <fmt/format.h>

#include <numeric>
#include <vector>

#include "dockit/format.hpp"
#include "format/names.hpp"

namespace dockit {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

struct Character {
    char32_t code;
    std::size_t bytes;
};

Character first_character(std::string_view text) {
    constexpr Character broken{replacement_character, 1};
    constexpr std::array<char32_t, 5> least_code_by_length{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead, 1};
    const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || bytes > text.size()) return broken;
    char32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if ((next & 0xC0) != 0x80) return broken;
        code = code << 6 | (next & 0x3F);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least_code_by_length[bytes] || code > 0x10FFFF || is_surrogate ? broken : Character{code, bytes};
}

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
        const auto [code, bytes] = first_character(text);
        if (acts_on_terminal(code) || code == replacement_character) {
            shown += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            shown += text.substr(0, bytes);
        }
        text.remove_prefix(bytes);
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
