#pragma once

#include "app/commands/call.h"

#include <variant>

namespace CLI { // NOLINT(readability-identifier-naming): the library's own
class App;
}

namespace ks {

/// Parsing with `app` then fills in `call`.
void defineCommandLine(CLI::App& app, Call& call);

/// The call, or the status to exit with once help, the version or a mistake has been printed.
std::variant<Call, ExitStatus> parseCommandLine(int argc, const char* const* argv);

/// Runs a subcommand and prints its result or its error.
ExitStatus runCommand(const Call& call);

} // namespace ks
