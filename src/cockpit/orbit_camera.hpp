/// \file
/// The outside view's camera, which circles what it frames.
#pragma once

#include "cockpit/look.hpp"
#include "cockpit/session.hpp"

namespace dockit::cockpit {

/// The nearest viewpoint that the camera can take of this flight.
Viewpoint within_reach(Viewpoint viewpoint, const Session& session);

class OrbitCamera {
public:
    /// What just fits the picture.
    struct Ball {
        Vec centre = {};
        double radius = 1;
    };

    /// Glides toward where it should be.
    void follow(const Session& session, const Viewpoint& viewpoint, double seconds);
    /// Goes there at once.
    void settle(const Session& session, const Viewpoint& viewpoint) { move(session, viewpoint, 1); }

    [[nodiscard]] Pose eye(const Viewpoint& viewpoint, Rect window) const;
    [[nodiscard]] const Ball& shown() const { return shown_; }

private:
    void move(const Session& session, const Viewpoint& viewpoint, double share);

    Ball shown_;
    Axes stage_;  ///< What a viewpoint's bearing and elevation are measured from.
};

}  // namespace dockit::cockpit
