#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "format/sample.hpp"
#include "support/scratch.hpp"

namespace dockit::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Files : public testing::Test, public Scratch {
protected:
    void write_gzipped(const std::string& name, const std::string& bytes) const {
        gzFile file = gzopen(path(name).c_str(), "wb");
        gzwrite(file, bytes.data(), bytes.size());
        gzclose(file);
    }

    [[nodiscard]] std::string refusal_of(const std::string& name) const {
        return refusal_by([&] { read_all(Source::from_file(path(name))); });
    }
};

TEST_F(Files, AreReadGzippedOrNotWhateverTheirName) {
    write("à la.gz", sample);
    write_gzipped("packed.json", repeated(sample, 5000));
    EXPECT_EQ(ScenarioReader::from_source(path("à la.gz")).only(), read_scenario(sample));
    EXPECT_EQ(read_all(Source::from_file(path("packed.json"))).size(), 5000);
}

TEST_F(Files, ThatCannotBeReadAreRefused) {
    EXPECT_THAT(refusal_of("absent"), HasSubstr("absent: cannot be read: No such file"));
    EXPECT_THAT(refusal_of(""), HasSubstr("Is a directory"));
    EXPECT_THAT(refusal_by([] { ScenarioReader::from_source("behnd"); }), HasSubstr(R"(did you mean "behind"?)"));
}

TEST_F(Files, WithDamagedGzipAreRefused) {
    write_gzipped("whole", sample);
    std::string bytes = read("whole");
    write("cut", bytes.substr(0, bytes.size() - 4));
    EXPECT_THAT(refusal_of("cut"), HasSubstr("cut off"));
    bytes[bytes.size() - 6] ^= 1;
    write("damaged", bytes);
    EXPECT_THAT(refusal_of("damaged"), HasSubstr("damaged"));
}

TEST_F(Files, ThatAreGzipBombsAreRefused) {
    write_gzipped("bomb", repeated(sample + std::string(1 << 20, ' '), 30));
    EXPECT_THAT(refusal_of("bomb"), HasSubstr("past the limit"));
}

TEST_F(Files, AreReplacedOnlyOnCommit) {
    write("out", "old");
    chmod(path("out").c_str(), 0640);
    OutputFile(path("out")).write("abandoned");
    OutputFile(path("other")).write("abandoned");
    OutputFile file(path("out"));
    file.write("new");
    EXPECT_EQ(read("out"), "old");
    file.commit();
    EXPECT_EQ(read("out"), "new");
    EXPECT_EQ(fs::status(path("out")).permissions(), static_cast<fs::perms>(0640));
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, AreWrittenThroughSymbolicLinks) {
    fs::create_symlink("target", path("link"));
    for (const char* bytes : {"made", "replaced"}) {
        write_file(path("link"), bytes);
        EXPECT_TRUE(fs::is_symlink(path("link")));
        EXPECT_EQ(read("target"), bytes);
    }
}

TEST_F(Files, ThatArePipesAreWrittenDirectly) {
    ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
    const int reader = open(path("pipe").c_str(), O_RDONLY | O_NONBLOCK);
    write_file(path("pipe"), "x");
    char byte = 0;
    EXPECT_EQ(::read(reader, &byte, 1), 1);
    EXPECT_EQ(byte, 'x');
    EXPECT_TRUE(fs::is_fifo(path("pipe")));
    close(reader);
}

TEST_F(Files, ThatCannotBeWrittenAreErrors) {
    fs::create_symlink("loop", path("loop"));
    for (const std::string& target : {path("no/folder"), path(), path("loop"), std::string("/dev/full")}) {
        EXPECT_THROW(write_file(target, "x"), std::system_error) << target;
    }
}

}  // namespace
}  // namespace dockit::test
