#include "classic/routines.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "classic/ship_step.hpp"

namespace dockit {
namespace {

using recordings::RoutineVector;

/// A file's name starts with its version, unless that is the disc.
std::pair<const Rules*, std::string> game_and_routine(const std::string& file) {
    const std::size_t gap = file.find('_');
    const Rules* game = find_game(file.substr(0, gap));
    return game != nullptr ? std::pair(game, file.substr(gap + 1)) : std::pair(&default_game(), file);
}

/// The NES's vectors give the draw apart, and the game takes it from the planet's lowest z byte.
std::vector<RoutineVector> vectors_in(const std::string& file) {
    std::vector<RoutineVector> vectors = recordings::routine(file);
    for (RoutineVector& vector : vectors) {
        if (!vector.in.contains("draw")) continue;
        Signed& z = vector.in["planet"][2];
        z = Signed::from_parts(z.minus(), z.magnitude() / 256 * 256 + vector.in["draw"][0].value());
    }
    return vectors;
}

bool has_ship(const RoutineVector& vector) { return vector.in.contains("ship") && !vector.in.at("ship").empty(); }

Body body_of(const std::vector<Signed>& n) {
    return {{n[0], n[1], n[2]}, {n[3], n[4], n[5]}, {n[6], n[7], n[8]}, {n[9], n[10], n[11]}, n[12], n[13]};
}

void expect_on_every_target(const std::string& routine, const std::vector<RoutineVector>& vectors, const Rules& game) {
    std::vector<std::pair<std::string_view, RunRoutine*>> runners;
#ifdef DOCKIT_SIMD
    runners = simd_routine_runners();
#endif
    runners.emplace_back("scalar", one::run_routine);
    ASSERT_EQ(runners.size(), simd_targets().size());
    for (const auto& [target, run] : runners) {
        const Outputs outputs = run(routine, vectors, game);
        for (std::size_t i = 0; i < vectors.size(); ++i)
            ASSERT_EQ(outputs[i], vectors[i].out) << target << ", vector " << i;
    }
}

TEST(Lanes, GiveEveryWordsRootAndLeadingZeros) {
    std::vector<RoutineVector> vectors;
    for (int word = 0, root = 0; word <= 0xFFFF; ++word) {
        if ((root + 1) * (root + 1) == word) ++root;
        vectors.push_back({{{"word", {word}}}, {root, 1 << std::countl_zero(static_cast<std::uint16_t>(word | 1))}});
    }
    expect_on_every_target("root_and_factor", vectors, default_game());
}

class Routine : public testing::TestWithParam<std::string> {};

TEST_P(Routine, MatchesOnEveryTarget) {
    const auto [game, routine] = game_and_routine(GetParam());
    std::vector<RoutineVector> vectors = vectors_in(GetParam());
    std::erase_if(vectors, has_ship);
    ASSERT_GE(vectors.size(), 300U);
    expect_on_every_target(routine, vectors, *game);
}

INSTANTIATE_TEST_SUITE_P(Recorded, Routine,
                         testing::Values("rates", "dot", "normalise", "direction", "resquare", "turn_axis", "spin_pair",
                                         "move_near", "move_planet", "decide", "docking_test", "safe_zone", "too_low",
                                         "cassette_rates", "cassette_docking_test", "6502sp_docking_test", "nes_rates",
                                         "nes_direction", "nes_decide", "nes_docking_test", "nes_rough_length",
                                         "nes_safe_zone", "nes_jump_blocked", "nes_jump"),
                         [](const auto& test) { return test.param; });

TEST(Decide, MatchesForThePlayerAndForShips) {
    for (const std::string file : {"decide", "nes_decide"}) {
        const Rules& rules = *game_and_routine(file).first;
        for (auto& [in, out] : vectors_in(file)) {
            State state = {.player = {.speed = in["speed"][0].value()}};
            state.planet.position = {in["planet"][0], in["planet"][1], in["planet"][2]};
            if (!in["station"].empty()) state.station = Station{body_of(in["station"])};
            const std::vector<Signed>& ship = in["ship"];
            const Decision decision = ship.empty()
                                          ? decide(state, rules)
                                          : decide(state, {body_of(ship), ship[14].value(), ship[15].value()}, rules);
            const auto& [speed, acceleration, roll, pitch] = decision.wishes;
            ASSERT_EQ((std::vector<Signed>{static_cast<int>(decision.phase), roll, pitch, speed, acceleration}), out)
                << file;
        }
    }
}

TEST(ShipStep, MatchesBothTablesOfLogarithms) {
    for (const std::string file : {"6502sp_ship_step", "master_ship_step"}) {
        for (auto& [in, out] : vectors_in(file)) {
            const int size = in["size"][0].value();
            for (int speed = 0; speed <= max_ship_speed; ++speed) {
                ASSERT_EQ(ship_step(size, speed, game_and_routine(file).first->ship_step), out.at(speed).value())
                    << file << ' ' << size;
            }
        }
    }
}

}  // namespace
}  // namespace dockit
