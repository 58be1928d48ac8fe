#include "cli/shell.hpp"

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

}  // namespace
}  // namespace dockit::test
