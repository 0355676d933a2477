#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// The manual page and the completion scripts are written from the command line's own definition, while
/// building, so they cannot fall behind it.
namespace ks::manual {

struct Option {
    enum class Takes : std::uint8_t { Nothing, Text, File, Folder };

    std::vector<std::string> names; ///< With their dashes, the short one first.
    std::string valueName;
    std::string help;
    Takes takes = Takes::Nothing;
    std::vector<std::string> choices;
    bool isRequired = false;

    bool operator==(const Option&) const = default;
};

struct Command {
    std::string name; ///< Empty for the window.
    std::string help;
    std::vector<Option> options;
    bool takesPaths = false;
};

/// The window first, then the subcommands.
std::vector<Command> describeCommands();

std::string manPage(const std::vector<Command>& commands);
std::string bashCompletion(const std::vector<Command>& commands);
std::string zshCompletion(const std::vector<Command>& commands);
std::string fishCompletion(const std::vector<Command>& commands);

std::string joined(const std::vector<std::string>& parts, const std::string& separator);
/// With a backslash before each of `special`.
std::string escaped(const std::string& text, const std::string& special);

} // namespace ks::manual
