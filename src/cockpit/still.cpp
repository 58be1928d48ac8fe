#include "cockpit/still.hpp"

#include "cockpit/display.hpp"

namespace dockit::cockpit {

drawing::DrawList still(const State& state, const Rules& game, const Look& look) {
    const Session session({.game = &game, .start = state});
    return Screen().draw(session, display_for_picture(session, look));
}

drawing::DrawList still(const Scenario& scenario, int tick, const Look& look) {
    Session session(scenario);
    session.seek(tick);
    if (look.view == View::outside || session.flight().over()) session.foresee_all();
    return Screen().draw(session, display_for_picture(session, look));
}

}  // namespace dockit::cockpit
