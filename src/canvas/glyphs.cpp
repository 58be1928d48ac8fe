#include "canvas/glyphs.hpp"

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "canvas/glyph_designs.hpp"

namespace dockit::canvas {
namespace {

using Font = std::unordered_map<char32_t, Glyph>;

std::vector<int> numbers_in(std::string_view word) {
    std::vector<int> numbers;
    for (std::size_t at = 0; at < word.size(); ++at) {
        at = std::from_chars(&word[at], word.data() + word.size(), numbers.emplace_back()).ptr - word.data();
    }
    return numbers;
}

void add_curve(std::vector<Point>& strokes, Point pull, Point end, int chords) {
    const Point start = strokes.back();
    for (int i = 1; i <= chords; ++i) {
        const double t = 1.0 * i / chords;
        strokes.push_back(start * ((1 - t) * (1 - t)) + pull * (2 * t * (1 - t)) + end * (t * t));
    }
}

void add_ellipse(std::vector<Point>& strokes, Point centre, Point radii, int from, int to, int chords_per_quarter) {
    const int chords = (std::abs(to - from) * chords_per_quarter + 89) / 90;
    for (int i = 0; i <= chords; ++i) {
        const double angle = (from + 1.0 * (to - from) * i / chords) * degree;
        strokes.push_back(centre + Point(radii.x * std::cos(angle), radii.y * std::sin(angle)));
    }
}

std::vector<Point> traced(std::string_view path, int chords_per_quarter) {
    std::vector<Point> strokes;
    for (std::size_t at = 0; at < path.size();) {
        const auto word = path.substr(at, path.find(' ', at) - at);
        at += word.size() + 1;
        if (word == "|") {
            strokes.push_back(pen_up);
            continue;
        }
        const auto n = numbers_in(word);
        const auto pair = [&](std::size_t i) { return Point(n[i], n[i + 1]); };
        if (n.size() == 2) strokes.push_back(pair(0));
        if (n.size() == 4) add_curve(strokes, pair(0), pair(2), chords_per_quarter);
        if (n.size() == 6) add_ellipse(strokes, pair(0), pair(2), n[4], n[5], chords_per_quarter);
    }
    return strokes;
}

Glyph accented(Glyph letter, bool capital, const std::vector<Point>& accent) {
    const bool raised = capital && accent.front().y > glyph_small_height;
    const Point shift(letter.width / 2, raised ? glyph_capital_height - glyph_small_height : 0);
    letter.strokes.push_back(pen_up);
    for (const Point point : accent) letter.strokes.push_back(point + shift);
    return letter;
}

Font make_font(int chords_per_quarter) {
    Font font;
    for (const auto& design : glyph_designs) {
        font[design.character] = {traced(design.path, chords_per_quarter), 1.0 * design.width};
    }
    for (const auto& design : accent_designs) {
        const auto accent = traced(design.path, chords_per_quarter);
        for (std::size_t i = 0; i < design.plain.size(); ++i) {
            font[design.accented[i]] = accented(font.at(design.plain[i]), design.plain[i] <= U'Z', accent);
        }
    }
    return font;
}

}  // namespace

const Glyph& glyph(char32_t character, Detail detail) {
    static const Font coarse = make_font(3);
    static const Font fine = make_font(8);
    const Font& font = detail == Detail::fine ? fine : coarse;
    const auto found = font.find(character);
    return found != font.end() ? found->second : font.at(unknown_character);
}

}  // namespace dockit::canvas
