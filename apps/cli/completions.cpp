#include <fmt/format.h>
#include <fmt/ranges.h>

#include "subcommands.hpp"
#include "values.hpp"

namespace dockit {
namespace cli {
enum class Shell : std::uint8_t { bash, zsh, fish };
}
template <>
inline constexpr auto names<cli::Shell> = std::to_array<std::string_view>({"bash", "zsh", "fish"});
}  // namespace dockit

namespace dockit::cli {
namespace {

/// `text` with a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) result += '\\';
        result += c;
    }
    return result;
}

/// As one word of zsh or fish.
std::string in_quotes(std::string_view text) { return '"' + escaped(text, "\\\"$") + '"'; }

std::string word_list(const Parameter& parameter) { return fmt::to_string(fmt::join(parameter.words, " ")); }

std::string bash_case(const Outline& command) {
    std::string options;
    std::string after_option;
    std::string argument;
    for (const Parameter& parameter : command.parameters) {
        const std::string offer = fmt::format("words='{}' paths={:d}", word_list(parameter), parameter.is_path);
        if (parameter.name.empty()) {
            argument = offer;
            continue;
        }
        options += " " + parameter.name;
        if (parameter.takes_value) after_option += fmt::format("        {}) {} ;;\n", parameter.name, offer);
    }
    for (const Outline& subcommand : command.subcommands) argument += fmt::format("words+=' {}' ", subcommand.name);
    return fmt::format(
        "        case $3 in\n{}        *) if [[ $2 == -* ]]; then words='{}'; else {}; fi ;;\n"
        "        esac ;;\n",
        after_option, options, argument.empty() ? ":" : argument);
}

std::string bash(const Outline& program) {
    std::string cases;
    for (const Outline& command : program.subcommands)
        cases += fmt::format("    {})\n{}", command.name, bash_case(command));
    return fmt::format(R"(_dockit() {{
    local subcommand= words= paths=0
    ((COMP_CWORD > 1)) && subcommand=${{COMP_WORDS[1]}}
    case $subcommand in
{}    *)
{}    esac
    COMPREPLY=($(compgen -W "$words" -- "$2"))
    if ((paths)); then
        local path
        while IFS= read -r path; do COMPREPLY+=("$path"); done < <(compgen -f -- "$2")
    fi
}}
complete -o filenames -F _dockit dockit
)",
                       cases, bash_case(program));
}

std::string zsh_specification(const Parameter& parameter) {
    std::string offer = parameter.words.empty() ? " " : fmt::format("({})", word_list(parameter));
    if (parameter.is_path) {
        // The braces make it shell code. Otherwise zsh calls it with compadd's options, which _alternative refuses.
        offer = parameter.words.empty() ? "_files"
                                        : fmt::format("{{_alternative 'names:name:{}' 'files:file:_files'}}", offer);
    }
    if (parameter.name.empty()) return in_quotes("*:argument:" + offer);
    return in_quotes(fmt::format("{}{}[{}]{}", parameter.repeats ? "*" : "", parameter.name,
                                 escaped(parameter.help, "[]:"), parameter.takes_value ? ":value:" + offer : ""));
}

std::string zsh(const Outline& program) {
    std::string summaries;
    std::string cases;
    for (const Outline& command : program.subcommands) {
        summaries += fmt::format("        {}\n", in_quotes(command.name + ':' + command.summary));
        cases += fmt::format("    {}) _arguments", command.name);
        for (const Parameter& parameter : command.parameters) cases += " \\\n        " + zsh_specification(parameter);
        cases += " ;;\n";
    }
    return fmt::format(R"(#compdef dockit
_dockit() {{
    local -a subcommands=(
{}    )
    if ((CURRENT == 2)); then
        _describe subcommand subcommands
        return
    fi
    shift words
    ((CURRENT--))
    case $words[1] in
{}    esac
}}
if [[ $funcstack[1] == _dockit ]]; then _dockit "$@"; else compdef _dockit dockit; fi
)",
                       summaries, cases);
}

std::string fish_lines(const Outline& command, const std::string& condition) {
    std::string lines;
    for (const Parameter& parameter : command.parameters) {
        lines += "complete -c dockit -n " + in_quotes(condition);
        if (!parameter.name.empty()) {
            const bool is_long = parameter.name.starts_with("--");
            lines += fmt::format(" -{} {} -d {}{}", is_long ? 'l' : 's', parameter.name.substr(is_long ? 2 : 1),
                                 in_quotes(parameter.help), parameter.takes_value ? " -r" : "");
        }
        if (!parameter.words.empty()) lines += " -a " + in_quotes(word_list(parameter));
        lines += parameter.is_path ? " -F\n" : " -f\n";
    }
    return lines;
}

std::string fish(const Outline& program) {
    std::string script = "complete -c dockit -f\n" + fish_lines(program, "__fish_use_subcommand");
    for (const Outline& command : program.subcommands) {
        script += fmt::format("complete -c dockit -n __fish_use_subcommand -a {} -d {}\n", command.name,
                              in_quotes(command.summary));
        script += fish_lines(command, "__fish_seen_subcommand_from " + command.name);
    }
    return script;
}

}  // namespace

int run_completions(Command& command) {
    command.examples({{"source <(dockit completions bash)", "In ~/.bashrc"},
                      {"source <(dockit completions zsh)", "In ~/.zshrc, after compinit"},
                      {"dockit completions fish > ~/.config/fish/completions/dockit.fish", "Once"}});
    Shell shell{};
    command.argument("SHELL", "bash, zsh or fish", choice<Shell>(shell, "shell"), Count::one);
    command.parse();

    constexpr std::array scripts{bash, zsh, fish};
    fmt::print("{}", scripts[static_cast<std::size_t>(shell)](command.outline()));
    return exit_ok;
}

}  // namespace dockit::cli
