// Finds the numbers in src/autopilot/tuning.hpp, and measures how much each one matters.
//
//     ace_tune search ROUNDS SEED     prints that file with better values
//     ace_tune sensitivity BATCHES SEED   prints the table in docs/ace-tuning.md
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <regex>
#include <sstream>
#include <string>

#include "autopilot/float_host.hpp"
#include "autopilot/tuning.hpp"
#include "objective.hpp"

namespace {

constexpr std::size_t count = sizeof(ace::Tuning) / sizeof(double);
using Values = std::array<double, count>;

struct Entry {
    std::string name;
    double low, high;
    std::size_t position, length;  ///< Of the value, in the file.
};

struct Table {
    Table() {
        text = (std::ostringstream() << std::ifstream(ACE_TUNING_FILE).rdbuf()).str();
        const std::regex line(R"(double (\w+) =\s+([\d.]+); +///< ([\d.]+) to ([\d.]+))");
        for (std::sregex_iterator match(text.begin(), text.end(), line), end; match != end; ++match) {
            entries.push_back({match->str(1), std::stod(match->str(3)), std::stod(match->str(4)),
                               static_cast<std::size_t>(match->position(2)),
                               static_cast<std::size_t>(match->length(2))});
        }
    }

    [[nodiscard]] Values clamped(Values values) const {
        for (std::size_t i = 0; i < count; ++i) values[i] = std::clamp(values[i], entries[i].low, entries[i].high);
        return values;
    }

    std::string text;
    std::vector<Entry> entries;
};

Score score_with(const Values& values, std::uint64_t first, int batches) {
    ace::tuned = std::bit_cast<ace::Tuning>(values);
    return score(first, batches);
}

void report(const char* label, const Score& score) {
    std::fprintf(stderr, "%s: %.1f ticks and %.2f%% missed in Elite, %.1f s and %.2f%% failed in the host\n", label,
                 score.elite_ticks, 100 * score.elite_misses, std::exp(score.host_log_time), 100 * score.host_failures);
}

/// Simultaneous perturbation. Each round scales every value up or down at random, flies a fresh batch with that change
/// and with its opposite, and takes a small step toward the better.
void search(Table table, Values values, int rounds, std::uint64_t seed) {
    constexpr double probe = 0.1;
    constexpr double most_difference = 0.04;  // So that one unlucky batch cannot throw the search.
    host::Random random(seed);
    for (int round = 0; round < rounds; ++round) {
        Values signs{};
        for (double& sign : signs) sign = random.coin() ? 1 : -1;
        const auto moved = [&](double by) {
            Values changed = values;
            for (std::size_t i = 0; i < count; ++i) changed[i] *= std::exp(by * signs[i]);
            return table.clamped(changed);
        };
        const double difference =
            score_with(moved(probe), seed + round, 1).total() - score_with(moved(-probe), seed + round, 1).total();
        const double pace = 0.6 * (1 - 1.0 * round / rounds);
        values = moved(-pace * std::clamp(difference, -most_difference, most_difference));
    }
    report("found", score_with(values, seed + rounds, 100));
    for (std::size_t i = count; i-- > 0;) {
        std::ostringstream number;
        number.precision(values[i] < 1 ? 2 : 3);
        number << values[i];
        table.text.replace(table.entries[i].position, table.entries[i].length, number.str());
    }
    std::fputs(table.text.c_str(), stdout);
}

void measure_sensitivity(const Table& table, const Values& values, int batches, std::uint64_t seed) {
    const Score base = score_with(values, seed, batches);
    report("as it stands", base);
    std::puts(
        "| Number | Value | Halved: Elite ticks | Misses | Host time | Failures | Doubled: Elite ticks | Misses | Host "
        "time | Failures |");
    std::puts("|---|---:|---:|---:|---:|---:|---:|---:|---:|---:|");
    for (std::size_t i = 0; i < count; ++i) {
        std::printf("| `%s` | %g |", table.entries[i].name.c_str(), values[i]);
        for (const double factor : {0.5, 2.0}) {
            Values changed = values;
            changed[i] *= factor;
            const Score score = score_with(changed, seed, batches);
            std::printf(" %+.1f | %+.1f | %+.1f | %+.1f |", 100 * (score.elite_ticks / base.elite_ticks - 1),
                        100 * (score.elite_misses - base.elite_misses),
                        100 * std::expm1(score.host_log_time - base.host_log_time),
                        100 * (score.host_failures - base.host_failures));
        }
        std::puts("");
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::regex number(R"([1-9]\d{0,8})");
    if (words.size() != 3 || (words[0] != "search" && words[0] != "sensitivity") ||
        !std::regex_match(words[1], number) || !std::regex_match(words[2], number)) {
        std::fputs("usage: ace_tune search ROUNDS SEED, or ace_tune sensitivity BATCHES SEED\n", stderr);
        return 2;
    }
    const Table table;
    if (table.entries.size() != count) {
        std::fputs(ACE_TUNING_FILE ": each number needs a comment that begins with its range, such as \"0.1 to 2\"\n",
                   stderr);
        return 2;
    }
    const auto values = std::bit_cast<Values>(ace::tuned);
    const int amount = std::stoi(words[1]);
    const std::uint64_t seed = std::stoull(words[2]);
    if (words[0] == "search") {
        search(table, values, amount, seed);
    } else {
        measure_sensitivity(table, values, amount, seed);
    }
}
