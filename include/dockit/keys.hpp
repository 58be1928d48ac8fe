/// \file
/// The player's keys.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "dockit/names.hpp"

namespace dockit {

/// The six steering keys, then the three commands.
enum class Key : std::uint8_t { faster, slower, roll_left, roll_right, climb, dive, dock, cancel, jump };
template <>
inline constexpr auto names<Key> = std::to_array<std::string_view>({"faster", "slower", "roll_left", "roll_right",
                                                                    "climb", "dive", "dock", "cancel", "jump"});

/// A set of keys held together.
class Keys {
public:
    constexpr Keys() = default;
    constexpr Keys(std::initializer_list<Key> keys) {
        for (const Key key : keys) set(key);
    }
    /// Bit n stands for the Key whose value is n. Higher bits are dropped.
    static constexpr Keys from_bits(unsigned bits) {
        Keys keys;
        keys.bits_ = static_cast<std::uint16_t>(bits % (1U << names<Key>.size()));
        return keys;
    }

    [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool has(Key key) const { return (bits_ & bit(key)) != 0; }
    constexpr void set(Key key, bool held = true) { *this = from_bits(held ? bits_ | bit(key) : bits_ & ~bit(key)); }

    constexpr Keys operator|(Keys other) const { return from_bits(bits_ | other.bits_); }
    constexpr bool operator==(const Keys&) const = default;

private:
    static constexpr unsigned bit(Key key) { return 1U << static_cast<unsigned>(key); }

    std::uint16_t bits_ = 0;
};

}  // namespace dockit
