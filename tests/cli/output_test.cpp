#include "cli/shell.hpp"
#include "dockit/choice.hpp"
#include "support/disc_memory.hpp"

namespace dockit::test {
namespace {

using testing::HasSubstr;

using Output = Shell;

TEST_F(Output, IsLeftWholeByAFailedRun) {
    write("t.jsonl", "old");
    EXPECT_EQ(run("dockit fly front absent.json --trace t.jsonl").status, 2);
    EXPECT_THAT(refusal("ulimit -f 8; dockit fly --trace t.jsonl"), HasSubstr("cannot write t.jsonl"));
    EXPECT_EQ(read("t.jsonl"), "old");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Output, ToAFullDiskIsAnError) {
    for (const char* line : {"dockit fly --trace /dev/full", "dockit fly >/dev/full", "dockit games >/dev/full",
                             "dockit --help >/dev/full"}) {
        EXPECT_THAT(refusal(line), HasSubstr("No space left")) << line;
    }
}

TEST_F(Output, ToAClosedPipeIsQuiet) {
    EXPECT_EQ(output("trap '' PIPE; dockit fly arrival --trace - | head -c 1"), "{");
}

TEST_F(Output, ToAnOpenDescriptorKeepsWhatIsThere) {
    const std::string trace = output("dockit fly --max-ticks 2 --trace -");
    EXPECT_EQ(output("echo first; dockit fly --max-ticks 2 --trace /dev/stdout"), "first\n" + trace);
    EXPECT_EQ(output("echo first >log; dockit fly --max-ticks 2 --trace /dev/fd/3 3>>log >/dev/null; cat log"),
              "first\n" + trace);
}

TEST_F(Output, NeverReplacesTheInput) {
    const std::string scenario = output("dockit scenarios front | tee s.json; ln -s s.json link");
    for (const char* arguments : {"s.json --trace ./s.json", "s.json --trace link", "- --trace s.json <s.json"}) {
        EXPECT_THAT(refusal(std::string("dockit fly ") + arguments), HasSubstr("is also the input"));
    }
    EXPECT_EQ(read("s.json"), scenario);
}

TEST_F(Output, NeverReplacesAFileOfAnotherKindUnlessForced) {
    const std::string scenario = output("dockit scenarios front | tee mine.json many.jsonl x.png x.csv");
    write("notes", "my notes");
    for (const std::string line : {"fly --trace mine.json", "fly --trace many.jsonl", "fly --trace notes",
                                   "fly --plot x.png", "zone --plot x.png", "render -o x.png",
                                   "survey --flights 9 --csv x.csv", "survey --flights 9 --report notes"}) {
        EXPECT_THAT(refusal("dockit " + line), HasSubstr("give --force")) << line;
    }
    EXPECT_EQ(read("mine.json") + read("x.png") + read("notes"), scenario + scenario + "my notes");
    for (const std::string line :
         {"fly --trace mine.json", "render -o x.png", "survey --flights 9 --csv x.csv --report notes"})
        EXPECT_EQ(run("for force in --force ''; do dockit " + line + " $force || exit; done").status, 0) << line;
}

TEST_F(Output, OfImportNeverReplacesADumpOrOtherJson) {
    write("ram.bin", disc_memory(built_in_scenario("side").start));
    write("package.json", R"({"name": "x"})");
    write("result.json", output("dockit fly front --json"));
    for (const std::string name : {"ram.bin", "package.json", "result.json"})
        EXPECT_THAT(refusal("cp ram.bin dump; dockit import dump -o " + name), HasSubstr("is not a scenario"));
    EXPECT_THAT(refusal("dockit import ram.bin -o ram.bin --force"), HasSubstr("is also the input"));
    EXPECT_THAT(run("dockit import ram.bin -o s.json && dockit import ram.bin -o s.json").err, HasSubstr("Left out"));
    EXPECT_THAT(output("dockit fly s.json --json"), HasSubstr(R"("docked","ticks":400)"));
}

TEST_F(Output, IsWhatItsNameSays) {
    EXPECT_THAT(refusal("dockit fly --trace --json"), HasSubstr("--trace: it needs a value"));
    EXPECT_THAT(refusal("dockit survey --report r.png"), HasSubstr("end its name in .html"));
    EXPECT_THAT(refusal("dockit survey --csv r.xlsx"), HasSubstr("end its name in .csv"));
    EXPECT_THAT(refusal("dockit fly --trace t.svg --force"), HasSubstr("end its name in .jsonl"));
    EXPECT_EQ(file_count(), 0);
    EXPECT_EQ(output("dockit fly --trace t.jsonl.gz >/dev/null; gunzip <t.jsonl.gz"), output("dockit fly --trace -"));
}

using Input = Shell;

TEST_F(Input, IsNeverDroppedOrGuessedAt) {
    EXPECT_THAT(refusal("dockit survey --angle 0...90"), HasSubstr("LOW..HIGH"));
    EXPECT_THAT(refusal("dockit render --view rear --zoom path -o a.png"), HasSubstr("only --view outside zooms"));
    EXPECT_EQ(output("dockit render --zoom path -o a.svg; cat a.svg"),
              output("dockit render --zoom path --view outside -o a.svg; cat a.svg"));
    write("s.json", output("dockit scenarios front"));
    EXPECT_EQ(output("(gzip <s.json; gzip <s.json; echo) | dockit fly - --json"),
              output("dockit fly front front --json"));
    const Ran ran = run("(gzip <s.json; cat s.json) | dockit fly - --json");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("followed by text that is not gzipped"));
}

TEST_F(Input, ThatAnEditorOrShellSpoiltIsToldWhy) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {std::string("\xFF\xFE{\0}\0", 6), "s.json:1: this is not UTF-8 text. If it is UTF-16"},
        {std::string("{\0}\0", 4), "UTF-16"},
        {"{\"name\": \"a\", “place”: {}}", "s.json:1: “ is a curly quote"},
        {"{\"place\": {}, \"game\": “nes”}", "s.json:1: game: “ is a curly quote"},
        {"{\"game\": \"nes”, \"place\": {}}", "” is a curly quote"},
        {"{\"name\": \"a\",\u00a0\"place\": {}}", "s.json:1: this is a non-breaking space"},
        {"\u00a0{\"place\": {}}", "non-breaking space"},
        {"{\"place\": {\"around\": −5}}", "place.around: the character − (U+2212)"},
        {"{\"name\": \"caf\xE9\", \"place\": {}}", "name: this is not UTF-8"}};
    for (const auto& [text, cause] : cases) {
        write("s.json", text);
        EXPECT_THAT(refusal("dockit fly s.json"), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace dockit::test
