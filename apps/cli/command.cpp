#include "command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <map>

#include "dockit/format.hpp"

namespace dockit::cli {

struct Command::Program {
    CLI::App app{"Elite's safe zone and docking computer, exact to the bit, and an autopilot that improves on it",
                 "dockit"};
    std::map<const CLI::Option*, Value> values;
    std::map<const CLI::App*, std::function<int()>> actions;

    void add(CLI::App& command, const std::string& names, const std::string& placeholder, const std::string& help,
             Value value, Count count);
    void refuse_extras(const CLI::App& command) const;
};

void Command::Program::add(CLI::App& command, const std::string& names, const std::string& placeholder,
                           const std::string& help, Value value, Count count) {
    CLI::Option* option = command.add_option(names, CLI::callback_t{}, help);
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
    values.emplace(option, std::move(value));
}

/// CLI11 is told to allow extras, so that the message can suggest the nearest name.
void Command::Program::refuse_extras(const CLI::App& command) const {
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

int Command::run(int argc, const char* const* argv, const std::function<void(Command&)>& declare) {
    Program program;
    CLI::App& app = program.app;
    app.allow_extras()->ignore_case()->require_subcommand(0, 1);
    app.option_defaults()->ignore_case();
    app.get_formatter()->column_width(32);
    app.set_help_flag("-h,--help", "Print this help");
    app.set_version_flag("--version", "dockit " DOCKIT_VERSION, "Print the version");
    Command root(program, app);
    declare(root);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    }
    program.refuse_extras(app);
    if (app.get_subcommands().empty()) {
        fmt::print("{}", app.help());
        return exit_ok;
    }
    const CLI::App* chosen = app.get_subcommands().front();
    program.refuse_extras(*chosen);
    return program.actions.at(chosen)();
}

Command Command::subcommand(const std::string& name, const std::string& summary, const std::vector<Example>& examples) {
    Command command(*program_, *app_->add_subcommand(name, summary));
    command.examples(examples);
    return command;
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

void Command::option(const std::string& names, const std::string& placeholder, const std::string& help, Value value,
                     Count count) {
    const bool help_lists_them = help.find('\n') != std::string::npos;
    const std::string words =
        value.words.empty() || help_lists_them ? "" : fmt::format("\nOne of: {}", fmt::join(value.words, ", "));
    program_->add(*app_, names, placeholder, help + words, std::move(value), count);
}

void Command::argument(const std::string& placeholder, const std::string& help, Value value, Count count) {
    program_->add(*app_, placeholder, "", help, std::move(value), count);
}

void Command::action(std::function<int()> action) { program_->actions[app_] = std::move(action); }

Outline Command::outline() const {
    Outline outline{app_->get_name(), app_->get_description(), {}, {}};
    for (const CLI::Option* option : app_->get_options()) {
        Parameter parameter;
        parameter.help = option->get_description().substr(0, option->get_description().find('\n'));
        if (const auto value = program_->values.find(option); value != program_->values.end()) {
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
    for (CLI::App* subcommand : app_->get_subcommands({})) {
        outline.subcommands.push_back(Command(*program_, *subcommand).outline());
    }
    return outline;
}

}  // namespace dockit::cli
