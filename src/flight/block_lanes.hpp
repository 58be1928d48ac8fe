/// \file
/// Block, on whichever lanes were included. It has no include guard: see classic/game.hpp.

// clang-format off
#include "classic/game.hpp"
#include "flight/corridor.hpp"
// clang-format on

namespace dockit::DOCKIT_LANES {

class LaneBlock final : public Block {
public:
    explicit LaneBlock(const Rules& rules) : rules_(rules) { static_assert(DOCKIT_LANES::width <= max_width); }

    [[nodiscard]] std::size_t width() const override { return DOCKIT_LANES::width; }

    void start(std::size_t lane, const State& state) override {
        put(world_, lane, state);
        put(report_.ending.outcome, lane, static_cast<int>(Outcome::flying));
        put(strayed_, lane, false);
        put(scrapes_, lane, 0);
        for (Long& ticks : phase_ticks_) put(ticks, lane, 0);
    }

    void hold(std::size_t lane, Keys keys) override { put(held_.bits, lane, keys.bits()); }

    [[gnu::flatten]] Run run(int ticks, LaneSet flying, LaneSet awaiting) override {
        std::array<Short, FlightPhase::classic_count> phases{};
        Short scrapes = 0;
        NoExtras none;
        Run run = {0, 0, 0};
        while (run.ticks < ticks && (run.ended | run.zoned) == 0) {
            strayed_ = strayed_ || strays(world_, strayed_);
            before_ = world_;
            report_ = tick(world_, held_, rules_, none);

            const Short completed = select(report_.ending.flying(), report_.phase, Short(-1));
            for (std::size_t i = 0; i < phases.size(); ++i)
                phases[i] = phases[i] - ones_where(completed == static_cast<int>(i));
            scrapes = scrapes - ones_where(report_.scraped);
            run = {run.ticks + 1, lane_bits(!report_.ending.flying()) & flying,
                   lane_bits(world_.has_station) & awaiting};
        }
        for (std::size_t i = 0; i < phases.size(); ++i) phase_ticks_[i] = phase_ticks_[i] + widen(phases[i]);
        scrapes_ = scrapes_ + widen(scrapes);
        return run;
    }

    [[nodiscard]] LaneStep report(std::size_t lane) const override {
        return {static_cast<Outcome>(get(report_.ending.outcome, lane)), static_cast<Phase>(get(report_.phase, lane)),
                get(report_.scraped, lane)};
    }

    void get_state(std::size_t lane, State& state) const override {
        get(report(lane).outcome == Outcome::flying ? world_ : before_, lane, state);
    }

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
};

// NOLINTNEXTLINE(misc-definitions-in-headers): compiled once in each namespace.
Block* new_block(const Rules& rules) { return new LaneBlock(rules); }

}  // namespace dockit::DOCKIT_LANES
