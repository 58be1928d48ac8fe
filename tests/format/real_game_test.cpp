/// \file
/// The real game's memory, and its traces with nothing pinned.

#include <nlohmann/json.hpp>

#include "dockit/memory_dump.hpp"
#include "format/sample.hpp"
#include "support/disc_memory.hpp"

namespace dockit::test {
namespace {

using testing::HasSubstr;

std::string text_of(const std::string& recording) {
    const auto source = Source::from_file(DOCKIT_RECORDINGS "/" + recording);
    std::string text;
    for (std::string_view run = source->read(); !run.empty(); run = source->read()) text += run;
    return text;
}

struct Sample {
    const Rules* game;
    std::string memory = std::string(0x10000, '\0');
    State state = {};
};

std::vector<Sample> samples() {
    std::vector<Sample> all;
    for (const std::string& line : lines_of(text_of("memory.jsonl.gz"))) {
        const auto json = nlohmann::json::parse(line);
        Sample& sample = all.emplace_back(Sample{find_game(json["game"].get<std::string>())});
        for (const auto& run : json["memory"]) {
            const auto hex = run[1].get<std::string>();
            for (std::size_t i = 0; i < hex.size() / 2; ++i)
                sample.memory[run[0].get<std::size_t>() + i] =
                    static_cast<char>(std::stoi(hex.substr(2 * i, 2), nullptr, 16));
        }
        sample.state = read_state(json["state"].dump(), *sample.game);
    }
    return all;
}

Sample disc_sample() { return samples().at(12); }

DumpImporter imported(const std::vector<std::string>& dumps, const Rules* game) {
    DumpImporter importer(game);
    for (const std::string& dump : dumps) importer.add(Source::from_text(dump, "ram.bin"));
    return importer;
}

TEST(Dump, GivesTheStateOfEverySampleOfEveryVersion) {
    const std::vector<Sample> all = samples();
    ASSERT_EQ(all.size(), 48);
    for (const Sample& sample : all) {
        for (const Rules* named : {sample.game, static_cast<const Rules*>(nullptr)}) {
            const Scenario scenario = read_scenario(imported({sample.memory}, named).text());
            EXPECT_EQ(scenario.start, sample.state) << sample.game->name;
            EXPECT_EQ(scenario.game, sample.game);
        }
        for (const Rules& other : games()) {
            if (&other == sample.game) continue;
            EXPECT_THAT(refusal_by([&] { imported({sample.memory}, &other); }),
                        HasSubstr("ram.bin: it is a dump of " + std::string(sample.game->name)));
        }
    }
}

TEST(Dump, IsRefusedWithTheCause) {
    const auto refusal_with = [](std::size_t address, char byte) {
        std::string memory = disc_sample().memory;
        memory[address] = byte;
        return refusal_by([&] { imported({memory}, &default_game()); });
    };
    EXPECT_THAT(refusal_with(0x8E, 1), HasSubstr("the ship is docked"));
    EXPECT_THAT(refusal_with(0x311, 0), HasSubstr("no planet"));
    EXPECT_THAT(refusal_with(0x7D, 99), HasSubstr("not plausible as disc at its main loop: player.speed"));
    EXPECT_THAT(refusal_by([] { imported({disc_sample().memory.substr(0, 0x910)}, &default_game()); }),
                HasSubstr("too short"));
    EXPECT_THAT(refusal_by([] { imported({std::string(2 << 20, 'x')}, nullptr); }), HasSubstr("limit"));
}

TEST(Dump, SaysWhatItLeftOut) {
    std::string memory = disc_sample().memory;
    memory.replace(0x313, 3, "\x0B\x0C\0", 3);
    EXPECT_THAT(imported({memory}, nullptr).notes().front(), HasSubstr("Left out: 2 other ships"));
}

TEST(Dump, SeveralBecomeATraceWithTheKeysThatWereHeld) {
    Scenario scenario = built_in_scenario("side", {.max_ticks = 20});
    scenario.keys = {{Key::cancel, 3, 4}, {Key::climb, 5, 12}, {Key::faster, 8, 15}};
    Flight flight(scenario);
    std::vector dumps = {disc_memory(flight.state())};
    while (!flight.over()) {
        flight.advance();
        dumps.push_back(disc_memory(flight.state()));
    }
    const std::string trace = imported(dumps, nullptr).text();
    EXPECT_EQ(verify(Source::from_text(trace)).ticks, 20);
    EXPECT_EQ(fly(read_scenario(trace, {.max_ticks = 20})).last, flight.state());
    std::swap(dumps[4], dumps[5]);
    EXPECT_THAT(refusal_by([&] { imported(dumps, nullptr); }), HasSubstr("not of the tick after"));
}

TEST(LiveTrace, PassesWithEitherRoundingButNotPinned) {
    for (const char* file : {"live/disc-2.jsonl.gz", "live/disc-4.jsonl.gz", "live/disc-5.jsonl.gz"}) {
        const std::string trace = text_of(file);
        const Verdict verdict = verify(Source::from_text(trace));
        EXPECT_FALSE(verdict.mismatch) << file;
        EXPECT_EQ(verdict.ticks, lines_of(trace).size() - 1);
        EXPECT_GT(verdict.other_roundings, 0);
        EXPECT_TRUE(verify(Source::from_text(trace), {}, Strictness::pinned).mismatch);
    }
}

TEST(LiveTrace, AllowsAtMostTwoPositionsOfThePlanetOnATick) {
    const std::vector<std::string> lines = lines_of(text_of("live/disc-4.jsonl.gz"));
    for (std::size_t i = 1; i < 60; ++i) {
        int accepted = 0;
        for (int change = 0; change < 27; ++change) {
            auto line = nlohmann::json::parse(lines[i + 1]);
            auto& position = line["state"]["planet"]["position"];
            for (int axis = 0, rest = change; axis < 3; ++axis, rest /= 3) {
                if (rest % 3 != 1) position[axis] = position[axis].get<int>() + rest % 3 - 1;
            }
            accepted += verify(Source::from_text(lines[i] + line.dump())).mismatch ? 0 : 1;
        }
        EXPECT_THAT(accepted, testing::AnyOf(1, 2)) << i;
    }
}

}  // namespace
}  // namespace dockit::test
