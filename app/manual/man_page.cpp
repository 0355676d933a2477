#include "app/manual/description.h"

#include <algorithm>
#include <span>

namespace ks::manual {
namespace {

constexpr const char* kHead = R"(.TH KERNELSCOPE 1 "" "Kernelscope )" KERNELSCOPE_VERSION R"(" "User Commands"
.SH NAME
kernelscope \- explore runs in which language models write GPU kernels
.SH SYNOPSIS
.B kernelscope
[\fIOPTION\fR]... [\fIPATH\fR]...
.br
.B kernelscope
\fISUBCOMMAND\fR [\fIOPTION\fR]... [\fIPATH\fR]...
.SH DESCRIPTION
Without a subcommand, it opens each \fIPATH\fR in the window, or else the tabs of the last time.
A \fIPATH\fR is a run or a benchmark log, as a file or a folder. Its format is told by its content,
and it is never written to. The subcommands need no display.
)";

constexpr const char* kTail = R"(.SH EXIT STATUS
.TP
.B 0
Done, perhaps with warnings. For \fBrerun\fR, a kernel that failed is a result too.
.TP
.B 1
The input, a file to write or a target cannot be used.
.TP
.B 2
The call is wrong.
.TP
.B 3
\fBcompare \-\-fail\-on\-regression\fR found a regression.
.SH ENVIRONMENT
.TP
.B KERNELSCOPE_DUCKDB
The DuckDB program, which reads and writes Parquet.
.TP
.B KERNELSCOPE_RUNNER
The program that re-runs kernels on this machine.
.SH FILES
.TP
.I ~/.config/kernelscope/
Settings, mappings and targets.
.TP
.I ~/.local/share/kernelscope/
The store of verdicts and re-runs.
.TP
.I ~/.cache/kernelscope/
Compiled kernels. It may be deleted.
.SH SEE ALSO
.BR kernelscope\-runner (1).
The whole manual is installed in \fIshare/doc/kernelscope\fR, and starts at \fIREADME.md\fR.
)";

/// The start keeps a leading dot or apostrophe from being taken for a request.
std::string roff(const std::string& text) {
    return "\\&" + escaped(text, "\\-");
}

std::string entryOf(const Option& option) {
    std::string entry = ".TP\n\\fB" + roff(joined(option.names, ", ")) + "\\fR";
    if (option.takes != Option::Takes::Nothing) {
        entry +=
            " \\fI" + roff(option.choices.empty() ? option.valueName : joined(option.choices, "|")) + "\\fR";
    }
    return entry + "\n" + roff(option.help) + (option.isRequired ? ". Required.\n" : ".\n");
}

} // namespace

std::string manPage(const std::vector<Command>& commands) {
    const auto isShared = [&](const Option& option) {
        return std::ranges::all_of(commands, [&](const Command& each) {
            return !each.takesPaths || std::ranges::count(each.options, option) > 0;
        });
    };
    std::string shared =
        ".SH OPTIONS\nThese are for the window, and for every subcommand that reads a log.\n";
    std::string ofWindow = ".PP\nThese are for the window.\n";
    for (const Option& option : commands.front().options) {
        (isShared(option) ? shared : ofWindow) += entryOf(option);
    }
    std::string page = kHead + shared + ofWindow + ".SH SUBCOMMANDS\n";
    for (const Command& command : std::span(commands).subspan(1)) {
        page += ".SS " + command.name + "\n" + roff(command.help) + ".\n";
        for (const Option& option : command.options) {
            page += isShared(option) ? "" : entryOf(option);
        }
    }
    return page + kTail;
}

} // namespace ks::manual
