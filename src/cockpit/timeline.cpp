#include "cockpit/timeline.hpp"

#include <algorithm>
#include <utility>

#include "scenario/starts.hpp"

namespace dockit::cockpit {
namespace {

// A seek reflies at most this many ticks, which takes about a millisecond in heavy traffic.
constexpr int ticks_per_checkpoint = 512;

Crumb crumb_at(Vec position, FlightPhase phase) {
    return {static_cast<float>(position.x), static_cast<float>(position.y), static_cast<float>(position.z),
            static_cast<std::uint8_t>(phase.index())};
}

void add_presses(Scenario& scenario, const KeyRecorder& recorder) {
    scenario.keys.insert(scenario.keys.end(), recorder.presses().begin(), recorder.presses().end());
}

/// Flies the scenario for up to `ticks`, and writes down what ace presses for as long as there is room.
void record_ace(Scenario& scenario, int ticks) {
    if (!involves_ace(scenario)) return;
    KeyRecorder recorder;
    const auto has_room = [&] {
        return scenario.keys.size() + recorder.presses().size() + names<Key>.size() <= max_script_entries;
    };
    for (Flight flight(scenario); !flight.over() && flight.result().ticks < ticks && has_room();) {
        const Tick tick = flight.advance();
        if (tick.pilot != Pilot::ace || tick.number < scenario.recorded_ticks) continue;
        recorder.add(tick.number, tick.keys);
        scenario.recorded_ticks = tick.number + 1;
    }
    add_presses(scenario, recorder);
}

}  // namespace

Timeline::Timeline(Scenario scenario)
    : script_(std::move(scenario)), now_(script_), before_(now_), furthest_(now_), checkpoints_{now_} {}

void Timeline::seek(int position) {
    position = std::max(position, 0);
    look_ahead(position - furthest_.position);
    position = std::min(position, furthest_.position);
    seen_ = std::max(seen_, position);
    if (position == now_.position) return;

    const Moment& checkpoint = checkpoints_[std::max(position - 1, 0) / ticks_per_checkpoint];
    if (position < now_.position || checkpoint.position > now_.position) now_ = checkpoint;
    while (now_.position < position - 1) advance(now_);
    before_ = now_;
    last_tick_ = position > 0 ? std::optional(advance(now_)) : std::nullopt;
}

void Timeline::play(Move move) {
    if (now_.flight.over()) return;
    forget_future(!move.keys.has(Key::cancel) && move.handover.value_or(Pilot::classic) == Pilot::classic);
    // In most versions a steering key would hide the `dock`.
    if (dock_is_pending() && now_.flight.state().station) move.keys = {};
    keys_.push_back(move.keys);
    if (move.handover) handovers_[now_.position] = *move.handover;
    seek(now_.position + 1);
}

void Timeline::look_ahead(int ticks) {
    for (; ticks > 0 && !furthest_.flight.over(); --ticks) {
        if (!first_in_zone_ && furthest_.flight.state().station) first_in_zone_ = furthest_.position;
        drop_crumbs(advance(furthest_).phase);
        if (furthest_.position % ticks_per_checkpoint == 0) checkpoints_.push_back(furthest_);
    }
}

Scene Timeline::scene(double fraction) const {
    return scene_during(last_tick_ ? last_tick_->step : Step{}, before_, now_, fraction);
}

bool Timeline::dock_is_pending() const {
    return !was_in_zone() && now_.flight.pilot() != Pilot::ace &&
           std::any_of(script_.keys.begin(), script_.keys.end(), docks_in_zone);
}

bool Timeline::has_more() const { return now_.position < seen_ || script_goes_on(true); }

Scenario Timeline::scenario() const {
    Scenario scenario = script_;
    KeyRecorder moves;
    for (int tick = 0; tick < moves_end(); ++tick) moves.add(tick, keys_[tick]);
    add_presses(scenario, moves);
    for (const auto& [tick, pilot] : handovers_) scenario.handovers.push_back({tick, pilot});
    record_ace(scenario, seen_ + default_max_ticks);
    return scenario;
}

Tick Timeline::advance(Moment& moment) {
    if (const auto handover = handovers_.find(moment.position); handover != handovers_.end()) {
        moment.flight.hand_over(handover->second);
    }
    return moment.advance(moment.position < moves_end() ? keys_[moment.position] : Keys{});
}

/// For the tick that led to the furthest moment.
void Timeline::drop_crumbs(FlightPhase phase) {
    const int tick = furthest_.position - 1;
    const Pose& player = furthest_.fix.player;
    if (tick % ticks_per_crumb == 0) crumbs_.push_back(crumb_at(player.position, phase));
    if (tick % ticks_per_ship_crumb != 0 || tick >= default_max_ticks) return;
    for (int i = 0; i < furthest_.ship_count(); ++i) {
        if (const Ship* ship = furthest_.ship(i + 1)) {
            ship_crumbs_[i].push_back(crumb_at(player.place(geometry::real(ship->position)), furthest_.logs[i].phase));
        }
    }
}

bool Timeline::is_to_come(const KeyPress& press) const {
    return press.when_in_zone ? !was_in_zone() : press.to > now_.position;
}

/// Whether the scenario would do anything from now on, but for a `dock` that is kept.
bool Timeline::script_goes_on(bool keeps_dock) const {
    const auto presses = [&](const KeyPress& key) { return is_to_come(key) && !(keeps_dock && docks_in_zone(key)); };
    const auto hands_over = [&](const Handover& handover) { return handover.tick >= now_.position; };
    return script_.recorded_ticks > now_.position || std::any_of(script_.keys.begin(), script_.keys.end(), presses) ||
           std::any_of(script_.handovers.begin(), script_.handovers.end(), hands_over);
}

void Timeline::forget_future(bool keeps_dock) {
    const int position = now_.position;
    seen_ = position;
    keys_.resize(position);
    handovers_.erase(handovers_.lower_bound(position), handovers_.end());
    if (script_goes_on(keeps_dock)) {
        std::erase_if(script_.handovers, [&](const Handover& handover) { return handover.tick >= position; });
        std::erase_if(script_.keys, [&](const KeyPress& press) {
            return press.when_in_zone ? is_to_come(press) && !(keeps_dock && docks_in_zone(press))
                                      : press.from >= position;
        });
        for (KeyPress& press : script_.keys) press.to = std::min(press.to, position);
        script_.recorded_ticks = std::min(script_.recorded_ticks, position);
        // Every checkpoint still follows the old script.
        now_ = before_ = checkpoints_.front() = Moment(script_);
    }
    furthest_ = now_;
    if (!was_in_zone()) first_in_zone_.reset();
    checkpoints_.erase(checkpoints_.begin() + now_.position / ticks_per_checkpoint + 1, checkpoints_.end());
    const auto cut = [&](std::vector<Crumb>& crumbs, int stride) {
        crumbs.resize(std::min<std::size_t>(crumbs.size(), (now_.position + stride - 1) / stride));
    };
    cut(crumbs_, ticks_per_crumb);
    for (std::vector<Crumb>& crumbs : ship_crumbs_) cut(crumbs, ticks_per_ship_crumb);
    seek(position);
}

}  // namespace dockit::cockpit
