#include "story/stretches.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dockit::telling {
namespace {

constexpr int brief_ticks = 40;        // Three seconds. Phases briefer than this are rapid alternation.
constexpr std::size_t most_kept = 64;  // While flying, so that a flight of any length takes little memory.
constexpr std::size_t most_phases_named = 3;

bool is_rapid(const Stretch& stretch) { return stretch.ticks < brief_ticks * (stretch.changes + 1); }

}  // namespace

void Stretches::add(int tick, FlightPhase phase, const Whereabouts& from, const Whereabouts& to) {
    if (chapter_ended_ || phase != phase_) {
        close_last();
        list_.push_back({.first_tick = tick, .from = from, .to = to, .opens_chapter = chapter_ended_});
        phase_ = phase;
        chapter_ended_ = false;
    }
    Stretch& stretch = list_.back();
    ++stretch.ticks;
    ++stretch.phase_ticks[phase.index()];
    stretch.to = to;
}

std::vector<Stretch> Stretches::folded(std::size_t most) {
    close_last();
    fold_down_to(most);
    return list_;
}

void Stretches::close_last() {
    const std::size_t count = list_.size();
    if (count > 1 && !list_.back().opens_chapter && is_rapid(list_.back()) && is_rapid(list_[count - 2])) {
        fold_into_previous(count - 1);
    }
    fold_down_to(most_kept);
}

void Stretches::fold_into_previous(std::size_t index) {
    Stretch& previous = list_[index - 1];
    const Stretch& stretch = list_[index];
    previous.ticks += stretch.ticks;
    previous.changes += stretch.changes + 1;
    previous.to = stretch.to;
    for (std::size_t i = 0; i < FlightPhase::count; ++i) previous.phase_ticks[i] += stretch.phase_ticks[i];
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

std::string in_words(const Stretch& stretch) {
    std::vector<std::size_t> phases;
    for (std::size_t i = 0; i < FlightPhase::count; ++i) {
        if (stretch.phase_ticks[i] != 0) phases.push_back(i);
    }
    std::stable_sort(phases.begin(), phases.end(),
                     [&](std::size_t a, std::size_t b) { return stretch.phase_ticks[a] > stretch.phase_ticks[b]; });
    std::vector<std::string> named;
    for (std::size_t i = 0; i < std::min(phases.size(), most_phases_named); ++i) {
        named.emplace_back(FlightPhase::from_index(phases[i]).description());
    }
    if (phases.size() > named.size()) named.push_back(fmt::format("and {} more", phases.size() - named.size()));
    return fmt::format("{}{}: {}", phases.size() > 1 ? "by turns " : "", fmt::join(named, ", "),
                       in_words(stretch.from, stretch.to));
}

}  // namespace dockit::telling
