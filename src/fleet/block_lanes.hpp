/// \file
/// Block, on whichever lanes were included. It has no include guard: see classic/game.hpp.

// clang-format off
#include "classic/game.hpp"
#include "flight/corridor.hpp"
// clang-format on

namespace dockit::DOCKIT_LANES {

/// The `Extras` of a tick. A fleet has no traffic, and reports no decisions.
struct FleetExtras {
    /// The planet's axes only place the next station, so Detail::outcomes_in_zone saves the work of turning them.
    bool turns_planet = true;
    static constexpr StrayByte stray = StrayByte::zero;

    static bool has_ships() { return false; }
    static void move_ships(World& /*world*/, Ending& /*ending*/, const Rates& /*rates*/) {}

    static void decided(const Decision& /*decision*/, const Steering& /*faked*/) {}
    static void jumped(Mask /*where*/) {}
    static void touched(const World& /*world*/, const DockingTest& /*test*/) {}
    static void entered_zone(Mask /*where*/) {}
};

class LaneBlock final : public Block {
public:
    LaneBlock(const Rules& rules, Detail detail) : rules_(rules), detail_(detail) {
        static_assert(DOCKIT_LANES::width <= max_width);
    }

    [[nodiscard]] std::size_t width() const override { return DOCKIT_LANES::width; }

    void start(std::size_t lane, const State& state) override {
        put(world_, lane, state);

        put(strayed_, lane, false);
        put(scrapes_, lane, 0);
        for (Long& ticks : phase_ticks_) put(ticks, lane, 0);
    }

    void hold(std::size_t lane, Keys keys) override { put(held_.bits, lane, keys.bits()); }

    void park(std::size_t lane) override {
        hold(lane, {});
        put(world_.station.position.z, lane, Signed(removal_distance / 2));
    }

    [[gnu::flatten]] Run run(int ticks, LaneSet flying, LaneSet awaiting) override {
        std::array<Short, FlightPhase::classic_count> phases{};
        Short scrapes = 0;
        FleetExtras extras = {.turns_planet = detail_ != Detail::outcomes_in_zone};
        const LaneSet needing_station = extras.turns_planet ? 0 : flying;
        Run run = {0, 0, 0, 0};
        while (run.ticks < ticks && (run.ended | run.zoned | run.lost) == 0) {
            strayed_ = strayed_ || strays(world_, strayed_);
            if (detail_ == Detail::states) before_ = world_;
            report_ = tick(world_, held_, rules_, extras);

            const Short completed = select(report_.ending.flying(), report_.phase, Short(-1));
            for (std::size_t i = 0; i < phases.size(); ++i)
                phases[i] = phases[i] - ones_where(completed == static_cast<int>(i));
            scrapes = scrapes - ones_where(report_.scraped);
            run = {run.ticks + 1, flying & ~lane_bits(report_.ending.flying()),
                   awaiting & lane_bits(world_.has_station), needing_station & lane_bits(report_.station_dropped)};
        }
        for (std::size_t i = 0; i < phases.size(); ++i) phase_ticks_[i] = phase_ticks_[i] + widen(phases[i]);
        scrapes_ = scrapes_ + widen(scrapes);
        return run;
    }

    [[nodiscard]] LaneStep report(std::size_t lane) const override {
        return {static_cast<Outcome>(get(report_.ending.outcome, lane)), static_cast<Phase>(get(report_.phase, lane)),
                get(report_.touched, lane), get(report_.scraped, lane)};
    }

    void get_before(std::size_t lane, State& state) const override { get(before_, lane, state); }
    void get_after(std::size_t lane, State& state) const override { get(world_, lane, state); }

    [[nodiscard]] LaneLog log(std::size_t lane) const override {
        LaneLog log = {get(scrapes_, lane), get(strayed_, lane)};
        for (std::size_t i = 0; i < phase_ticks_.size(); ++i) log.phase_ticks[i] = get(phase_ticks_[i], lane);
        return log;
    }

private:
    World world_{};
    World before_{};
    KeySet held_{};
    TickReport report_{};
    std::array<Long, FlightPhase::classic_count> phase_ticks_{};
    Long scrapes_{};
    Mask strayed_{};
    const Rules& rules_;
    Detail detail_;
};

// NOLINTNEXTLINE(misc-definitions-in-headers): compiled once in each namespace.
Block* new_block(const Rules& rules, Detail detail) { return new LaneBlock(rules, detail); }

}  // namespace dockit::DOCKIT_LANES
