#pragma once

#include "app/commands/call.h"

#include <CLI/CLI.hpp>

/// The kinds of option and subcommand that the command line is made of.
namespace ks {

CLI::Option* addText(CLI::App& app, const std::string& name, QString& into, const char* valueName,
                     const QString& help);
CLI::Option* addNumber(CLI::App& app, const std::string& name, int& into, int least, const QString& help);
void addPositive(CLI::App& app, const std::string& name, double& into, const char* valueName,
                 const QString& help);

/// Those that choose and count what a log holds. Returns that of its paths.
CLI::Option* addSharedOptions(CLI::App& app, Call& call);
void addEpisodeOptions(CLI::App& app, Call& call, bool needsTask = true);

struct PathCount {
    int least = 1;
    int most = 1;
};

CLI::App& addCommand(CLI::App& app, Call& call, const char* name, const Command& command, const QString& help,
                     PathCount paths = {});
CLI::App& addCommandWithoutLog(CLI::App& app, Call& call, const char* name, const Command& command,
                               const QString& help);

} // namespace ks
