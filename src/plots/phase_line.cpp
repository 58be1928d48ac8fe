#include "plots/phase_line.hpp"

#include <algorithm>

namespace dockit::plots {
namespace {

/// Counts the ticks of each phase along a stretch of the line.
class Vote {
public:
    void add(FlightPhase phase) { ++ticks_[phase.index()]; }
    /// The commonest phase since the last call.
    FlightPhase take() {
        const auto winner = FlightPhase::from_index(std::max_element(ticks_.begin(), ticks_.end()) - ticks_.begin());
        ticks_ = {};
        return winner;
    }

private:
    std::array<int, FlightPhase::count> ticks_{};
};

bool both_beyond_one_side(Rect area, Point a, Point b) {
    return std::max(a.x, b.x) < area.x || std::min(a.x, b.x) > area.right() || std::max(a.y, b.y) < area.y ||
           std::min(a.y, b.y) > area.bottom();
}

}  // namespace

void draw_phase_line(Figure& figure, const Chart& chart, std::span<const Sample> samples,
                     const std::function<Point(const Sample&)>& place, double width) {
    constexpr double shortest_stretch = 2.5;
    const auto far_apart = [](Point a, Point b) { return distance(a, b) >= shortest_stretch; };
    Vote vote;
    Point from = place(samples.front());
    for (std::size_t i = 1; i < samples.size(); ++i) {
        vote.add(samples[i].phase);
        const Point to = place(samples[i]);
        // Points that are close to the last one drawn are skipped, unless the line leaps away straight after them.
        if (i + 1 < samples.size() && !far_apart(from, to) && !far_apart(to, place(samples[i + 1]))) continue;
        const Colour colour = scene::colour_of(vote.take(), figure.palette);
        if (!both_beyond_one_side(chart.area, from, to)) figure.list.line(from, to, {colour, width});
        from = to;
    }
}

void draw_history(Figure& figure, const Chart& chart, std::span<const Sample> samples, double (*value)(const Sample&)) {
    const auto place = [&](const Sample& sample) { return chart.at(std::max(sample.tick, 0), value(sample)); };
    const auto lower = [&](const Sample& a, const Sample& b) { return value(a) < value(b); };
    std::vector<Sample> extremes;
    for (auto first = samples.begin(); first != samples.end();) {
        const auto end = std::find_if(first, samples.end(), [&](const Sample& sample) {
            return std::floor(place(sample).x) > std::floor(place(*first).x);
        });
        Vote vote;
        std::for_each(first, end, [&](const Sample& sample) { vote.add(sample.phase); });
        const FlightPhase phase = vote.take();
        const auto [least, greatest] = std::minmax_element(first, end, lower);
        for (const auto kept : {std::min(least, greatest), std::max(least, greatest)}) {
            extremes.push_back({kept->tick, kept->spot, kept->speed, phase});
        }
        first = end;
    }
    draw_phase_line(figure, chart, extremes, place, 1.8);
}

}  // namespace dockit::plots
