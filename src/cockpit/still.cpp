#include "cockpit/still.hpp"

#include "cockpit/display.hpp"

namespace dockit::cockpit {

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

}  // namespace dockit::cockpit
