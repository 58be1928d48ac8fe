/// \file
/// Block, on whichever lanes were included. It has no include guard: see classic/game.hpp.

#include "classic/game.hpp"
#include "flight/corridor.hpp"

namespace dockit::DOCKIT_LANES {

/// A count of ticks in each lane. The recent ones are counted in 16 bits, which takes half the work.
struct Count {
    static constexpr int most_recent = 32'767;
    Short recent;
    Long earlier;

    void add(Mask where) { recent = recent - ones_where(where); }
    void carry() { *this = {0, earlier + widen(recent)}; }
    void clear(std::size_t lane) {
        put(recent, lane, 0);
        put(earlier, lane, 0);
    }
    [[nodiscard]] int total(std::size_t lane) const { return get(earlier, lane) + get(recent, lane); }
};

/// The `Extras` of a tick. A fleet has no traffic, and reports no decisions.
struct FleetExtras {
    /// The planet's axes only place the next station, so Detail::outcomes_in_zone saves the work of turning them.
    bool turns_planet = true;
    LaneSet strayed = 0;  ///< From the corridor of Result::through_slot.
    static constexpr StrayByte stray = StrayByte::zero;

    static bool has_ships() { return false; }
    static void move_ships(World& /*world*/, Ending& /*ending*/, const Rates& /*rates*/) {}

    /// Nothing has moved yet, and the processor is idle while it waits for the rates, so the corridor is tested here.
    /// Few lanes are that near their stations at once, so they are taken one by one.
    void steered(const World& world, const Rates& /*rates*/) {
        const NearBody& station = world.station;
        LaneSet near = lane_bits(world.has_station && largest(station.position) < station_radius + 1) & ~strayed;
        for (; near != 0; near &= near - 1) {
            const int lane = std::countr_zero(near);
            if (off_corridor(get(station.position, lane), get_axis(station.axes.nose, lane))) strayed |= only(lane);
        }
    }
    static void decided(const Decision& /*decision*/, const Steering& /*faked*/) {}
    static void jumped(Mask /*where*/) {}
    static void touched(const World& /*world*/, const DockingTest& /*test*/) {}
    static void entered_zone(Mask /*where*/) {}
};

class LaneBlock final : public Block {
public:
    LaneBlock(const Rules& rules, Detail detail)
        : extras_{.turns_planet = detail != Detail::outcomes_in_zone}, rules_(rules), detail_(detail) {
        static_assert(DOCKIT_LANES::width <= max_width);
    }

    [[nodiscard]] std::size_t width() const override { return DOCKIT_LANES::width; }

    void start(std::size_t lane, const State& state) override {
        put(world_, lane, state);

        extras_.strayed &= ~only(lane);
        scrapes_.clear(lane);
        for (Count& ticks : phase_ticks_) ticks.clear(lane);
    }

    void hold(std::size_t lane, Keys keys) override { put(held_.bits, lane, keys.bits()); }

    void park(std::size_t lane) override {
        hold(lane, {});
        put(world_.station.position.z, lane, Signed(removal_distance / 2));
    }

    Run run(int ticks, LaneSet flying, LaneSet awaiting) override {
        if (recent_ticks_ + ticks > Count::most_recent) carry_counts();
        const LaneSet needing_station = extras_.turns_planet ? 0 : flying;
        Run run = {0, 0, 0, 0};
        while (run.ticks < ticks && (run.ended | run.zoned | run.lost) == 0) {
            fly_tick();
            run = {run.ticks + 1, flying & ~lane_bits(report_.ending.flying()),
                   awaiting & lane_bits(world_.has_station), needing_station & lane_bits(report_.station_dropped)};
        }
        recent_ticks_ += run.ticks;
        return run;
    }

    [[nodiscard]] LaneStep report(std::size_t lane) const override {
        return {static_cast<Outcome>(get(report_.ending.outcome, lane)), static_cast<Phase>(get(report_.phase, lane)),
                get(report_.touched, lane), get(report_.scraped, lane)};
    }

    void get_before(std::size_t lane, State& state) const override { get(before_, lane, state); }
    [[gnu::flatten]] void get_after(std::size_t lane, State& state) const override { get(world_, lane, state); }

    [[nodiscard]] LaneLog log(std::size_t lane) const override {
        LaneLog log = {scrapes_.total(lane), (extras_.strayed & only(lane)) != 0};
        for (std::size_t i = 0; i < phase_ticks_.size(); ++i) log.phase_ticks[i] = phase_ticks_[i].total(lane);
        return log;
    }

private:
    [[gnu::noinline, gnu::flatten]] void fly_tick() {
        if (detail_ == Detail::states) before_ = world_;
        const TickReport report = tick(world_, held_, rules_, extras_);
        report_ = report;

        const Short completed = select(report.ending.flying(), report.phase, Short(-1));
        for (std::size_t i = 0; i < phase_ticks_.size(); ++i) phase_ticks_[i].add(completed == static_cast<int>(i));
        scrapes_.add(report.scraped);
    }

    void carry_counts() {
        scrapes_.carry();
        for (Count& ticks : phase_ticks_) ticks.carry();
        recent_ticks_ = 0;
    }

    World world_{};
    World before_{};
    KeySet held_{};
    TickReport report_{};
    std::array<Count, FlightPhase::classic_count> phase_ticks_{};
    Count scrapes_{};
    int recent_ticks_ = 0;
    FleetExtras extras_;
    const Rules& rules_;
    Detail detail_;
};

// NOLINTNEXTLINE(misc-definitions-in-headers): compiled once in each namespace.
Block* new_block(const Rules& rules, Detail detail) { return new LaneBlock(rules, detail); }

}  // namespace dockit::DOCKIT_LANES
