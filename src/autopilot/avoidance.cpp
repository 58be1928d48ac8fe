#include "autopilot/avoidance.hpp"

#include <optional>

namespace ace {
namespace {

/// A way that grazes a margin is accepted if it keeps this share of it.
constexpr double grazing = 0.9;

/// Says which velocities are free of the hazards.
class Lookout {
public:
    Lookout(std::span<const Hazard> hazards, const Wish& wish, double Hazard::*margin, double share)
        : hazards_(hazards), wish_(wish), margin_(margin), share_(share) {}

    /// The line that the ship would fly, as seen from the hazard.
    Vec line_past(const Hazard& hazard, Vec velocity, double speed) const {
        double time = wish_.distance / (speed + tiny);
        // Something that takes long to move its own radius, such as a planet, is not traffic.
        if (hazard.speed > 0) time = std::min(time, std::max(wish_.traffic_time, hazard.shape.radius / hazard.speed));
        return time * (velocity - hazard.shape.velocity);
    }

    bool is_in_way(const Hazard& hazard, Vec velocity, double speed) const {
        const Vec line = line_past(hazard, velocity, speed);
        const double margin = share_ * hazard.*margin_;
        const double depth = margin - hazard.from_ship.gap;
        if (depth < 0) return dot(line, line) > square(depth) && hazard.shape.nearest({}, line).gap < margin;
        // From inside the margin, a free way climbs out nearly as steeply as `tangent` does.
        const double slope = share_ * depth / (2 * hazard.berth + tiny);
        return dot(line, unit(hazard.from_ship.core)) * std::sqrt(1 + square(slope)) > -share_ * slope * length(line);
    }

    bool is_free(Vec velocity, double speed) const {
        return std::none_of(hazards_.begin(), hazards_.end(),
                            [&](const Hazard& hazard) { return is_in_way(hazard, velocity, speed); });
    }

private:
    std::span<const Hazard> hazards_;
    const Wish& wish_;
    double Hazard::*margin_;
    double share_;
};

/// The tangent to one hazard's berth, as seen from that hazard.
Vec skirt(const Hazard& hazard, const Wish& wish) {
    // Leaning to the side on which it would pass now also sends two ships to opposite sides of each other.
    const double lean = hazard.speed > 0 ? 2 : 0.25;
    const Shape& shape = hazard.shape;
    const Vec wanted = wish.velocity - shape.velocity;
    const Vec centre = hazard.from_ship.core;
    const Vec side = unit_across(wanted + lean * (wish.present - shape.velocity), unit(centre));
    Vec velocity =
        shape.velocity + length(wanted) * tangent(centre, shape.radius + hazard.berth, side, 2 * hazard.berth);
    // Inside the berth the ship may not be allowed its speed. It must then head further out, to outrun the hazard.
    if (hazard.from_ship.gap < hazard.berth) {
        const double oncoming = std::max(-dot(shape.velocity, unit(centre)), 0.0);
        const double shortfall = length(velocity) / (length(wish.present) + hazard.speed + tiny) - 1;
        velocity = velocity - std::max(shortfall, 0.0) * oncoming * unit(centre);
    }
    return std::clamp(length(velocity), wish.least_speed, wish.top_speed) * unit(velocity);
}

/// Swings from `heading` toward `side` until the way is free, and gives the first free heading.
std::optional<Vec> swing(const Lookout& lookout, Vec heading, Vec side, double speed) {
    constexpr double cosine = 0.9659258262890683;  // Of 15 degrees.
    constexpr double sine = 0.2588190451025207;
    constexpr int strides = 12;
    constexpr int halvings = 7;
    for (int stride = 0; stride < strides; ++stride) {
        Vec next = cosine * heading + sine * side;
        if (lookout.is_free(speed * next, speed)) {
            for (int i = 0; i < halvings; ++i) {
                const Vec middle = unit(heading + next);
                (lookout.is_free(speed * middle, speed) ? next : heading) = middle;
            }
            return next;
        }
        side = cosine * side - sine * heading;
        heading = next;
    }
    return {};
}

/// Swings to each of eight sides, and takes the free heading that is nearest to both the wish and the present track.
/// The second of those keeps a ship going along a wall until it ends.
std::optional<Vec> search_sides(const Lookout& lookout, const Wish& wish, double speed) {
    constexpr double diagonal = std::numbers::sqrt2 / 2;
    const Vec track = dot(wish.present, wish.present) > 0 ? unit(wish.present) : ahead;
    const Vec heading = dot(wish.velocity, wish.velocity) > 0 ? unit(wish.velocity) : track;
    Vec side = wish.flat ? unit(cross({1, 0, 0}, heading)) : unit_across(track, heading);

    std::optional<Vec> best;
    double least_turn = never;
    for (int tried = 0; tried < (wish.flat ? 2 : 8); ++tried) {
        if (const auto free = swing(lookout, heading, side, speed)) {
            const double turn = angle_between(*free, heading) + angle_between(*free, track);
            // Of two that are about as good, the first is on the side that the ship is already taking.
            if (turn < grazing * least_turn) {
                least_turn = turn;
                best = speed * *free;
            }
        }
        side = wish.flat ? -side : diagonal * (side + cross(heading, side));
    }
    return best;
}

}  // namespace

const Hazard* first_in_way(std::span<const Hazard> hazards, const Wish& wish, double Hazard::*margin) {
    const Lookout lookout(hazards, wish, margin, 1);
    const double speed = length(wish.velocity);
    const Hazard* first = nullptr;
    for (const Hazard& hazard : hazards) {
        const bool nearer = first == nullptr || hazard.from_ship.gap < first->from_ship.gap;
        if (nearer && lookout.is_in_way(hazard, wish.velocity, speed)) first = &hazard;
    }
    return first;
}

Way find_way(std::span<const Hazard> hazards, const Wish& wish) {
    const Hazard* first = first_in_way(hazards, wish, &Hazard::berth);
    if (first == nullptr) return {wish.velocity, nullptr};

    const Lookout berths(hazards, wish, &Hazard::berth, grazing);
    const double speed = std::min(std::max(length(wish.velocity), first->speed), wish.top_speed);
    // The nearest way round one wall of a hangar only leads to the next.
    if (dot(first->open_end, first->open_end) > 0) {
        const Vec heading = unit(wish.velocity);
        if (const auto free = swing(berths, heading, unit_across(first->open_end, heading), speed))
            return {speed * *free, first};
    }
    if (!wish.flat) {
        const Vec grazes = skirt(*first, wish);
        if (berths.is_free(grazes, length(grazes))) return {grazes, first};
    }
    if (const auto found = search_sides(berths, wish, speed)) return {*found, first};
    const Lookout guards(hazards, wish, &Hazard::guard, 1);
    if (guards.is_free(wish.velocity, speed)) return {wish.velocity, first};
    return {search_sides(guards, wish, speed).value_or(wish.velocity), first};
}

}  // namespace ace
