#include "random_states.hpp"

#include <array>

namespace dockit {
namespace {

int between(std::mt19937& random, int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); }

Signed wild_number(std::mt19937& random, int largest) {
    const int size = between(random, 0, largest);
    const std::array sizes = {0, largest, size, size, size, size >> between(random, 0, 12)};
    const int magnitude = sizes[random() % sizes.size()];
    return Signed::from_parts(random() % 2 == 0, magnitude);
}

Vector wild_vector(std::mt19937& random, int largest) {
    return {wild_number(random, largest), wild_number(random, largest), wild_number(random, largest)};
}

Body wild_body(std::mt19937& random, int reach) {
    const int axis = random() % 2 == 0 ? axis_unit : max_axis_magnitude;
    return {wild_vector(random, reach), wild_vector(random, axis),         wild_vector(random, axis),
            wild_vector(random, axis),  wild_number(random, endless_turn), wild_number(random, endless_turn)};
}

}  // namespace

State wild_state(std::mt19937& random, const Rules& rules) {
    State state = {between(random, 0, 255),
                   {between(random, 1, max_player_speed), between(random, rules.lowest_stick, 255),
                    between(random, rules.lowest_stick, 255), random() % 2 == 0, between(random, 0, full_charge),
                    between(random, 0, full_charge), between(random, 1, full_charge)},
                   wild_body(random, random() % 2 == 0 ? 70'000 : max_planet_magnitude)};
    if (random() % 3 != 0)
        state.station = Station{wild_body(random, random() % 3 == 0 ? 200 : removal_distance - 1), random() % 8 == 0};
    return state;
}

Keys random_keys(std::mt19937& random) {
    auto bits = random();
    for (auto thinnings = random() % 5; thinnings > 0; --thinnings) bits &= random();
    return Keys::from_bits(static_cast<unsigned>(bits));
}

}  // namespace dockit
