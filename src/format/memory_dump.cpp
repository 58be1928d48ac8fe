#include "dockit/memory_dump.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>

#include "classic/refusal.hpp"
#include "format/cursor.hpp"
#include "format/memory_map.hpp"

namespace dockit {
namespace {

std::string all_bytes(Source& dump) {
    std::string bytes;
    for (std::string_view run = dump.read(); !run.empty(); run = dump.read()) {
        bytes += run;
        if (bytes.size() > format::megabyte) refuse("", "it is past the limit of 1 MB for a dump");
    }
    return bytes;
}

/// The versions that the memory is plausible for.
std::vector<std::string_view> games_that_fit(std::string_view memory) {
    std::vector<std::string_view> fitting;
    for (const Rules& game : games()) {
        try {
            format::read_memory(memory, game);
            fitting.push_back(game.name);
        } catch (const InputError&) {
            continue;
        }
    }
    return fitting;
}

const Rules& only_game_that_fits(std::string_view memory) {
    const auto fitting = games_that_fit(memory);
    if (fitting.empty()) refuse("", "it is not the memory of any version in flight; name the game to be told why");
    if (fitting.size() > 1)
        refuse("", fmt::format("it could be the memory of {}; name the game", fmt::join(fitting, " or ")));
    return choose_game(fitting.front());
}

format::Snapshot snapshot_of(std::string_view memory, const Rules& game) {
    try {
        return format::read_memory(memory, game);
    } catch (const InputError&) {
        const auto fitting = games_that_fit(memory);
        if (fitting.empty()) throw;
        refuse("", fmt::format("it is a dump of {}, not of {}", fmt::join(fitting, " or "), game.name));
    }
}

/// Memory does not say which keys were held, so this finds the fewest that lead from one state to the next.
std::optional<Keys> keys_between(const State& before, const State& after, const Rules& game) {
    constexpr int key_count = names<Key>.size();
    for (int held = 0; held <= key_count; ++held) {
        for (unsigned bits = 0; bits < 1U << key_count; ++bits) {
            if (std::popcount(bits) != held) continue;
            for (const StrayByte stray : {StrayByte::zero, StrayByte::other}) {
                State state = before;
                if (step(state, Keys::from_bits(bits), game, stray).outcome == Outcome::flying && state == after)
                    return Keys::from_bits(bits);
            }
        }
    }
    return std::nullopt;
}

}  // namespace

void DumpImporter::add(std::unique_ptr<Source> dump) try {
    const std::string memory = all_bytes(*dump);
    if (game_ == nullptr) game_ = &only_game_that_fits(memory);
    const format::Snapshot found = snapshot_of(memory, *game_);
    if (dumps_ == 0) {
        scenario_ = {
            .name = dump->name().substr(dump->name().find_last_of('/') + 1), .game = game_, .start = found.state};
    } else {
        const auto keys = keys_between(last_, found.state, *game_);
        if (!keys && found.state.counter != (last_.counter + 255) % 256) {
            refuse("",
                   "it is not of the tick after the dump before: the game's counter counts down by one, and went from ",
                   last_.counter, " to ", found.state.counter);
        }
        if (!keys) unexplained_.push_back(dump->name());
        Tick tick;
        tick.number = dumps_ - 1;
        tick.keys = keys.value_or(Keys());
        if (const auto decision = step(last_, tick.keys, *game_).decision) tick.phase = decision->phase;
        append_trace_line(lines_, tick, found.state);
    }
    ++dumps_;
    last_ = found.state;
    most_ships_ = std::max(most_ships_, found.ships);
    had_sun_ = had_sun_ || found.has_sun;
} catch (const InputError& error) {
    throw InputError({dump->name()}, error.cause());
}

std::string DumpImporter::text() const {
    return (dumps_ > 1 ? to_json(scenario_) : to_pretty_json(scenario_)) + '\n' + lines_;
}

std::vector<std::string> DumpImporter::notes() const {
    std::vector<std::string> left_out;
    if (most_ships_ > 0)
        left_out.push_back(fmt::format("{} other {}", most_ships_, most_ships_ == 1 ? "ship" : "ships"));
    if (had_sun_) left_out.emplace_back("the sun");
    left_out.emplace_back(dumps_ > 1 ? "weapons and cargo" : "weapons, cargo and the keys that were held");
    std::vector notes = {fmt::format("Left out: {}.", fmt::join(left_out, "; "))};
    if (dumps_ > 1) notes.emplace_back("Each tick's keys and phase are worked out from the change in its state.");
    if (!unexplained_.empty()) {
        notes.push_back(fmt::format(
            "No keys explain {} of the ticks, the first of which leads to {}. A joystick or another ship can do that.",
            unexplained_.size(), printable(unexplained_.front())));
    }
    return notes;
}

}  // namespace dockit
