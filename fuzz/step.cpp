// Flies from any state that the validator accepts, under any game, pilot and keys. Any bytes spell a start, so this
// target needs no seed corpus.
#include <fuzzer/FuzzedDataProvider.h>

#include "classic/fields.hpp"
#include "classic/geometry.hpp"
#include "dockit/format.hpp"
#include "dockit/story.hpp"
#include "expect.hpp"

namespace {

using namespace dockit;

constexpr int ticks_flown = 40;  // Past 32, in which every periodic test runs.

/// Fills values from the fuzzer's bytes, each within its bounds.
class Filler {
public:
    Filler(const std::uint8_t* data, std::size_t size) : bytes_(data, size) {}

    int between(int low, int high) { return bytes_.ConsumeIntegralInRange(low, high); }

    template <class E>
    E any() {
        return static_cast<E>(between(0, names<E>.size() - 1));
    }

    template <HasFields T>
    void fill(T& object, Bounds /*unused*/ = {}) {
        each_field<T>([&](const auto& field) { fill(object.*field.member, field.bounds); });
        if constexpr (std::is_base_of_v<Body, T>) {
            if (!bytes_.ConsumeBool()) nearly_square(object);
        }
    }

private:
    void fill(int& number, Bounds bounds) { number = between(bounds.low, bounds.high); }
    void fill(bool& flag, Bounds /*unused*/) { flag = bytes_.ConsumeBool(); }

    /// Small magnitudes are as likely as large ones, since contact needs three of them.
    void fill(Signed& number, Bounds bounds) {
        const int magnitude = between(0, bounds.high >> between(0, 12));
        number = Signed::from_parts(bytes_.ConsumeBool(), magnitude);
    }

    void fill(Vector& vector, Bounds bounds) {
        for (Signed* component : {&vector.x, &vector.y, &vector.z}) fill(*component, bounds);
    }

    void fill(std::optional<Station>& station, Bounds /*unused*/) {
        if (bytes_.ConsumeBool()) fill(station.emplace());
    }

    void fill(Ships& ships, Bounds /*unused*/) {
        for (int count = between(0, max_ships) * between(0, 1); count > 0; --count) {
            Ship ship;
            fill(ship);
            ships.push_back(ship);
        }
    }

    /// Random axes are seldom accepted, so this keeps a quarter of each as an error on square ones.
    void nearly_square(Body& body) {
        const int yaw = between(0, 359);
        const int pitch = between(0, 359);
        const auto place = [&](Vector& axis, geometry::Vec square) {
            const geometry::Vec turned = geometry::turned(geometry::turned(square, {0, 1, 0}, yaw), {1, 0, 0}, pitch);
            axis = geometry::rounded(axis_unit * turned + 0.25 * geometry::real(axis));
        };
        place(body.nose, {0, 0, 1});
        place(body.roof, {0, 1, 0});
        place(body.side, {1, 0, 0});
    }

    FuzzedDataProvider bytes_;
};

Scenario scenario_from(Filler& filler) {
    Scenario scenario{.game = &games()[filler.between(0, games().size() - 1)], .max_ticks = ticks_flown};
    scenario.pilot = filler.any<Pilot>();
    scenario.npc_docking = filler.any<NpcDocking>();
    if (filler.between(0, 1) == 1) scenario.approach_cone = filler.between(0, 180);
    filler.fill(scenario.start);
    for (int presses = filler.between(0, 8); presses > 0; --presses) {
        const int from = filler.between(0, ticks_flown);
        scenario.keys.push_back({filler.any<Key>(), from, filler.between(from, ticks_flown)});
    }
    return scenario;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Filler filler(data, size);
    const Scenario scenario = scenario_from(filler);
    try {
        validate(scenario);
    } catch (const InputError&) {
        return 0;
    }
    const Result result = fly(scenario);
    expect(fly(std::span(&scenario, 1)).front() == result, "a lane equals the single flight");
    expect(!story(scenario).empty(), "every flight has a story");
    try {
        validate(result.last, *scenario.game);
    } catch (const InputError& error) {
        // Axes that begin at the edge of what is accepted may cross it.
        expect(error.cause().starts_with("this axis"), "every number stays in its range");
    }
    return 0;
}
