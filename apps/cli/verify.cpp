#include <fmt/core.h>

#include <memory>

#include "selection.hpp"
#include "subcommands.hpp"

namespace dockit::cli {
namespace {

struct VerifyFlags {
    std::string trace;
    Overrides overrides;
};

std::string endings_checked(const Verdict& verdict) {
    if (verdict.flights > 1)
        return fmt::format("The ending was checked in {} of {} flights.", verdict.endings, verdict.flights);
    return verdict.endings == 1 ? "The ending was checked, and is right."
                                : "The ending was not checked: the trace has no line with an outcome.";
}

int run_verify(const VerifyFlags& options) {
    auto source = Source::from_file(options.trace);
    const std::string file = printable(source->name());
    const Verdict verdict = verify(std::move(source), options.overrides);
    if (!verdict.mismatch) {
        fmt::print("{}: {} {} checked, and every value is right\n{}\n", file, verdict.ticks,
                   verdict.ticks == 1 ? "tick" : "ticks", endings_checked(verdict));
        return exit_ok;
    }
    const Mismatch& mismatch = *verdict.mismatch;
    fmt::print("{}:{}: tick {} is wrong, in phase {}\n", file, mismatch.line, mismatch.tick, name(mismatch.phase));
    const auto show = [](const Difference& wrong) {
        fmt::print("  {}: expected {}, found {}\n", wrong.field, wrong.expected, wrong.found);
    };
    show(mismatch.difference);
    std::ranges::for_each(mismatch.others, show);
    return exit_mismatch;
}

}  // namespace

void add_verify(Command& dockit) {
    Command command =
        dockit.subcommand("verify", "Check a trace against the game, and name what is wrong in the first wrong tick",
                          {{"dockit verify remake.jsonl", "Exit with status 1 if a tick is not what the game gives"},
                           {"dockit fly --trace - | dockit verify -", "Check one of dockit's own traces"}});
    auto options = std::make_shared<VerifyFlags>();
    command.argument("TRACE", "A trace (gzipped or not), or - for standard input", path(options->trace), Count::one);
    command.option("--game", "GAME", "The version to check against: the trace's by default",
                   game(options->overrides.game));
    add_tuning_options(command, options->overrides);
    command.action([options] { return run_verify(*options); });
}

}  // namespace dockit::cli
