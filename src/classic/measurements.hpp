/// \file
/// The measurements of a Decision, listed once for turning a lane's into the public one, and that into C's.
#pragma once

namespace dockit {

template <class From, class To, class Convert>
void convert_measurements(const From& from, To& to, Convert convert) {
    to.far_away = convert(from.far_away);
    to.in_cone = convert(from.in_cone);
    to.facing = convert(from.facing);
    to.long_range = convert(from.long_range);
    to.off_x = convert(from.off_x);
    to.off_y = convert(from.off_y);
    to.level = convert(from.level);
    to.out = convert(from.out);
    to.target = convert(from.target);
    to.ahead = convert(from.ahead);
    to.above = convert(from.above);
    to.beside = convert(from.beside);
}

}  // namespace dockit
