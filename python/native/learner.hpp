/// \file
/// What passes between a learner and the lanes: observations as an array, and keys as another.
#pragma once

#include "bindings.hpp"
#include "episode.hpp"

namespace dockit::python {

inline constexpr std::size_t steering_keys = static_cast<std::size_t>(Key::dock);
/// A row for each flight, and a column for each steering key.
using Held = nb::ndarray<const bool, nb::shape<-1, steering_keys>, nb::c_contig, nb::device::cpu>;

inline std::vector<Keys> keys_of(const Held& held) {
    std::vector<Keys> keys(held.shape(0));
    const bool* flag = held.data();
    for (Keys& chord : keys) {
        unsigned bits = 0;
        for (std::size_t key = 0; key < steering_keys; ++key) bits |= static_cast<unsigned>(*flag++) << key;
        chord = Keys::from_bits(bits);
    }
    return keys;
}

inline auto observation_array(std::vector<Observation> observations) {
    const std::size_t size = observations.size();
    auto* numbers = reinterpret_cast<float*>(observations.data());
    return array_in(std::move(observations), numbers, {size, observation_size});
}

}  // namespace dockit::python
