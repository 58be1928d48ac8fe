/// \file
/// The planet, the station and the ships, as wireframes with their far sides hidden.
#pragma once

#include "cockpit/lens.hpp"

namespace dockit::cockpit {

void draw_planet(const Lens& lens, const Pose& planet, Pen pen);

// These are drawn larger than life if they would reach under `least_pixels` from their centres.
void draw_station(const Lens& lens, const Pose& station, Pen pen, double least_pixels = 0);
void draw_own_ship(const Lens& lens, const Pose& ship, Pen pen, double least_pixels = 0);
void draw_traffic(const Lens& lens, const Pose& ship, Pen pen, double least_pixels = 0);

/// The ring at which a ball meets the sky. It is empty if the eye is inside.
std::vector<Vec> horizon(const Lens& lens, const Vec& centre, double radius);

}  // namespace dockit::cockpit
