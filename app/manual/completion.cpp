#include "app/manual/description.h"

#include <span>

namespace ks::manual {
namespace {

using Takes = Option::Takes;

std::vector<std::string> subcommandNames(const std::vector<Command>& commands) {
    std::vector<std::string> names;
    for (const Command& command : std::span(commands).subspan(1)) {
        names.push_back(command.name);
    }
    return names;
}

/// The window comes last, since its pattern matches anything.
std::string shellCases(const std::vector<Command>& commands, std::string (*bodyOf)(const Command&)) {
    std::string cases;
    for (const Command& command : std::span(commands).subspan(1)) {
        cases += "    " + command.name + ")\n" + bodyOf(command) + "        ;;\n";
    }
    return cases + "    *)\n" + bodyOf(commands.front()) + "        ;;\n    esac\n";
}

std::string bashBody(const Command& command) {
    std::vector<std::string> names;
    std::string body = "        case $previous in\n";
    for (const Option& option : command.options) {
        names.push_back(joined(option.names, " "));
        if (option.takes != Takes::Nothing) {
            const std::string files = option.takes == Takes::Folder ? "-d" : "-f";
            body += "        " + joined(option.names, " | ") + ") offer=(" +
                    (option.takes == Takes::Text ? "-W '" + joined(option.choices, " ") + "'" : files) +
                    ") ;;\n";
        }
    }
    return body + "        *) options='" + joined(names, " ") + "' offer=(" +
           (command.takesPaths ? "-f" : "-W ''") + ") ;;\n        esac\n";
}

std::string zshValue(const Option& option) {
    switch (option.takes) {
    case Takes::Nothing: return {};
    case Takes::File: return ":file:_files";
    case Takes::Folder: return ":folder:_files -/";
    case Takes::Text: break;
    }
    return ":" + option.valueName + ":" +
           (option.choices.empty() ? " " : "(" + joined(option.choices, " ") + ")");
}

std::string doubleQuoted(const std::string& text) {
    return '"' + escaped(text, "\\\"$`") + '"';
}

std::string zshBody(const Command& command) {
    std::string body = command.name.empty() ? "        _arguments"
                                            : "        shift words && ((CURRENT--))\n        _arguments";
    for (const Option& option : command.options) {
        for (const std::string& name : option.names) {
            body += " \\\n            " +
                    doubleQuoted("*" + name + "[" + escaped(option.help, "[]:") + "]" + zshValue(option));
        }
    }
    return body + (command.takesPaths ? " \\\n            '*:log:_files'\n" : "\n");
}

std::string fishLine(const std::string& condition, const Option& option) {
    std::string line = "complete -c kernelscope -n '" + condition + "'";
    for (const std::string& name : option.names) {
        line += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    switch (option.takes) {
    case Takes::Nothing: break;
    case Takes::File: line += " -r -F"; break;
    case Takes::Folder: line += " -x -a '(__fish_complete_directories)'"; break;
    case Takes::Text: line += " -x -a '" + joined(option.choices, " ") + "'"; break;
    }
    return line + " -d '" + escaped(option.help, "\\'") + "'\n";
}

} // namespace

std::string bashCompletion(const std::vector<Command>& commands) {
    return R"(# shellcheck shell=bash
_kernelscope() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} options='' offer=()
    case ${COMP_WORDS[1]} in
)" + shellCases(commands, bashBody) +
           R"(    if [[ $word == -* && -n $options ]]; then
        offer=(-W "$options")
    elif ((COMP_CWORD == 1)); then
        offer=(-f -W ')" +
           joined(subcommandNames(commands), " ") + R"(')
    fi
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
}
complete -o filenames -F _kernelscope kernelscope
)";
}

std::string zshCompletion(const std::vector<Command>& commands) {
    std::string script = "#compdef kernelscope\n\nif ((CURRENT == 2)); then\n    local -a subcommands=(\n";
    for (const Command& command : std::span(commands).subspan(1)) {
        script += "        " + doubleQuoted(command.name + ":" + command.help) + "\n";
    }
    return script + "    )\n    _describe subcommand subcommands\nfi\n" +
           "case ${words[1,CURRENT-1][2]} in\n" + shellCases(commands, zshBody);
}

std::string fishCompletion(const std::vector<Command>& commands) {
    std::string script;
    for (const Command& command : commands) {
        std::string condition = "not __fish_seen_subcommand_from " + joined(subcommandNames(commands), " ");
        if (!command.name.empty()) {
            condition = "__fish_seen_subcommand_from " + command.name;
            script += "complete -c kernelscope -n __fish_use_subcommand -a " + command.name + " -d '" +
                      escaped(command.help, "\\'") + "'\n";
        }
        for (const Option& option : command.options) {
            script += fishLine(condition, option);
        }
    }
    return script;
}

} // namespace ks::manual
