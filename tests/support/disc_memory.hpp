/// \file
/// Making a memory dump.
#pragma once

#include <string>

#include "dockit/state.hpp"

namespace dockit::test {

/// The disc version's memory for a state that has a station.
inline std::string disc_memory(const State& state) {
    std::string memory(0x8000, '\0');
    std::size_t at = 0;
    const auto put = [&](Signed number, int size) {
        const int bits = number.magnitude() | (number.minus() ? 1 << (8 * size - 1) : 0);
        for (int i = 0; i < size; ++i) memory[at++] = static_cast<char>(bits >> 8 * i);
    };
    for (const auto& [slot, body] : {std::pair<int, Body>{0x900, state.planet}, {0x925, state.station.value()}}) {
        at = slot;
        for (const Vector* v : {&body.position, &body.nose, &body.roof, &body.side}) {
            for (const Signed part : {v->x, v->y, v->z}) put(part, v == &body.position ? 3 : 2);
        }
        at += 2;
        put(body.roll, 1);
        put(body.pitch, 1);
    }
    const Player& player = state.player;
    for (const auto& [address, byte] : {std::pair<int, int>{0x8A, state.counter},
                                        {0x7D, player.speed},
                                        {0x34C, player.roll},
                                        {0x34D, player.pitch},
                                        {0x33F, player.autopilot},
                                        {0x320, 1},
                                        {0x311, 128},
                                        {0x312, 2},
                                        {0x3A5, player.fore_shield},
                                        {0x3A6, player.aft_shield},
                                        {0x3A7, player.energy}})
        memory[address] = static_cast<char>(byte);
    return memory;
}

}  // namespace dockit::test
