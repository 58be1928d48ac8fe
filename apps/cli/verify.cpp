#include <fmt/format.h>

#include <memory>

#include "selection.hpp"
#include "subcommands.hpp"
#include "text/verdict.hpp"

namespace dockit::cli {
namespace {

struct VerifyFlags {
    std::string trace;
    Overrides overrides;
    bool tolerant = false;
    bool pinned = false;
};

int run_verify(const VerifyFlags& options) {
    if (options.tolerant && options.pinned) throw std::invalid_argument("give --tolerant or --pinned, but not both");
    const auto strictness = options.tolerant ? Strictness::tolerant
                            : options.pinned ? Strictness::pinned
                                             : Strictness::exact;
    auto source = Source::from_file(options.trace);
    const std::string file = source->name();
    try {
        const Verdict verdict = verify(std::move(source), options.overrides, strictness);
        fmt::print("{}", text::verdict_text(verdict, strictness, file));
        return verdict.mismatch ? exit_mismatch : exit_ok;
    } catch (const InputError& error) {
        const std::string& field = error.where().field;
        const bool is_in_state = field.starts_with("start.") || field.starts_with("state.");
        const bool is_tolerable =
            error.cause().ends_with("whole number") || error.cause().find("field") != std::string::npos;
        if (options.tolerant || !is_in_state || !is_tolerable) throw;
        throw InputError(error.where(), error.cause() + " (--tolerant takes fractions, and missing or extra fields)");
    }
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
    command.flag("--tolerant", options->tolerant,
                 "For a remake in floating point: take partial states, and excuse what sits on a threshold");
    command.flag("--pinned", options->pinned,
                 "Accept only dockit's own rounding of the planet's position, not both of the real program's");
    add_tuning_options(command, options->overrides);
    command.action([options] { return run_verify(*options); });
}

}  // namespace dockit::cli
