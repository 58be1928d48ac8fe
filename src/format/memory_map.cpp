#include "format/memory_map.hpp"

#include "classic/refusal.hpp"

namespace dockit::format {
namespace {

constexpr int none = -1;

/// Addresses, then the layout of a slot. A slot holds one body: first the planet, then the station or the sun.
struct MemoryMap {
    std::string_view game;
    int counter, speed, roll, pitch, autopilot;
    int shields;  ///< The fore shield, then the aft shield and the energy.
    int has_station, docked;
    int types;  ///< A byte for each slot in use, then a zero.
    int slots;
    int slot_size, hostile_byte, hostile_bit;
};

// clang-format off
constexpr auto memory_maps = std::to_array<MemoryMap>({
    {"cassette", 0x0099, 0x008C, 0x009C, 0x009D, none  , 0x0F11, 0x0D55, 0x009F, 0x0D40, 0x0900, 36, 32, 7},
    {"electron", 0x00A9, 0x008C, 0x00AC, 0x00AD, none  , 0x0CD2, 0x0BF4, 0x00AF, 0x0BE0, 0x0900, 36, 32, 7},
    {"disc",     0x008A, 0x007D, 0x034C, 0x034D, 0x033F, 0x03A5, 0x0320, 0x008E, 0x0311, 0x0900, 37, 36, 2},
    {"6502sp",   0x0089, 0x007C, 0x0898, 0x0899, 0x088B, 0x08F1, 0x0869, 0x0090, 0x0852, 0x8200, 37, 36, 2},
    {"master",   0x0084, 0x0075, 0x00C1, 0x00C2, 0x0E71, 0x00D5, 0x0E50, 0x0087, 0x0E41, 0x0400, 37, 36, 2},
    {"c64",      0x00A3, 0x0096, 0x048D, 0x048E, 0x0480, 0x04E7, 0x045F, 0x00A7, 0x0452, 0xF900, 37, 36, 2},
    {"apple",    0x00B6, 0x00A9, 0x00D1, 0x00D2, 0x026C, 0x00D4, 0x024C, 0x00BA, 0x0241, 0x0800, 37, 36, 2},
    {"nes",      0x00A2, 0x0093, 0x0477, 0x0478, 0x0388, 0x0485, 0x0565, 0x00A5, 0x036A, 0x0600, 42, 36, 2},
});
// clang-format on

class Memory {
public:
    explicit Memory(std::string_view bytes) : bytes_(bytes) {}

    int operator[](int address) const { return static_cast<unsigned char>(bytes_[address]); }

    [[nodiscard]] Body body(int slot) const {
        return {vector(slot, 3),      vector(slot + 9, 2),  vector(slot + 15, 2),
                vector(slot + 21, 2), number(slot + 29, 1), number(slot + 30, 1)};
    }

private:
    /// A magnitude, low byte first, with the sign in the top bit of its last byte.
    [[nodiscard]] Signed number(int address, int size) const {
        int bits = 0;
        for (int i = size; i-- > 0;) bits = bits << 8 | (*this)[address + i];
        const int sign_bit = 1 << (8 * size - 1);
        return Signed::from_parts(bits >= sign_bit, bits % sign_bit);
    }

    [[nodiscard]] Vector vector(int address, int size) const {
        return {number(address, size), number(address + size, size), number(address + 2 * size, size)};
    }

    std::string_view bytes_;
};

}  // namespace

Snapshot read_memory(std::string_view bytes, const Rules& game) {
    const auto map = std::find_if(memory_maps.begin(), memory_maps.end(),
                                  [&](const MemoryMap& row) { return row.game == game.name; });
    if (map == memory_maps.end()) refuse("", game.name, " was never a program, so it has no memory to read");

    const int second_slot = map->slots + map->slot_size;
    const int needed = std::max({map->shields + 2, map->has_station, map->autopilot, map->types + 2 + max_ships,
                                 second_slot + map->slot_size - 1}) +
                       1;
    if (bytes.size() < static_cast<std::size_t>(needed))
        refuse("", "it is too short: it has ", bytes.size(), " bytes, and a dump of ", game.name, " needs the ", needed,
               " from address 0");

    const Memory memory(bytes);
    const bool has_planet = memory[map->types] == 128 || memory[map->types] == 130;
    if (memory[map->docked] != 0)
        refuse("", has_planet ? "the ship is docked" : "the ship is docked, or this is not the game's memory",
               "; save the dump in flight");
    if (!has_planet)
        refuse("", "it holds no planet: it is not the memory of ", game.name,
               ", from address 0, in flight near a planet");

    Snapshot found = {{.counter = memory[map->counter],
                       .player = {memory[map->speed], memory[map->roll], memory[map->pitch],
                                  map->autopilot != none && memory[map->autopilot] != 0, memory[map->shields],
                                  memory[map->shields + 1], memory[map->shields + 2]},
                       .planet = memory.body(map->slots)}};
    const bool uses_second_slot = memory[map->types + 1] != 0;
    if (memory[map->has_station] != 0) {
        found.state.station = {memory.body(second_slot),
                               (memory[second_slot + map->hostile_byte] >> map->hostile_bit & 1) != 0};
    }
    found.has_sun = uses_second_slot && !found.state.station;
    while (uses_second_slot && found.ships < max_ships && memory[map->types + 2 + found.ships] != 0) ++found.ships;
    try {
        validate(found.state, game);
    } catch (const InputError& error) {
        refuse("", "it is not plausible as ", game.name, " at its main loop: ", error.what());
    }
    return found;
}

}  // namespace dockit::format
