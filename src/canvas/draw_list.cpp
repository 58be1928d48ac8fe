#include "canvas/draw_list.hpp"

#include <algorithm>

namespace dockit::canvas {

void DrawList::reset(int width, int height, Colour background) {
    width_ = width;
    height_ = height;
    shapes_.clear();
    points_.clear();
    fill(Rect{0, 0, 1.0 * width, 1.0 * height}, background);
}

void DrawList::add(Shape::Kind kind, Pen pen, std::span<const Point> points) {
    const auto width = static_cast<float>(pen.width);
    const bool continues_stroke = kind == Shape::Kind::stroke && !shapes_.empty() && shapes_.back().kind == kind &&
                                  shapes_.back().colour == pen.colour && shapes_.back().width == width;
    if (continues_stroke) {
        points_.push_back(pen_up);
    } else {
        shapes_.push_back({kind, pen.colour, width, static_cast<std::uint32_t>(points_.size())});
    }
    points_.insert(points_.end(), points.begin(), points.end());
    shapes_.back().count = static_cast<std::uint32_t>(points_.size()) - shapes_.back().first;
}

void DrawList::polyline(std::span<const Point> points, Pen pen) {
    if (points.size() >= 2) add(Shape::Kind::stroke, pen, points);
}

void DrawList::dashed(std::span<const Point> points, Pen pen, double dash) {
    double until_change = dash;
    bool down = true;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (lifts_pen(points[i - 1]) || lifts_pen(points[i])) continue;
        const Point along = points[i] - points[i - 1];
        const double length = std::hypot(along.x, along.y);
        for (double done = 0; done < length;) {
            const double next = std::min(length, done + until_change);
            if (down) line(points[i - 1] + along * (done / length), points[i - 1] + along * (next / length), pen);
            if (next < length) down = !down;
            until_change = next < length ? dash : std::max(0.0, until_change - (next - done));
            done = next;
        }
    }
}

void DrawList::outline(std::span<const Point> points, Pen pen) {
    if (points.size() < 2) return;
    polyline(points, pen);
    points_.push_back(points.front());
    ++shapes_.back().count;
}

void DrawList::outline(Rect rect, Pen pen) { outline(rect.corners(), pen); }

void DrawList::circle(Point centre, double radius, Pen pen) { polyline(ring(centre, radius), pen); }

void DrawList::fill(std::span<const Point> points, Colour colour) {
    if (points.size() >= 3) add(Shape::Kind::fill, {colour, 0}, points);
}

void DrawList::fill(Rect rect, Colour colour) { fill(rect.corners(), colour); }

void DrawList::disc(Point centre, double radius, Colour colour) { fill(ring(centre, radius), colour); }

void DrawList::clip(Rect rect) { add(Shape::Kind::clip, {}, rect.corners()); }

void DrawList::unclip() { add(Shape::Kind::clip, {}, {}); }

void DrawList::magnify(double factor) {
    for (Shape& shape : shapes_) shape.width = static_cast<float>(shape.width * factor);
    for (Point& point : std::span(points_).subspan(shapes_.front().count)) point = point * factor;
}

std::vector<Point> arc(Point centre, double radius, double from, double to) {
    // A chord that spans the angle a lies radius · a² / 8 inside its arc.
    constexpr double tolerance_pixels = 0.08;
    constexpr double max_chords = 2048;
    const double wanted = std::abs(to - from) * std::sqrt(std::abs(radius) / (8 * tolerance_pixels));
    const int chords = static_cast<int>(std::fmin(wanted + 3, max_chords));
    std::vector<Point> points;
    points.reserve(chords + 1);
    for (int i = 0; i <= chords; ++i) {
        const double angle = from + (to - from) * i / chords;
        points.emplace_back(centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle));
    }
    return points;
}

std::vector<Point> ring(Point centre, double radius) { return arc(centre, radius, 0, full_turn); }

}  // namespace dockit::canvas
