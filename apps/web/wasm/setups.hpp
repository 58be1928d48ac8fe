/// \file
/// The flights that the page can open, and what its controls do to them.
#pragma once

#include "cockpit/cockpit.hpp"

namespace dockit::web {

using cockpit::Setup;

/// A file's name, "the link", "the map" or "the tour". It is empty for a built-in scenario.
std::string origin_label(const Setup& setup);

struct OpenedFile {
    Setup setup;
    std::string note;  ///< For a memory dump: the game that it was read as, and what was left out.
};

/// A scenario, a trace or a memory dump. A dump that does not fit just one version is read as `game`.
OpenedFile file_setup(std::string bytes, const std::string& name, const Rules& game);
/// A link to a built-in scenario opens as that scenario, with the link's settings as its changes.
Setup link_setup(std::string bytes);
/// A start from the map, flown with the game, pilot and tuning of `like`.
Setup map_setup(const Choice& start, const Scenario& like);

/// The changes that give the flight these settings. One that is put back to the flight's own is no longer a change.
/// If there is a `tuning`, it is the whole of it: every other constant goes back to the game's own value.
Overrides changes_for(const Setup& setup, const Rules* game, std::optional<Pilot> pilot,
                      const std::optional<Tuning>& tuning);

/// The changes that go on to a built-in scenario. A link's settings count, since its sender chose them.
Overrides changes_to_keep(const cockpit::Session& session);

/// Pilot::classic is Pilot::manual if its computer is off and no key ever switches it on.
Pilot pilot_of(const Scenario& scenario);
/// The constants that are not the game's own, a cone included.
Tuning tuning_of(const Scenario& scenario);

}  // namespace dockit::web
