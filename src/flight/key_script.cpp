#include "flight/key_script.hpp"

#include <algorithm>
#include <array>

namespace dockit {

KeyScript::KeyScript(const Scenario& scenario) {
    struct Edge {
        int tick;
        Key key;
        int holds;
    };
    std::vector<Edge> edges;
    for (const KeyPress& press : scenario.keys) {
        if (press.when_in_zone) {
            in_zone_.set(press.key);
        } else if (press.from < press.to) {
            edges.push_back({press.from, press.key, 1});
            edges.push_back({press.to, press.key, -1});
        }
    }
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.tick < b.tick; });

    // Presses of one key may overlap, so count them.
    std::array<int, names<Key>.size()> holds{};
    Keys held;
    for (const Edge& edge : edges) {
        int& count = holds[static_cast<std::size_t>(edge.key)];
        count += edge.holds;
        held.set(edge.key, count > 0);
        if (!changes_.empty() && changes_.back().tick == edge.tick) changes_.pop_back();
        changes_.push_back({edge.tick, held});
    }

    for (const Handover& handover : scenario.handovers) handovers_[handover.tick] = handover.pilot;
}

std::vector<KeyScript::Change>::const_iterator KeyScript::change_after(int tick) const {
    return std::upper_bound(changes_.begin(), changes_.end(), tick,
                            [](int at, const Change& change) { return at < change.tick; });
}

Keys KeyScript::held(int tick) const {
    const auto next = change_after(tick);
    return next == changes_.begin() ? Keys() : std::prev(next)->held;
}

int KeyScript::next_change(int tick) const {
    const auto next = change_after(tick);
    return next == changes_.end() ? never : next->tick;
}

std::optional<Pilot> KeyScript::handover(int tick) const {
    const auto found = handovers_.find(tick);
    return found == handovers_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace dockit
