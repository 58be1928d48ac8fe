#include "text/stretches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dockit::text {
namespace {

constexpr int brief_ticks = 40;        // Three seconds. Phases briefer than this are rapid alternation.
constexpr int flicker_ticks = 7;       // Half a second is too brief for a line of its own.
constexpr std::size_t most_kept = 64;  // While flying, so that a flight of any length takes little memory.
constexpr std::size_t most_phases_named = 2;

bool is_rapid(const Stretch& stretch) { return stretch.ticks < brief_ticks * (stretch.changes + 1); }

/// The indices of its phases, the longest first.
std::vector<std::size_t> phases_of(const Stretch& stretch) {
    std::vector<std::size_t> phases;
    for (std::size_t i = 0; i < stretch.phase_ticks.size(); ++i) {
        if (stretch.phase_ticks[i] != 0) phases.push_back(i);
    }
    std::stable_sort(phases.begin(), phases.end(),
                     [&](std::size_t a, std::size_t b) { return stretch.phase_ticks[a] > stretch.phase_ticks[b]; });
    return phases;
}

/// Whether a story would name the same phases for both.
bool read_alike(const Stretch& a, const Stretch& b) {
    const auto named = [](const Stretch& stretch) {
        const auto phases = phases_of(stretch);
        return std::set(phases.begin(), phases.begin() + std::min(phases.size(), most_phases_named));
    };
    return named(a) == named(b);
}

}  // namespace

void Stretches::add(int tick, std::size_t phase, const Whereabouts& from, const Whereabouts& to) {
    if (chapter_ended_ || phase != phase_) {
        if (latest_.size() == 2) settle_oldest();
        latest_.push_back({.first_tick = tick, .from = from, .to = to, .opens_chapter = chapter_ended_});
        phase_ = phase;
        chapter_ended_ = false;
    }
    Stretch& stretch = latest_.back();
    ++stretch.ticks;
    ++stretch.phase_ticks[phase];
    stretch.to = to;
}

std::vector<Stretch> Stretches::folded(std::size_t most, bool crashed) {
    for (Stretch& stretch : latest_) stretch.opens_chapter |= crashed && stretch.ticks >= flicker_ticks;
    while (!latest_.empty()) settle_oldest();
    fold_down_to(most);
    for (std::size_t i = list_.size(); i-- > 1;) {
        if (!list_[i].opens_chapter && read_alike(list_[i - 1], list_[i])) fold_into_previous(i);
    }
    return list_;
}

/// Moves a stretch to the list. It merges into the one before if both are brief, and it is very brief or repeats a
/// recent phase. So the brief phases A, B, A, B become one stretch.
void Stretches::settle_oldest() {
    const auto& ticks = list_.emplace_back(latest_.front()).phase_ticks;
    const auto phase = std::max_element(ticks.begin(), ticks.end()) - ticks.begin();
    latest_.erase(latest_.begin());
    const auto joins = [&](std::size_t i) {
        return i > 0 && !list_[i].opens_chapter && is_rapid(list_[i]) && is_rapid(list_[i - 1]);
    };
    if (const std::size_t last = list_.size() - 1; joins(last)) {
        const auto has_phase = [&](std::size_t i) { return list_[i].phase_ticks[phase] != 0; };
        const bool goes_back_two = !has_phase(last - 1) && joins(last - 1) && has_phase(last - 2);
        if (goes_back_two || has_phase(last - 1) || list_[last].ticks < flicker_ticks) fold_into_previous(last);
        if (goes_back_two) fold_into_previous(last - 1);
    }
    fold_down_to(most_kept);
}

void Stretches::fold_into_previous(std::size_t index) {
    Stretch& previous = list_[index - 1];
    const Stretch& stretch = list_[index];
    previous.ticks += stretch.ticks;
    previous.changes += stretch.changes + 1;
    previous.to = stretch.to;
    for (std::size_t i = 0; i < stretch.phase_ticks.size(); ++i) previous.phase_ticks[i] += stretch.phase_ticks[i];
    list_.erase(list_.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Folds the shortest pairs of neighbours first.
void Stretches::fold_down_to(std::size_t most) {
    const auto pair_ticks = [&](std::size_t i) { return list_[i - 1].ticks + list_[i].ticks; };
    while (list_.size() > most) {
        std::size_t shortest = 0;
        for (std::size_t i = 1; i < list_.size(); ++i) {
            if (!list_[i].opens_chapter && (shortest == 0 || pair_ticks(i) < pair_ticks(shortest))) shortest = i;
        }
        if (shortest == 0) return;
        fold_into_previous(shortest);
    }
}

std::string in_words(const Stretch& stretch, bool by_hand) {
    const auto phases = phases_of(stretch);
    const auto described = [&](std::size_t rank) {
        return phases[rank] == FlightPhase(Phase::manual).index() && !by_hand ? "steering"
                                                                              : activity_words(phases[rank]);
    };
    const std::string distances = in_words(stretch.from, stretch.to);
    if (phases.size() == 1) return fmt::format("{}: {}", described(0), distances);
    const char* how = phases.size() > most_phases_named ? "mostly " : "by turns ";
    return fmt::format("{}{} and {}: {}", how, described(0), described(1), distances);
}

}  // namespace dockit::text
