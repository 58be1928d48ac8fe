#include "cockpit/orbit_camera.hpp"

#include <algorithm>
#include <cmath>

#include "cockpit/lens.hpp"

namespace dockit::cockpit {
namespace {

using Ball = OrbitCamera::Ball;

constexpr double glide_seconds = 0.12;
constexpr double steepest_elevation = 1.5;  // Just short of straight down, where "up" has no meaning.
constexpr double least_radius = 120;
constexpr double slot_radius = 380;
constexpr double close_radius = 620;                   // Takes in the station and the docking point.
constexpr double swing_radius = 6'000;                 // From here in, the camera comes round to see the slot.
constexpr double system_radius = 3.7 * planet_radius;  // Takes in the orbit and most of the safe zone.
constexpr double greatest_radius = 5 * system_radius;
constexpr double closing_in_ticks = 200;  // How long the picture takes to close in on a station that has appeared.
constexpr double margin = 1.05;
constexpr std::size_t crumbs_measured = 256;

/// From the centre of the picture toward the eye, along the axes that `stage_for` gives.
Vec way_to_eye(const Viewpoint& viewpoint) {
    const double level = std::cos(viewpoint.elevation);
    return {std::sin(viewpoint.bearing) * level, std::sin(viewpoint.elevation), std::cos(viewpoint.bearing) * level};
}

/// The centre moves in step with the radius, or a dive from the planet to the slot would lose sight of the slot.
Ball part_way(const Ball& from, const Ball& to, double share) {
    const double radius = from.radius * std::pow(to.radius / from.radius, share);
    const double gap = to.radius - from.radius;
    return {mix(from.centre, to.centre, std::abs(gap) > 1 ? (radius - from.radius) / gap : share), radius};
}

Ball ball_round(std::vector<Vec> points, std::initializer_list<Vec> more, double least_radius_shown) {
    points.insert(points.end(), more);
    Vec low = points.front();
    Vec high = low;
    for (const Vec point : points) {
        low = least(low, point);
        high = greatest(high, point);
    }
    return {mix(low, high, 0.5), std::max(least_radius_shown, margin * distance(low, high) / 2)};
}

Ball framed(Framing framing, int followed_ship, const Session& session) {
    const Scene scene = session.scene();
    if (framing == Framing::planet) return {scene.planet.position, system_radius};
    if (framing == Framing::slot) {
        return {scene.station ? scene.station->place({0, 0, station_half_width}) : scene.player.position, slot_radius};
    }

    std::vector<Vec> points;
    if (followed_ship == 0 || framing == Framing::path) points.push_back(scene.player.position);
    for (const scene::ShipPose& ship : scene.ships) {
        if (ship.number == followed_ship) points.push_back(ship.position);
    }
    if (framing == Framing::path) {
        const std::span<const Crumb> path = session.timeline().crumbs();
        for (std::size_t i = 0; i < path.size(); i += 1 + path.size() / crumbs_measured) {
            points.push_back(path[i].position());
        }
    }
    const Ball wide = ball_round(points, {scene.planet.position}, system_radius);
    if (!scene.station) return wide;
    const Vec docking_point = scene.station->place({0, 0, 1.0 * session.flight().rules().docking_point * short_unit});
    const Ball close = ball_round(points, {scene.station->position, docking_point}, close_radius);
    const Moment& now = session.timeline().now();
    if (!now.station_came || now.flight.over()) return close;
    const double age = now.position - 1 + session.fraction() - *now.station_came;
    return part_way(wide, close, smooth_step(0, closing_in_ticks, age));
}

/// The axes that the camera's bearing and elevation are measured from. They stay as at the start while the picture is
/// wide. As it closes in on a station, they turn by the shortest way that gives the usual view of the slot.
Axes stage_for(const Timeline& timeline, double radius) {
    const Axes& first = timeline.start().fix.anchor.axes;
    if (!timeline.now().flight.state().station) return first;
    const Vec usual = way_to_eye({});
    const Vec slot = timeline.now().fix.anchor.axes.nose;
    const Vec hinge = unit(cross(first * usual, slot), first.roof);
    const double degrees = (degrees_between(first * usual, slot) - geometry::degrees_between(usual, {0, 0, 1})) *
                           (1 - smooth_step(close_radius, swing_radius, radius));
    return axes_along(turned(first.nose, hinge, degrees), turned(first.roof, hinge, degrees));
}

}  // namespace

Viewpoint within_reach(Viewpoint viewpoint, const Session& session) {
    const auto& [view, inspector, framing, magnification, bearing, elevation, ship] = viewpoint;
    if (!std::isfinite(magnification + bearing + elevation)) viewpoint = {view, inspector, framing};
    if (ship < 0 || ship > session.timeline().now().ship_count()) viewpoint.ship = 0;
    const double radius = framed(framing, ship, session).radius;
    viewpoint.magnification = std::clamp(magnification, std::min(1.0, radius / greatest_radius), radius / least_radius);
    viewpoint.bearing = std::remainder(bearing, full_turn);
    viewpoint.elevation = std::clamp(elevation, -steepest_elevation, steepest_elevation);
    return viewpoint;
}

void OrbitCamera::follow(const Session& session, const Viewpoint& viewpoint, double seconds) {
    move(session, viewpoint, 1 - std::exp(-seconds / glide_seconds));
}

Pose OrbitCamera::eye(const Viewpoint& viewpoint, Rect window) const {
    const Vec back = stage_ * way_to_eye(viewpoint);
    const double half_window = std::max(1.0, std::min(window.width, window.height) / 2);
    const double range = shown_.radius * std::hypot(1, Lens::focal_length(window) / half_window);
    return {shown_.centre + range * back, axes_along(-back, stage_.roof)};
}

void OrbitCamera::move(const Session& session, const Viewpoint& viewpoint, double share) {
    Ball wanted = framed(viewpoint.framing, viewpoint.ship, session);
    stage_ = mix(stage_, stage_for(session.timeline(), wanted.radius), share);

    const double magnification = viewpoint.magnification;
    wanted.radius /= magnification;
    if (magnification > 1) {
        wanted.centre = mix(framed(Framing::slot, 0, session).centre, wanted.centre, 1 / magnification);
    } else {
        const double planet_pull = smooth_step(planet_radius, system_radius, wanted.radius);
        wanted.centre = mix(wanted.centre, session.scene().planet.position, planet_pull * (1 - magnification));
    }
    shown_ = part_way(shown_, wanted, share);
}

}  // namespace dockit::cockpit
