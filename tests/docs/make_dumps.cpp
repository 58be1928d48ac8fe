/// \file
/// Writes the dumps that docs/real-game.md imports, as an emulator would save them.

#include <fstream>

#include "dockit/choice.hpp"
#include "dockit/step.hpp"
#include "support/disc_memory.hpp"

int main() {
    using namespace dockit;
    State state = built_in_scenario("side").start;
    constexpr std::size_t third_slots_type = 0x313;
    std::ofstream("ram.bin", std::ios::binary) << test::disc_memory(state).replace(third_slots_type, 2, "\x0b\x0b");
    for (const char* name : {"tick-001.bin", "tick-002.bin", "tick-003.bin"}) {
        std::ofstream(name, std::ios::binary) << test::disc_memory(state);
        step(state, {}, default_game());
    }
}
