/// \file
/// The routines on whichever lanes were included, with a different vector in each lane. It has no include guard.

#include "classic/game.hpp"

namespace dockit::DOCKIT_LANES {

/// One vector for each lane: loads their inputs, and collects their outputs.
class Bench {
public:
    explicit Bench(std::span<const recordings::RoutineVector> vectors) : vectors_(vectors), outputs_(vectors.size()) {}

    /// A number is 0 where the field is null or left out.
    template <class N = Number15>
    [[nodiscard]] N number(const char* field, std::size_t at = 0) const {
        N lanes{};
        for (std::size_t lane = 0; lane < vectors_.size(); ++lane) {
            if (has(lane, field, at)) put(lanes, lane, vectors_[lane].in.at(field)[at]);
        }
        return lanes;
    }
    template <class N = Number15>
    [[nodiscard]] Triple<N> vector(const char* field, std::size_t at = 0) const {
        return {number<N>(field, at), number<N>(field, at + 1), number<N>(field, at + 2)};
    }
    [[nodiscard]] Short whole(const char* field) const { return number(field).value; }
    [[nodiscard]] Mask truth(const char* field, std::size_t at = 0) const { return number(field, at).value != 0; }
    [[nodiscard]] Rates rates() const { return {number("roll_rate"), number("pitch_rate")}; }
    [[nodiscard]] Axes axes() const { return {vector("nose"), vector("roof"), vector("side")}; }

    [[nodiscard]] World world() const {
        World world{};
        world.player.speed = whole("speed");
        world.player.roll = whole("roll");
        world.player.pitch = whole("pitch");
        world.player.autopilot = truth("autopilot");
        world.planet.position = vector<Number23>("planet");
        world.station = {vector<Number16>("station"),
                         packed(Axes{vector("station", 3), vector("station", 6), vector("station", 9)}),
                         {},
                         {}};
        world.hostile = truth("station", 14);
        for (std::size_t lane = 0; lane < vectors_.size(); ++lane)
            put(world.has_station, lane, has(lane, "station", 0));
        return world;
    }

    template <class... Values>
    void give(const Values&... values) {
        (give_one(values), ...);
    }
    void give_null_unless(Mask present) {
        for (std::size_t lane = 0; lane < vectors_.size(); ++lane) {
            if (!get(present, lane)) outputs_[lane].clear();
        }
    }
    [[nodiscard]] const Outputs& outputs() const { return outputs_; }

private:
    [[nodiscard]] bool has(std::size_t lane, const char* field, std::size_t at) const {
        return vectors_[lane].in.contains(field) && at < vectors_[lane].in.at(field).size();
    }
    template <class Value>
    void give_one(const Value& value) {
        for (std::size_t lane = 0; lane < vectors_.size(); ++lane) outputs_[lane].emplace_back(get(value, lane));
    }
    template <class N>
    void give_one(const Triple<N>& v) {
        give(v.x, v.y, v.z);
    }
    void give_one(const Axes& axes) { give(axes.nose, axes.roof, axes.side); }

    std::span<const recordings::RoutineVector> vectors_;
    Outputs outputs_;
};

inline void run_arithmetic(const std::string& routine, Bench& b, const Rules& rules) {
    if (routine == "dot") b.give(dot(b.vector("u"), b.vector("v")));
    if (routine == "normalise") b.give(normalise(b.vector<Number16>("v")));
    if (routine == "direction") b.give(direction(b.vector<Number16>("v"), rules.direction_shift));
    if (routine == "rough_length")
        b.give(rough_length(b.number("v", 0).value, b.number("v", 1).value, b.number("v", 2).value));
    if (routine == "resquare") b.give(resquare(b.axes()));
    if (routine == "move_near") b.give(move_near(b.vector<Number16>("position"), b.whole("speed"), b.rates()));
    if (routine == "move_planet") {
        Vector23 position = b.vector<Number23>("position");
        move_planet(position, b.whole("speed"), b.rates());
        b.give(position);
    }
    if (routine == "root_and_factor") {
        const Word word = b.number<Number16>("word").magnitude;
        b.give(floor_sqrt(word), leading_zero_factor(word | 1));
    }
    if (routine == "turn_axis") {
        // As a body's nose, so that the quick sum and its fall-back are both tried.
        NearBody body = {{}, {packed(b.vector("axis")), {}, {}}, {}, {}};
        turn(body, b.rates());
        b.give(body.nose());
    }
    if (routine == "spin_pair") {
        Three p = three(bits(b.number("p")));
        Three q = three(bits(b.number("q")));
        spin(p, q, with_sign(ones_where(b.truth("negative")), 1), Sum15());
        b.give(unpacked(p).x, unpacked(q).x);
    }
}

inline void run_game(const std::string& routine, Bench& b, const Rules& rules) {
    World world = b.world();
    Player& player = world.player;
    Vector23 position = b.vector<Number23>("position");
    if (routine == "rates") {
        const Rates rates = rules.input == Input::pad
                                ? pad_rates(player, b.truth("roll_held"), b.truth("pitch_held"), rules)
                                : keyboard_rates(player, rules);
        b.give(player.roll, player.pitch, rates.roll, rates.pitch);
    }
    if (routine == "decide") {
        const Decision decision = decide_for_player(world, rules);
        b.give(decision.phase, decision.wishes.roll, decision.wishes.pitch, decision.wishes.speed,
               decision.wishes.acceleration);
    }
    if (routine == "docking_test") b.give(docking_test(world, rules).passes);
    if (routine == "safe_zone") {
        const ZoneTest test = safe_zone({position, packed(b.axes()), {}, {}}, rules);
        b.give(test.station.position);
        if (rules.zone_shape == ZoneShape::rough_balls) b.give(unpacked(test.station.axes));
        b.give_null_unless(test.inside);
    }
    if (routine == "too_low") b.give(too_low(position));
    if (routine == "jump_blocked") b.give(blocks_hop(position));
    if (routine == "jump") {
        hop(position, player, true);
        b.give(position, too_low(position));
    }
}

// NOLINTNEXTLINE(misc-definitions-in-headers): compiled once in each namespace.
Outputs run_routine(const std::string& routine, std::span<const recordings::RoutineVector> vectors,
                    const Rules& rules) {
    Outputs outputs;
    for (std::size_t first = 0; first < vectors.size(); first += width) {
        Bench bench(vectors.subspan(first, std::min(width, vectors.size() - first)));
        run_arithmetic(routine, bench, rules);
        run_game(routine, bench, rules);
        outputs.insert(outputs.end(), bench.outputs().begin(), bench.outputs().end());
    }
    return outputs;
}

}  // namespace dockit::DOCKIT_LANES
