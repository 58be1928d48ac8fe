#include <fmt/core.h>

#include <memory>

#include "subcommands.hpp"
#include "values.hpp"

namespace dockit::cli {
namespace {

struct VerifyFlags {
    std::string trace;
    Overrides overrides;
};

int run_verify(const VerifyFlags& options) {
    auto source = Source::from_file(options.trace);
    const std::string file = printable(source->name());
    const auto [ticks, mismatch] = verify(std::move(source), options.overrides);
    if (!mismatch) {
        fmt::print("{}: {} {} checked, and every value is right\n", file, ticks, ticks == 1 ? "tick" : "ticks");
        return exit_ok;
    }
    const auto& [field, expected, found] = mismatch->difference;
    fmt::print("{}:{}: tick {} is wrong, in phase {}\n  {}: expected {}, found {}\n", file, mismatch->line,
               mismatch->tick, name(mismatch->phase), field, expected, found);
    return exit_mismatch;
}

}  // namespace

void add_verify(Command& dockit) {
    Command command =
        dockit.subcommand("verify", "Check a trace against the game, and name the first value that is wrong",
                          {{"dockit verify remake.jsonl", "Exit with status 1 if a tick is not what the game gives"},
                           {"dockit fly --trace - | dockit verify -", "Check one of dockit's own traces"}});
    auto options = std::make_shared<VerifyFlags>();
    command.argument("TRACE", "A trace (gzipped or not), or - for standard input", path(options->trace), Count::one);
    command.option("--game", "GAME", "The version to check against: the trace's by default",
                   game(options->overrides.game));
    command.option("--approach-cone", "DEGREES", "The cone to check against: the trace's by default",
                   number(options->overrides.approach_cone, 0, 180));
    command.action([options] { return run_verify(*options); });
}

}  // namespace dockit::cli
