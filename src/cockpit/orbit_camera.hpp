/// \file
/// The outside view's camera, which circles what it frames.
#pragma once

#include "cockpit/look.hpp"
#include "cockpit/timeline.hpp"

namespace dockit::cockpit {

class OrbitCamera {
public:
    void frame(Framing framing);
    /// In radians.
    void orbit(double right, double up);
    /// Above 1 comes closer, toward the slot. Below 1 draws back, toward a view of the whole planet.
    void zoom(double factor);

    /// Glides toward where it should be.
    void follow(const Scene& scene, std::span<const Crumb> path, double seconds);
    /// Goes there at once.
    void settle(const Scene& scene, std::span<const Crumb> path);

    [[nodiscard]] Framing framing() const { return framing_; }
    [[nodiscard]] Pose eye(Rect window) const;
    [[nodiscard]] const Vec& target() const { return shown_.centre; }
    /// Of the ball that just fits the picture.
    [[nodiscard]] double radius() const { return shown_.radius; }

private:
    struct Ball {
        Vec centre{};
        double radius = 1;
    };

    static Ball framed(Framing framing, const Scene& scene, std::span<const Crumb> path);
    void move(const Scene& scene, std::span<const Crumb> path, double share);

    Framing framing_ = Framing::follow;
    double magnification_ = 1;
    double bearing_ = 1.1;  ///< Round from the slot's axis: far enough to see the cone's length, and still the slot.
    double elevation_ = 0.25;
    Ball shown_;
    Axes stage_;
};

}  // namespace dockit::cockpit
