#include "app/manual/description.h"

#include "app/commands/command_line.h"

#include <CLI/CLI.hpp>

namespace ks::manual {
namespace {

/// CLI11 gives a value's name as NAME, or with its choices as NAME:{a,b}.
Option describe(const CLI::Option& defined) {
    using Takes = Option::Takes;
    const std::string type = defined.get_type_name();
    Option option{.valueName = type.substr(0, type.find(':')),
                  .help = defined.get_description(),
                  .isRequired = defined.get_required()};
    for (const std::string& name : defined.get_snames()) {
        option.names.push_back("-" + name);
    }
    for (const std::string& name : defined.get_lnames()) {
        option.names.push_back("--" + name);
    }
    if (const std::size_t open = type.find('{'); open != std::string::npos) {
        option.choices = CLI::detail::split(type.substr(open + 1, type.find('}') - open - 1), ',');
    }
    if (defined.get_items_expected_max() == 0) {
        option.valueName.clear();
    } else if (option.valueName == "DIR") {
        option.takes = Takes::Folder;
    } else {
        option.takes = option.valueName == "FILE" || option.valueName == "PATH" ? Takes::File : Takes::Text;
    }
    return option;
}

Command describe(const CLI::App& defined, const std::string& name) {
    Command command{name, defined.get_description()};
    for (const CLI::Option* option : defined.get_options()) {
        if (option->get_positional()) {
            command.takesPaths = true;
        } else {
            command.options.push_back(describe(*option));
        }
    }
    return command;
}

} // namespace

std::vector<Command> describeCommands() {
    const CommandLine line;
    const CLI::App& app = line.definition();
    std::vector<Command> commands{describe(app, {})};
    for (const CLI::App* subcommand : app.get_subcommands({})) {
        commands.push_back(describe(*subcommand, subcommand->get_name()));
    }
    return commands;
}

std::string joined(const std::vector<std::string>& parts, const std::string& separator) {
    return CLI::detail::join(parts, separator);
}

std::string escaped(const std::string& text, const std::string& special) {
    std::string result;
    for (const char c : text) {
        result.append(special.find(c) != std::string::npos ? "\\" : "").push_back(c);
    }
    return result;
}

} // namespace ks::manual
