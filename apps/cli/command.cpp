#include "command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <map>

#include "classic/refusal.hpp"

namespace dockit::cli {
namespace {

/// Stops a subcommand once it has declared its options.
struct Declared {};

/// CLI11 is told to allow extras, so that the message can suggest the nearest name.
void refuse_extras(const CLI::App& command) {
    for (const std::string& extra : command.remaining()) {
        if (extra == "--") continue;
        std::vector<std::string> known;
        const bool is_option = extra.size() > 1 && extra.starts_with('-');
        if (is_option) {
            for (const CLI::Option* option : command.get_options()) {
                for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
            }
        } else {
            for (const CLI::App* subcommand : command.get_subcommands({})) known.push_back(subcommand->get_name());
        }
        if (!known.empty()) {
            choose(extra.substr(0, extra.find('=')), std::vector<std::string_view>(known.begin(), known.end()),
                   is_option ? "option" : "subcommand");
        }
        throw std::invalid_argument(fmt::format("unexpected argument \"{}\"", extra));
    }
}

}  // namespace

struct Command::Program {
    CLI::App app{"Elite's safe zone and docking computer, exact to the bit, and an autopilot that improves on it",
                 "dockit"};
    std::span<const Subcommand> subcommands;
    std::span<const char* const> arguments;  ///< There are none while it is only being outlined.
    std::map<const CLI::Option*, Value> values;

    Program(std::span<const Subcommand> all, std::span<const char* const> given) : subcommands(all), arguments(given) {
        app.allow_extras()->ignore_case()->require_subcommand(0, 1);
        app.option_defaults()->ignore_case();
        app.get_formatter()->column_width(32);
        app.set_help_flag("-h,--help", "Print this help");
        app.set_version_flag("--version", "dockit " DOCKIT_VERSION, "Print the version");
        for (const Subcommand& subcommand : subcommands) app.add_subcommand(subcommand.name, subcommand.summary);
    }

    int run(const Subcommand& subcommand) {
        Command command(*this, *app.get_subcommand(subcommand.name));
        return subcommand.run(command);
    }

    Outline outline(const CLI::App& command) const;
};

void Command::option(const std::string& names, const std::string& placeholder, std::string help, Value value,
                     Count count) {
    // An argument's help says in words what it takes, and a help of several lines lists the choices itself.
    if (names.starts_with('-') && !value.words.empty() && help.find('\n') == std::string::npos)
        help += fmt::format("\nOne of: {}", fmt::join(value.words, ", "));
    CLI::Option* option = app_->add_option(names, CLI::callback_t{}, help);
    option->type_name(placeholder)->required(count == Count::one);
    if (count == Count::any) {
        option->expected(1, -1)->allow_extra_args(option->get_positional());
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    option->each([store = value.store, is_option = !option->get_positional()](const std::string& text) {
        // CLI11 takes the next word for the value, even if it is the next option.
        const bool looks_like_option = text.size() > 1 && text[0] == '-' &&
                                       (text[1] == '-' || std::isalpha(static_cast<unsigned char>(text[1])) != 0);
        if (is_option && looks_like_option) throw CLI::ValidationError("it needs a value, but " + text + " comes next");
        try {
            store(text);
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError(error.what());
        }
    });
    program_->values.emplace(option, std::move(value));
}

int Command::run(std::span<const char* const> arguments, std::span<const Subcommand> subcommands,
                 const std::vector<Example>& examples) {
    Program program(subcommands, arguments);
    try {
        for (const char* word : arguments.subspan(1)) {
            if (const auto index = index_of(word, names_of(subcommands))) return program.run(subcommands[*index]);
        }
        Command root(program, program.app);
        root.examples(examples);
        root.parse();
        throw CLI::CallForHelp();
    } catch (const CLI::Success& request) {
        return program.app.exit(request);
    }
}

void Command::parse() {
    if (program_->arguments.empty()) throw Declared();
    program_->app.parse(static_cast<int>(program_->arguments.size()), program_->arguments.data());
    refuse_extras(program_->app);
    refuse_extras(*app_);
}

void Command::examples(const std::vector<Example>& examples) {
    std::string footer = "Examples:";
    for (const Example& example : examples) footer += fmt::format("\n  {}\n      {}", example.line, example.meaning);
    app_->footer(footer);
}

void Command::group(const std::string& heading) { app_->option_defaults()->group(heading); }

void Command::flag(const std::string& names, bool& target, const std::string& help) {
    app_->add_flag_callback(
        names, [&target] { target = true; }, help);
}

void Command::argument(const std::string& placeholder, const std::string& help, Value value, Count count) {
    option(placeholder, "", help, std::move(value), count);
}

Outline Command::Program::outline(const CLI::App& command) const {
    Outline outline{command.get_name(), command.get_description(), {}, {}};
    for (const CLI::Option* option : command.get_options()) {
        Parameter parameter;
        parameter.help = option->get_description().substr(0, option->get_description().find('\n'));
        if (const auto value = values.find(option); value != values.end()) {
            parameter.takes_value = true;
            parameter.repeats = option->get_expected_max() > 1;
            parameter.is_path = value->second.is_path;
            parameter.words = value->second.words;
        }
        const auto add_as = [&](const std::string& name) {
            parameter.name = name;
            outline.parameters.push_back(parameter);
        };
        if (option->get_positional()) add_as("");
        for (const std::string& name : option->get_snames()) add_as("-" + name);
        for (const std::string& name : option->get_lnames()) add_as("--" + name);
    }
    return outline;
}

Outline Command::outline() const {
    Program blank(program_->subcommands, {});
    Outline whole = blank.outline(blank.app);
    for (const Subcommand& subcommand : blank.subcommands) {
        try {
            blank.run(subcommand);
        } catch (const Declared&) {
            whole.subcommands.push_back(blank.outline(*blank.app.get_subcommand(subcommand.name)));
        }
    }
    return whole;
}

}  // namespace dockit::cli
