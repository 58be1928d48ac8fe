#include <fmt/format.h>

#include "selection.hpp"
#include "subcommands.hpp"
#include "text/verdict.hpp"

namespace dockit::cli {

int run_verify(Command& command) {
    command.examples({{"dockit verify remake.jsonl", "Exit with status 1 if a tick is not what the game gives"},
                      {"dockit fly --trace - | dockit verify -", "Check one of dockit's own traces"}});
    std::string trace;
    Overrides overrides;
    bool tolerant = false, pinned = false;
    command.argument("TRACE", "A trace (gzipped or not), or - for standard input", path(trace), Count::one);
    command.option("--game", "GAME", "The version to check against: the trace's by default", game(overrides.game));
    command.flag("--tolerant", tolerant,
                 "For a remake in floating point: take partial states, and excuse what sits on a threshold");
    command.flag("--pinned", pinned,
                 "Accept only dockit's own rounding of the planet's position, not both of the real program's");
    add_tuning_options(command, overrides);
    command.parse();

    if (tolerant && pinned) throw std::invalid_argument("give --tolerant or --pinned, but not both");
    const auto strictness = tolerant ? Strictness::tolerant : pinned ? Strictness::pinned : Strictness::exact;
    auto source = Source::from_file(trace);
    const std::string file = source->name();
    try {
        const Verdict verdict = verify(std::move(source), overrides, strictness);
        fmt::print("{}", text::verdict_text(verdict, strictness, file));
        return verdict.mismatch ? exit_mismatch : exit_ok;
    } catch (const InputError& error) {
        const std::string& field = error.where().field;
        const bool is_in_state = field.starts_with("start.") || field.starts_with("state.");
        const bool is_tolerable =
            error.cause().ends_with("whole number") || error.cause().find("field") != std::string::npos;
        if (tolerant || !is_in_state || !is_tolerable) throw;
        throw InputError(error.where(), error.cause() + " (--tolerant takes fractions, and missing or extra fields)");
    }
}

}  // namespace dockit::cli
