/// \file
/// How a subcommand declares itself. Only command.cpp includes CLI11, which is slow to compile.
///
///     int run_example(Command& command) {
///         command.examples({{"dockit example", "What that shows"}});
///         int ticks = 10;
///         command.option("--ticks", "N", "How many", whole(ticks, 1, 100));
///         command.parse();
///         fmt::print("{}\n", ticks);
///         return exit_ok;
///     }
///
/// An exception that leaves a subcommand is reported, with status 2.
#pragma once

#include <functional>
#include <span>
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

class Command;

struct Subcommand {
    const char* name;
    const char* summary;
    /// It declares its options and calls Command::parse before it does anything else. It returns the exit status.
    int (*run)(Command&);
};

/// A handle on one subcommand's options.
class Command {
public:
    /// Runs the subcommand that the arguments name, and returns the exit status.
    static int run(std::span<const char* const> arguments, std::span<const Subcommand> subcommands,
                   const std::vector<Example>& examples);

    void examples(const std::vector<Example>& examples);
    /// The heading in the help of the options declared from now on.
    void group(const std::string& heading);

    /// `names` is such as "--json" or "-o,--output".
    void flag(const std::string& names, bool& target, const std::string& help);
    void option(const std::string& names, const std::string& placeholder, std::string help, Value value,
                Count count = Count::at_most_one);
    void argument(const std::string& placeholder, const std::string& help, Value value, Count count);

    /// Stores the user's values. It throws if they are wrong, or if only the help or the outline was asked for.
    void parse();
    /// Of the whole program.
    [[nodiscard]] Outline outline() const;

private:
    struct Program;
    Command(Program& program, CLI::App& app) : program_(&program), app_(&app) {}

    Program* program_;
    CLI::App* app_;
};

}  // namespace dockit::cli
