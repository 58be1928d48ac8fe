#include "canvas/gif.hpp"
#include "cockpit/pictures.hpp"
#include "look_options.hpp"
#include "outputs.hpp"
#include "selection.hpp"
#include "subcommands.hpp"

namespace dockit::cli {

int run_render(Command& command) {
    command.examples(
        {{"dockit render front -o docking.gif", "Film a whole docking"},
         {"dockit render front --tick 200 -o slot.svg", "Draw one moment"},
         {"dockit render behind --tick end --view outside --zoom path --why -o why.png", "Show why a flight failed"}});
    constexpr int greatest_warp = 10'000;
    Selection selection(command);
    std::string output;
    TickOption tick, until;
    cockpit::Reel reel;
    cockpit::Look look{.width = 800, .height = 600};
    command.option("-o,--output", "FILE", "A .png, .svg or .gif", path(output), Count::one);
    Outputs outputs(command);
    command.option("--tick", "N|end", "Draw the flight, or begin the film, after this many ticks: 0 by default",
                   tick.value());
    command.option("--until", "N|end", "End the film here: at the end by default", until.value());
    command.option("--warp", "N", "Film at N times the game's pace. By default it starts fast and slows for the end",
                   whole(reel.warp, 1, greatest_warp));
    add_look_options(command, look);
    command.parse();

    const FileKind kind = kind_named(output, {FileKind::png, FileKind::svg, FileKind::gif});
    OutputFile& file = *outputs.open(output, kind, selection.files());
    const Scenario scenario = selection.only();
    reel.from = tick.position(scenario, "--tick");
    if (kind == FileKind::gif) {
        if (until.given()) reel.to = until.position(scenario, "--until");
        if (reel.to && *reel.to < reel.from) throw std::invalid_argument("--until comes before --tick");
        file.write(canvas::gif([&](const canvas::AddFrame& add) { cockpit::film(scenario, look, reel, add); }));
    } else {
        if (until.given() || reel.warp) throw std::invalid_argument("--until and --warp are for a .gif");
        draw(file, cockpit::still(scenario, reel.from, look), 1);
    }
    outputs.commit();
    return exit_ok;
}

}  // namespace dockit::cli
