/// \file
/// Putting the public values into a lane, and getting them out.

namespace dockit::DOCKIT_LANES {

template <class Int>
void put(Number<Int>& to, std::size_t lane, Signed from) {
    const int sign = from.bits() >> 31;
    put(to.value, lane, from.bits() - sign);
    put(to.sign, lane, sign);
}
template <class Int>
Signed get(const Number<Int>& from, std::size_t lane) {
    return Signed::from_bits(get(from.value, lane) + get(from.sign, lane));
}

inline void put(Number16& to, std::size_t lane, Signed from) {
    const int sign = from.bits() >> 31;
    put(to.magnitude, lane, from.bits() ^ sign);
    put(to.sign, lane, sign);
}
inline Signed get(const Number16& from, std::size_t lane) {
    return Signed::from_bits(get(from.magnitude, lane) ^ get(from.sign, lane));
}

template <class N>
void put(Triple<N>& to, std::size_t lane, const Vector& from) {
    put(to.x, lane, from.x);
    put(to.y, lane, from.y);
    put(to.z, lane, from.z);
}
template <class N>
Vector get(const Triple<N>& from, std::size_t lane) {
    return {get(from.x, lane), get(from.y, lane), get(from.z, lane)};
}

inline void put_axis(Three& to, std::size_t lane, const Vector& from) {
    put(to, lane, from.x.bits(), from.y.bits(), from.z.bits());
}
inline Vector get_axis(const Three& from, std::size_t lane) {
    const auto [x, y, z] = get(from, lane);
    return {Signed::from_bits(x), Signed::from_bits(y), Signed::from_bits(z)};
}

template <class Position>
void put(Body<Position>& to, std::size_t lane, const dockit::Body& from) {
    put(to.position, lane, from.position);
    put_axis(to.axes.nose, lane, from.nose);
    put_axis(to.axes.roof, lane, from.roof);
    put_axis(to.axes.side, lane, from.side);
    put(to.roll, lane, from.roll);
    put(to.pitch, lane, from.pitch);
}
template <class Position>
dockit::Body get(const Body<Position>& from, std::size_t lane) {
    return {get(from.position, lane),       get_axis(from.axes.nose, lane), get_axis(from.axes.roof, lane),
            get_axis(from.axes.side, lane), get(from.roll, lane),           get(from.pitch, lane)};
}

inline void put(Player& to, std::size_t lane, const dockit::Player& from) {
    put(to.speed, lane, from.speed);
    put(to.roll, lane, from.roll);
    put(to.pitch, lane, from.pitch);
    put(to.autopilot, lane, from.autopilot);
    put(to.fore_shield, lane, from.fore_shield);
    put(to.aft_shield, lane, from.aft_shield);
    put(to.energy, lane, from.energy);
}
inline dockit::Player get(const Player& from, std::size_t lane) {
    return {get(from.speed, lane),       get(from.roll, lane),       get(from.pitch, lane), get(from.autopilot, lane),
            get(from.fore_shield, lane), get(from.aft_shield, lane), get(from.energy, lane)};
}

/// The state's ships are left out.
inline void put(World& to, std::size_t lane, const State& from) {
    put(to.counter, lane, from.counter);
    put(to.player, lane, from.player);
    put(to.planet, lane, from.planet);
    // A lane with no station still moves one when its neighbours do. The planet's axes keep that from overflowing.
    put(to.station, lane, from.station ? *from.station : from.planet);
    put(to.has_station, lane, from.station.has_value());
    put(to.hostile, lane, from.station && from.station->hostile);
}

/// The state's ships are left alone.
inline void get(const World& from, std::size_t lane, State& to) {
    to.counter = get(from.counter, lane);
    to.player = get(from.player, lane);
    to.planet = get(from.planet, lane);
    if (get(from.has_station, lane)) {
        if (!to.station) to.station.emplace();
        static_cast<dockit::Body&>(*to.station) = get(from.station, lane);
        to.station->hostile = get(from.hostile, lane);
    } else {
        to.station.reset();
    }
}

}  // namespace dockit::DOCKIT_LANES
