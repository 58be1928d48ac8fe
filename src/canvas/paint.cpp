#include "canvas/paint.hpp"

#include <cairo-svg.h>
#include <cairo.h>

#include <memory>
#include <stdexcept>

namespace dockit::canvas {
namespace {

using canvas::DrawList;
using canvas::Point;
using canvas::Shape;
using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void check(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(std::string("cannot paint the picture: ") + cairo_status_to_string(status));
    }
}

cairo_status_t append(void* text, const unsigned char* bytes, unsigned size) {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
}

void trace(cairo_t* cairo, std::span<const Point> points) {
    for (const Point point : points) {
        if (lifts_pen(point)) {
            cairo_new_sub_path(cairo);
        } else {
            cairo_line_to(cairo, point.x, point.y);
        }
    }
}

void paint_traced(cairo_t* cairo, const Shape& shape) {
    const auto [red, green, blue, alpha] = shape.colour;
    cairo_set_source_rgba(cairo, red / 255.0, green / 255.0, blue / 255.0, alpha / 255.0);
    switch (shape.kind) {
        case Shape::Kind::stroke:
            cairo_set_line_width(cairo, shape.width);
            cairo_stroke(cairo);
            break;
        case Shape::Kind::fill:
            cairo_fill(cairo);
            break;
        case Shape::Kind::clip:
            cairo_reset_clip(cairo);
            if (shape.count > 0) cairo_clip(cairo);
            break;
    }
}

void paint_on(const Surface& surface, const DrawList& list, double scale = 1) {
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()), cairo_destroy);
    cairo_scale(cairo.get(), scale, scale);
    cairo_set_line_cap(cairo.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo.get(), CAIRO_LINE_JOIN_ROUND);
    for (const Shape& shape : list.shapes()) {
        trace(cairo.get(), list.points(shape));
        paint_traced(cairo.get(), shape);
    }
    check(cairo_status(cairo.get()));
    cairo_surface_flush(surface.get());
}

}  // namespace

std::string png(const DrawList& list, double scale) {
    const auto pixels = [&](int units) { return static_cast<int>(std::lround(units * scale)); };
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(list.width()), pixels(list.height())),
                          cairo_surface_destroy);
    paint_on(surface, list, scale);
    std::string bytes;
    check(cairo_surface_write_to_png_stream(surface.get(), append, &bytes));
    return bytes;
}

std::string svg(const DrawList& list) {
    std::string text;
    const Surface surface(cairo_svg_surface_create_for_stream(append, &text, list.width(), list.height()),
                          cairo_surface_destroy);
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    paint_on(surface, list);
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    return text;
}

void into(const DrawList& list, void* pixels, int stride) {
    const Surface surface(cairo_image_surface_create_for_data(static_cast<unsigned char*>(pixels), CAIRO_FORMAT_RGB24,
                                                              list.width(), list.height(), stride),
                          cairo_surface_destroy);
    paint_on(surface, list);
}

std::vector<std::uint8_t> rgb(const DrawList& list) {
    std::vector<std::uint32_t> words(static_cast<std::size_t>(list.width()) * list.height());
    into(list, words.data(), list.width() * static_cast<int>(sizeof(std::uint32_t)));
    std::vector<std::uint8_t> bytes(3 * words.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
        const canvas::Colour colour = canvas::rgb(words[i]);
        bytes[3 * i] = colour.red;
        bytes[3 * i + 1] = colour.green;
        bytes[3 * i + 2] = colour.blue;
    }
    return bytes;
}

}  // namespace dockit::canvas
