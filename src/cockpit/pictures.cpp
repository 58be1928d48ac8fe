#include "cockpit/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "cockpit/display.hpp"
#include "cockpit/ending.hpp"

namespace dockit::cockpit {
namespace {

constexpr int frame_centiseconds = 6;
constexpr int last_frame_centiseconds = 300;  // Time to read how it ended.
constexpr double frame_seconds = frame_centiseconds / 100.0;
constexpr double ticks_per_frame = frame_seconds * ticks_per_second;
// With no warp given, each frame covers this share of what is left, so ten times the flight adds about five seconds.
constexpr double share_per_frame = 1.0 / 36;

}  // namespace

canvas::DrawList still(const State& state, const Rules& game, const Look& look, int ticks_flown) {
    const Session session(Scenario{.game = &game, .start = state});
    Display display = display_for_picture(session, look);
    display.ticks_before = ticks_flown;
    return Screen().draw(session, display);
}

canvas::DrawList still(const Scenario& scenario, int tick, const Look& look) {
    Session session(scenario);
    session.seek(tick);
    if (look.view == View::outside || session.flight().over()) session.foresee_all();
    return Screen().draw(session, display_for_picture(session, look));
}

void film(const Scenario& scenario, const Look& look, const Reel& reel,
          const std::function<void(const canvas::DrawList&, int)>& add) {
    Session session(scenario);
    session.foresee_all();
    const Timeline& timeline = session.timeline();
    const int end = reel.to.value_or(timeline.furthest().position);
    if (reel.warp && (end - reel.from) / (ticks_per_frame * *reel.warp) > Reel::most_frames) {
        throw std::invalid_argument(fmt::format("{} ticks at a warp of {} would take over {} frames", end - reel.from,
                                                *reel.warp, Reel::most_frames));
    }
    session.seek(reel.from);
    session.set_paused(false);

    Screen screen;
    Display display = display_for_picture(session, look);
    const auto ticks_left = [&] { return end - timeline.now().position + 1 - session.fraction(); };
    while (session.flight().over() ? !ending_is_told(session) : ticks_left() > 1e-3) {
        add(screen.draw(session, display), frame_centiseconds);
        const double wanted =
            reel.warp ? ticks_per_frame * *reel.warp : std::max(ticks_per_frame, share_per_frame * ticks_left());
        const double ticks = session.flight().over() ? ticks_per_frame : std::min(wanted, ticks_left() - 1e-6);
        session.update(ticks / ticks_per_second);
        display.camera.follow(session, display.viewpoint, ticks / ticks_per_second);
    }
    add(screen.draw(session, display), last_frame_centiseconds);
}

}  // namespace dockit::cockpit
