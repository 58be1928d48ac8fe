/// \file
/// Runs the real command, as a user would, in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "support/scratch.hpp"
#include "support/text.hpp"

namespace dockit::test {

struct Ran {
    int status = 0;
    std::string out, err;
};

class Shell : public testing::Test, public Scratch {
protected:
    /// Runs a line of bash, with `dockit` on the path.
    [[nodiscard]] Ran run(const std::string& line) const {
        Scratch streams;
        streams.write("script", "cd '" + path() + "' && PATH='" DOCKIT_FOLDER "':$PATH\n" + line);
        const int status = std::system(("cd '" + streams.path() + "' && bash script </dev/null >out 2>err").c_str());
        return {WEXITSTATUS(status), streams.read("out"), streams.read("err")};
    }

    /// What a line that should succeed prints.
    [[nodiscard]] std::string output(const std::string& line) const {
        const Ran ran = run(line);
        EXPECT_EQ(ran.status, 0) << line;
        EXPECT_EQ(ran.err, "") << line;
        return ran.out;
    }

    /// The message of a line that should be refused.
    [[nodiscard]] std::string refusal(const std::string& line) const {
        const Ran ran = run(line);
        EXPECT_EQ(ran.status, 2) << line;
        EXPECT_EQ(ran.out, "") << line;
        return ran.err;
    }
};

}  // namespace dockit::test
