#include <fmt/format.h>

#include <memory>

#include "canvas/gif.hpp"
#include "canvas/paint.hpp"
#include "cockpit/film.hpp"
#include "cockpit/still.hpp"
#include "look_options.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "values.hpp"

namespace dockit::cli {
namespace {

constexpr int greatest_warp = 10'000;

struct RenderFlags {
    Selection selection;
    std::string output;
    bool force = false;
    cockpit::Look look{.width = 800, .height = 600};
    TickOption tick, until;
    std::optional<int> warp;
};

std::string animation(const Scenario& scenario, const RenderFlags& options) {
    cockpit::Reel reel{.from = options.tick.position(scenario, "--tick"), .warp = options.warp};
    if (options.until.given()) reel.to = options.until.position(scenario, "--until");
    if (reel.to && *reel.to < reel.from) throw std::invalid_argument("--until comes before --tick");
    canvas::Gif gif(options.look.width, options.look.height);
    cockpit::film(scenario, options.look, reel,
                  [&](const canvas::DrawList& frame, int centiseconds) { gif.add(frame, centiseconds); });
    return gif.finish();
}

std::string picture(const Scenario& scenario, FileKind kind, const RenderFlags& options) {
    if (kind == FileKind::gif) return animation(scenario, options);
    if (options.until.given() || options.warp) throw std::invalid_argument("--until and --warp are for a .gif");
    const canvas::DrawList list = cockpit::still(scenario, options.tick.position(scenario, "--tick"), options.look);
    return kind == FileKind::png ? canvas::png(list) : canvas::svg(list);
}

int run_render(const RenderFlags& options) {
    options.selection.refuse_to_overwrite(options.output);
    const Scenario scenario = options.selection.scenario();
    const FileKind kind = kind_named(options.output, {FileKind::png, FileKind::svg, FileKind::gif});
    OutputFile file(options.output, kind, options.force);
    file.write(picture(scenario, kind, options));
    file.commit();
    return exit_ok;
}

}  // namespace

void add_render(Command& dockit) {
    Command command = dockit.subcommand(
        "render", "Draw the cockpit to a picture or an animation, with no display",
        {{"dockit render front -o docking.gif", "Film a whole docking"},
         {"dockit render front --tick 200 -o slot.svg", "Draw one moment"},
         {"dockit render behind --tick end --view outside --zoom path --why -o why.png", "Show why a flight failed"}});
    auto options = std::make_shared<RenderFlags>();
    options->selection.add_to(command);
    options->selection.add_game_option(command);
    command.option("-o,--output", "FILE", "A .png, .svg or .gif", path(options->output), Count::one);
    add_force_option(command, options->force);
    command.option("--tick", "N|end", "Draw the flight, or begin the film, after this many ticks: 0 by default",
                   options->tick.value());
    command.option("--until", "N|end", "End the film here: at the end by default", options->until.value());
    command.option("--warp", "N", "Film at N times the game's pace. By default it starts fast and slows for the end",
                   whole(options->warp, 1, greatest_warp));
    add_look_options(command, options->look);
    command.action([options] { return run_render(*options); });
}

}  // namespace dockit::cli
