/// \file
/// Names written beside things in the outside view, clear of each other.
#pragma once

#include <string>
#include <vector>

#include "cockpit/lens.hpp"

namespace dockit::cockpit {

class Captions {
public:
    explicit Captions(const Lens& lens) : lens_(lens) {}

    /// Names the thing of this `radius` at `point`, unless earlier captions have left no room beside it. Says
    /// whether it did.
    bool add(const Vec& point, double radius, std::string_view text, Colour colour);
    /// Keeps later captions off a part of the picture.
    void reserve(Rect rect) { taken_.push_back(rect); }
    /// Draws them all, over whatever has been drawn.
    void draw() const;

private:
    struct Caption {
        Rect box;
        std::string text;
        Colour colour;
    };

    [[nodiscard]] bool has_room(Rect box) const;

    const Lens& lens_;
    std::vector<Rect> taken_;
    std::vector<Caption> captions_;
};

}  // namespace dockit::cockpit
