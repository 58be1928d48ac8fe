/// \file
/// A picture as a list of strokes, fills and clips, which the plots and the cockpit make and thin painters paint.
///
/// Units are pixels, with x to the right and y down. To paint a list, go through its shapes in order. A shape's points
/// make one path: the first point, and each one after a `pen_up`, begins a new piece of it.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <numbers>
#include <span>
#include <vector>

namespace dockit::canvas {

inline constexpr double degree = std::numbers::pi / 180;
inline constexpr double full_turn = 2 * std::numbers::pi;

struct Point {
    float x = 0;
    float y = 0;

    constexpr Point() = default;
    constexpr Point(double across, double down) : x(static_cast<float>(across)), y(static_cast<float>(down)) {}
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Point&) const = default;
};

inline double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

/// Among points, it separates the pieces of a path.
inline constexpr Point pen_up{std::numeric_limits<double>::quiet_NaN(), 0};
inline bool lifts_pen(Point point) { return std::isnan(point.x); }

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr std::array<Point, 4> corners() const {
        return {{{x, y}, {right(), y}, {right(), bottom()}, {x, bottom()}}};
    }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom();
    }
};

/// sRGB. Alpha is not premultiplied.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// With its alpha multiplied by `opacity`, from 0 to 1.
    [[nodiscard]] constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    constexpr bool operator==(const Colour&) const = default;
};

/// The colour 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

struct Pen {
    Colour colour;
    double width = 1;
};

/// Five 32-bit words, so that a painter in another language can read the list where it lies.
struct Shape {
    enum class Kind : std::uint32_t {
        stroke,  ///< With round caps and joins.
        fill,    ///< By the non-zero winding rule.
        clip,    ///< Later shapes show only inside the path. It replaces the last clip; with no points it lifts it.
    };
    Kind kind = Kind::stroke;
    Colour colour;
    float width = 0;          ///< Of a stroke.
    std::uint32_t first = 0;  ///< The index of its first point.
    std::uint32_t count = 0;
};
static_assert(sizeof(Shape) == 20 && sizeof(Point) == 8);

class DrawList {
public:
    DrawList() = default;
    DrawList(int width, int height, Colour background) { reset(width, height, background); }

    /// Begins a new picture, keeping the memory. Its first shape fills it with the background.
    void reset(int width, int height, Colour background);

    /// Strokes that follow each other with one pen become one shape, which is quicker to paint.
    void polyline(std::span<const Point> points, Pen pen);
    void polyline(std::initializer_list<Point> points, Pen pen) {
        polyline(std::span(points.begin(), points.end()), pen);
    }
    void line(Point from, Point to, Pen pen) { polyline({from, to}, pen); }
    /// Dashes and gaps are each `dash` long.
    void dashed(std::span<const Point> points, Pen pen, double dash);
    /// A polyline that returns to its first point.
    void outline(std::span<const Point> points, Pen pen);
    void outline(Rect rect, Pen pen);
    void circle(Point centre, double radius, Pen pen);

    void fill(std::span<const Point> points, Colour colour);
    void fill(std::initializer_list<Point> points, Colour colour) {
        fill(std::span(points.begin(), points.end()), colour);
    }
    void fill(Rect rect, Colour colour);
    void disc(Point centre, double radius, Colour colour);

    void clip(Rect rect);
    void unclip();
    /// Enlarges all that has been drawn on the background, about the top left corner.
    void magnify(double factor);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    [[nodiscard]] std::span<const Point> points() const { return points_; }
    [[nodiscard]] std::span<const Point> points(const Shape& shape) const {
        return points().subspan(shape.first, shape.count);
    }

private:
    void add(Shape::Kind kind, Pen pen, std::span<const Point> points);

    int width_ = 0;
    int height_ = 0;
    std::vector<Shape> shapes_;
    std::vector<Point> points_;
};

/// Points along a circle, close enough to look smooth. Angles are in radians, clockwise on the screen from +x.
std::vector<Point> arc(Point centre, double radius, double from, double to);
/// A whole circle, whose last point is its first.
std::vector<Point> ring(Point centre, double radius);

}  // namespace dockit::canvas
