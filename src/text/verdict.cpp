#include "text/verdict.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/table.hpp"

namespace dockit::text {
namespace {

std::string ticks_counted(std::uint64_t ticks) { return fmt::format("{} {}", ticks, ticks == 1 ? "tick" : "ticks"); }

std::string mismatch_text(const Mismatch& mismatch) {
    std::string lines =
        fmt::format("{}: tick {} is wrong{}\n", mismatch.line, mismatch.tick,
                    mismatch.phase == Phase::manual ? "" : fmt::format(", in phase {}", name(mismatch.phase)));
    for (const auto& [field, expected, found] : mismatch.differences)
        lines += fmt::format("  {}: expected {}, found {}\n", field, expected, found);
    return lines;
}

std::string endings_text(const Verdict& verdict) {
    if (verdict.flights > 1)
        return fmt::format("The ending was checked in {} of {} flights.\n", verdict.endings, verdict.flights);
    return verdict.endings == 1 ? "The ending was checked, and is right.\n"
                                : "The ending was not checked: the trace has no line with an outcome.\n";
}

std::string leeway_text(const Leeway& leeway) {
    std::string lines = leeway.decisions == 0
                            ? "No decision was compared: no line gives a phase of the docking computer.\n"
                            : fmt::format("The decision was compared on {}.\n", ticks_counted(leeway.decisions));
    if (leeway.excused > 0)
        lines += fmt::format("On {} the decision, the zone or the outcome differed, but sat on a threshold.\n",
                             ticks_counted(leeway.excused));
    if (leeway.other_controls > 0)
        lines += fmt::format("On {} the speed or the stick differed, so the motion was not compared.\n",
                             ticks_counted(leeway.other_controls));
    if (!leeway.ignored.empty()) lines += fmt::format("Ignored, as unknown: {}.\n", fmt::join(leeway.ignored, ", "));
    if (leeway.errors.empty()) return lines;
    Table table{{}, {"field", "worst error in one tick", "on tick"}};
    for (const auto& [field, error] : leeway.errors)
        table.push_back({field, fmt::format("{:.2f}", error.size), error.size > 0 ? std::to_string(error.tick) : ""});
    return lines + in_columns(table, "<>>");
}

}  // namespace

std::string verdict_text(const Verdict& verdict, Strictness strictness, std::string_view file) {
    const bool is_tolerant = strictness == Strictness::tolerant;
    std::string lines = printable(file) + ':';
    if (verdict.mismatch) {
        lines += mismatch_text(*verdict.mismatch);
    } else {
        lines += fmt::format(" {} checked, and {}\n", ticks_counted(verdict.ticks),
                             is_tolerant ? "all are within tolerance" : "every value is right");
        lines += endings_text(verdict);
    }
    if (!verdict.games_that_fit.empty())
        lines +=
            fmt::format("That tick would be right in another game: {}.\n", fmt::join(verdict.games_that_fit, ", "));
    if (verdict.lost_minus_zero) {
        lines +=
            "The game has -0 here, which is a value of its own, and the trace has 0. JSON.stringify writes -0 as 0:\n"
            "write it as -0.0, or use the tolerant check.\n";
    }
    if (verdict.other_roundings > 0 && !verdict.mismatch) {
        lines += fmt::format(
            "On {} ({:.0f}%) the planet's position was rounded the other way that the real program can round it.\n",
            ticks_counted(verdict.other_roundings),
            100.0 * static_cast<double>(verdict.other_roundings) /
                static_cast<double>(verdict.ticks + verdict.endings));
    }
    return is_tolerant ? lines + leeway_text(verdict.leeway) : lines;
}

}  // namespace dockit::text
