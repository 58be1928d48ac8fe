#include "canvas/lettering.hpp"

#include <algorithm>

#include "canvas/glyphs.hpp"
#include "dockit/utf8.hpp"

namespace dockit::canvas {
namespace {

using utf8::take_character;

// In the units of the glyphs' grid.
constexpr double letter_gap = 8;
constexpr double regular_stroke = 3.7;
constexpr double bold_stroke = 5.2;

constexpr double largest_coarse_size = 15;

double advance(const Glyph& letter, double size) { return (letter.width + letter_gap) * size / glyph_em; }

/// Turns a glyph's heights into pixels. Small letters and capitals are whole pixels high, which keeps small text sharp.
class Heights {
public:
    explicit Heights(double size)
        : small_(std::round(glyph_small_height * size / glyph_em)),
          capital_(std::round(glyph_capital_height * size / glyph_em)) {}

    double operator()(double y) const {
        if (y <= glyph_small_height) return y * small_ / glyph_small_height;
        return small_ + (y - glyph_small_height) * (capital_ - small_) / (glyph_capital_height - glyph_small_height);
    }

private:
    double small_;
    double capital_;
};

double share_below(Anchor anchor) { return anchor == Anchor::baseline ? 0 : anchor == Anchor::middle ? 0.5 : 1; }

}  // namespace

double write(DrawList& list, Point at, std::string_view text, const TextStyle& style) {
    const double unit = style.size / glyph_em;
    const double width = text_width(text, style.size);
    const Pen pen{style.colour, unit * (style.bold ? bold_stroke : regular_stroke)};
    const Detail detail = style.size > largest_coarse_size ? Detail::fine : Detail::coarse;
    const Heights height(style.size);

    const double drop = share_below(style.anchor) * capital_height * style.size;
    const double baseline = std::round((style.upward ? at.x : at.y) + drop) - pen.width / 2;
    double along = letter_gap * unit / 2 - share_before(style.align) * width;

    std::vector<Point> strokes;
    while (!text.empty()) {
        const Glyph& letter = glyph(take_character(text), detail);
        if (!strokes.empty() && !letter.strokes.empty()) strokes.push_back(pen_up);
        for (const Point point : letter.strokes) {
            const double forward = along + point.x * unit;
            const double down = baseline - height(point.y);
            const Point placed = style.upward ? Point(down, at.y - forward) : Point(at.x + forward, down);
            strokes.push_back(lifts_pen(point) ? pen_up : placed);
        }
        along += advance(letter, style.size);
    }
    list.polyline(strokes, pen);
    return width;
}

double text_width(std::string_view text, double size) {
    double width = 0;
    while (!text.empty()) width += advance(glyph(take_character(text), Detail::coarse), size);
    return width;
}

std::string shortened(std::string_view text, double size, double width) {
    if (text_width(text, size) <= width) return std::string(text);
    double room = width - text_width("…", size);
    std::size_t kept = 0;
    for (auto rest = text; !rest.empty(); kept = text.size() - rest.size()) {
        room -= advance(glyph(take_character(rest), Detail::coarse), size);
        if (room < 0) break;
    }
    return std::string(text.substr(0, kept)) + "…";
}

std::vector<std::string_view> wrapped(std::string_view text, double size, double width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = text.find(' ');
        while (end < text.size()) {
            const std::size_t next = text.find(' ', end + 1);
            if (text_width(text.substr(0, next), size) > width) break;
            end = next;
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

}  // namespace dockit::canvas
