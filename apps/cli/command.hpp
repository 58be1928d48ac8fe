/// \file
/// How a subcommand declares itself. Only command.cpp includes CLI11, which is slow to compile.
///
///     void add_example(Command& dockit) {
///         Command command = dockit.subcommand("example", "What it does", {{"dockit example", "What that shows"}});
///         auto options = std::make_shared<Options>();
///         command.flag("--json", options->json, "Print JSON");
///         command.option("--ticks", "N", "How many", whole(options->ticks, 1, 100));
///         command.action([options] { return run(*options); });
///     }
///
/// An action prints to `stdout` and returns the exit status. An exception that leaves it is reported, with status 2.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace dockit::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_mismatch = 1;
inline constexpr int exit_error = 2;

/// What an option or argument takes. values.hpp makes the usual kinds.
struct Value {
    /// Called for each value given. It throws std::invalid_argument with the cause, to which the option's name is
    /// added.
    std::function<void(const std::string&)> store;
    std::vector<std::string_view> words = {};  ///< For the help and for completion.
    bool is_path = false;                      ///< Shells complete it with file names.
};

struct Example {
    std::string_view line;
    std::string_view meaning;
};

enum class Count { one, at_most_one, any };

/// An option or an argument, as shells need to know it.
struct Parameter {
    std::string name;  ///< Such as "--game". Empty for an argument.
    std::string help;
    bool takes_value = false;
    bool repeats = false;
    bool is_path = false;
    std::vector<std::string_view> words;
};

struct Outline {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;
    std::vector<Outline> subcommands;
};

/// A handle on the program or on one subcommand.
class Command {
public:
    /// Lets `declare` add the subcommands, runs the one that the arguments name, and returns the exit status.
    static int run(int argc, const char* const* argv, const std::function<void(Command&)>& declare);

    Command subcommand(const std::string& name, const std::string& summary, const std::vector<Example>& examples);
    void examples(const std::vector<Example>& examples);
    /// The heading in the help of the options declared from now on.
    void group(const std::string& heading);

    /// `names` is such as "--json" or "-o,--output".
    void flag(const std::string& names, bool& target, const std::string& help);
    void option(const std::string& names, const std::string& placeholder, const std::string& help, Value value,
                Count count = Count::at_most_one);
    void argument(const std::string& placeholder, const std::string& help, Value value, Count count);
    void action(std::function<int()> action);

    [[nodiscard]] Outline outline() const;

private:
    struct Program;
    Command(Program& program, CLI::App& app) : program_(&program), app_(&app) {}

    Program* program_;
    CLI::App* app_;
};

}  // namespace dockit::cli
