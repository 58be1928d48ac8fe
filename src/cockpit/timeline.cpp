#include "cockpit/timeline.hpp"

#include <algorithm>
#include <utility>

namespace dockit::cockpit {
namespace {

// A seek reflies at most this many ticks, which takes about a millisecond in heavy traffic.
constexpr int ticks_per_checkpoint = 512;

/// Takes out all that the scenario would do from `tick` on. Says whether there was anything.
bool cut_script(Scenario& scenario, int tick, bool was_in_zone) {
    const Scenario whole = scenario;
    std::erase_if(scenario.handovers, [&](const Handover& handover) { return handover.tick >= tick; });
    std::erase_if(scenario.keys,
                  [&](const KeyPress& press) { return press.when_in_zone ? !was_in_zone : press.from >= tick; });
    for (KeyPress& press : scenario.keys) press.to = std::min(press.to, tick);
    return scenario != whole;
}

void add_presses(std::vector<KeyPress>& presses, std::span<const Keys> by_tick) {
    std::array<std::size_t, names<Key>.size()> latest_press{};
    Keys before;
    for (int tick = 0; const Keys keys : by_tick) {
        for (std::size_t i = 0; i < latest_press.size(); ++i) {
            const auto key = static_cast<Key>(i);
            if (!keys.has(key)) continue;
            if (!before.has(key)) {
                latest_press[i] = presses.size();
                presses.push_back({.key = key, .from = tick});
            }
            presses[latest_press[i]].to = tick + 1;
        }
        before = keys;
        ++tick;
    }
}

}  // namespace

Timeline::Timeline(Scenario scenario)
    : script_(std::move(scenario)), now_(script_), before_(now_), furthest_(now_), checkpoints_{now_} {}

void Timeline::seek(int position) {
    position = std::max(position, 0);
    look_ahead(position - furthest_.position);
    position = std::min(position, furthest_.position);
    if (position == now_.position) return;

    const Moment& checkpoint = checkpoints_[std::max(position - 1, 0) / ticks_per_checkpoint];
    if (position < now_.position || checkpoint.position > now_.position) now_ = checkpoint;
    run(now_, position - 1);
    before_ = now_;
    last_tick_ = position > 0 ? std::optional(advance(now_)) : std::nullopt;
}

void Timeline::play(const Move& move) {
    if (now_.flight.over()) return;
    forget_future();
    keys_.push_back(move.keys);
    if (move.handover) handovers_[now_.position] = *move.handover;
    seek(now_.position + 1);
}

void Timeline::look_ahead(int ticks) {
    for (; ticks > 0 && !furthest_.flight.over(); --ticks) {
        const bool drops_crumb = furthest_.position % ticks_per_crumb == 0;
        if (!first_in_zone_ && furthest_.flight.state().station) first_in_zone_ = furthest_.position;
        const auto phase = static_cast<std::uint8_t>(advance(furthest_).phase.index());
        const auto [x, y, z] = furthest_.fix.player.position;
        if (drops_crumb)
            crumbs_.push_back({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z), phase});
        if (furthest_.position % ticks_per_checkpoint == 0) checkpoints_.push_back(furthest_);
    }
}

Scene Timeline::scene(double fraction) const {
    return scene_during(last_tick_ ? last_tick_->step : Step{}, before_, now_, fraction);
}

Scenario Timeline::scenario() const {
    Scenario scenario = script_;
    add_presses(scenario.keys, keys_);
    for (const auto& [tick, pilot] : handovers_) scenario.handovers.push_back({tick, pilot});
    return scenario;
}

Tick Timeline::advance(Moment& moment) {
    if (const auto handover = handovers_.find(moment.position); handover != handovers_.end()) {
        moment.flight.hand_over(handover->second);
    }
    return moment.advance(moment.position < moves_end() ? keys_[moment.position] : Keys{});
}

void Timeline::run(Moment& moment, int position) {
    while (moment.position < position) advance(moment);
}

void Timeline::rewind_to_start() {
    now_ = before_ = furthest_ = Moment(script_);
    checkpoints_ = {now_};
    crumbs_.clear();
}

void Timeline::forget_future() {
    const int position = now_.position;
    keys_.resize(position);
    handovers_.erase(handovers_.lower_bound(position), handovers_.end());
    if (first_in_zone_ >= position) first_in_zone_.reset();
    if (cut_script(script_, position, first_in_zone_.has_value())) {
        // Every checkpoint still follows the old script.
        rewind_to_start();
        seek(position);
        return;
    }
    furthest_ = now_;
    checkpoints_.erase(checkpoints_.begin() + position / ticks_per_checkpoint + 1, checkpoints_.end());
    crumbs_.resize((position + ticks_per_crumb - 1) / ticks_per_crumb);
}

}  // namespace dockit::cockpit
