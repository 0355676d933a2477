#include "app/commands/command_line.h"

#include "app/commands/console.h"
#include "app/commands/options.h"
#include "app/commands/rerun_options.h"
#include "models/core/markup.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/logs/registry.h"
#include "models/runs/dataset/plan.h"
#include "models/runs/pages/report.h"
#include "models/runs/review/search.h"

#include <QFile>

#include <CLI/CLI.hpp>

#include <climits>

namespace ks {
namespace {

void addSideOptions(CLI::App& app, Call& call) {
    for (const std::size_t side : kSides) {
        const std::string suffix = side == kLeft ? "-a" : "-b";
        addText(app, "--filter" + suffix, call.sideFilters[side], "QUERY",
                Text::tr("More terms for run %1 alone").arg(kSideLetters[side]));
        addText(app, "--baseline" + suffix, call.sideBaselines[side], "FILE",
                Text::tr("The baseline of run %1 alone").arg(kSideLetters[side]));
    }
}

CLI::Option* inBenchmarkGroup(CLI::Option* option) {
    return option->group(Text::tr("Benchmark logs").toStdString());
}

void addSwitch(CLI::App& app, const char* name, bool& into, const QString& help) {
    inBenchmarkGroup(app.add_flag(name, into, help.toStdString()));
}

void addThreshold(CLI::App& app, BenchmarkOptions& options) {
    const auto take = [&options](std::string_view value) {
        options.threshold = parseNumber(value.substr(0, value.size() - (value.ends_with('%') ? 1 : 0))) / 100;
        if (!isKnown(options.threshold) || options.threshold < 0) {
            throw CLI::ValidationError("--threshold", Text::tr("takes a percentage from 0").toStdString());
        }
    };
    inBenchmarkGroup(app.add_option_function<std::string>(
                         "--threshold", take,
                         Text::tr("The least change that counts, in percent; by default %1")
                             .arg(100 * BenchmarkOptions::kUsualThreshold)
                             .toStdString()))
        ->type_name("PERCENT");
}

void addBenchmarkOptions(CLI::App& app, BenchmarkOptions& options) {
    addThreshold(app, options);
    inBenchmarkGroup(addText(app, "--over", options.over, "PROVIDER",
                             Text::tr("What speedups and memory savings are over")));
    inBenchmarkGroup(addText(app, "--against", options.reference, "SNAPSHOT",
                             Text::tr("The reference of a history: golden, oldest or a snapshot")));
    inBenchmarkGroup(
        addNumber(app, "--total", options.total, 1, Text::tr("How many results an evaluation will write")));
    addSwitch(app, "--per-folder", options.perFolder, Text::tr("A row for each autotuning folder"));
    addSwitch(app, "--without-zero-rewards", options.withoutZeroRewards,
              Text::tr("Leave out results whose reward is 0"));
}

void addPairingOptions(CLI::App& app, BenchmarkOptions& options) {
    addSwitch(app, "--across-gpus", options.acrossGpus, Text::tr("Also pair cases that differ in their GPU"));
    addSwitch(app, "--across-configs", options.acrossConfigs,
              Text::tr("Also pair cases that differ in their config"));
    const auto takeControl = [&options](const std::string& names) {
        options.control = toQString(names).split(u',', Qt::SkipEmptyParts);
    };
    inBenchmarkGroup(
        app.add_option_function<std::string>(
            "--control", takeControl, Text::tr("Divide out the drift of these providers").toStdString()))
        ->type_name("A,B");
}

void addComparingCommands(CLI::App& app, Call& call) {
    CLI::App& compare = addCommand(app, call, "compare", compareCommand,
                                   Text::tr("Say whether run or benchmark log B beat A"), {2, 2});
    addSideOptions(compare, call);
    compare.add_flag("--csv", call.csv, Text::tr("Print the table of tasks or cases as CSV").toStdString())
        ->excludes("--json");
    compare
        .add_flag("--window", call.comparesInWindow,
                  Text::tr("Open the comparison in the window").toStdString())
        ->excludes("--json", "--csv");
    compare
        .add_flag("--fail-on-regression", call.failsOnRegression,
                  Text::tr("Exit with 3 if anything regressed").toStdString())
        ->excludes("--window");
    addThreshold(compare, call.benchmark);
    addPairingOptions(compare, call.benchmark);

    CLI::App& report = addCommand(app, call, "report", reportCommand,
                                  Text::tr("Write one HTML page on a log, or on two compared"), {1, 2});
    addSideOptions(report, call);
    addBenchmarkOptions(report, call.benchmark);
    addPairingOptions(report, call.benchmark);
    addText(report, "-o,--output", call.output, "FILE", Text::tr("Where to write"))->required();
    addText(report, "--title", call.title, "TEXT", Text::tr("The heading of the page"));
    addNumber(report, "--max-mb", call.mostMegabytes, 1,
              Text::tr("The most megabytes of episodes; by default %1").arg(ReportOptions::kUsualMegabytes));
}

void addSearchCommand(CLI::App& app, Call& call) {
    CLI::App& search = addCommand(app, call, "search", searchCommand,
                                  Text::tr("Print the lines of code, feedback and replies that match"));
    addText(search, "--for", call.pattern.text, "TEXT", Text::tr("What to find"))->required();
    search.add_flag("--regex", call.pattern.isRegex, Text::tr("It is a regular expression").toStdString());
    search.add_flag("--match-case", call.pattern.matchesCase, Text::tr("Letter case counts").toStdString());
    std::vector<std::string> keys;
    std::ranges::transform(kSearchedParts, std::back_inserter(keys), partKey);
    const auto takeParts = [&call](const std::vector<std::string>& names) {
        std::ranges::copy_if(kSearchedParts, std::back_inserter(call.searchedParts),
                             [&](TextPart part) { return std::ranges::count(names, partKey(part)) > 0; });
    };
    search
        .add_option_function<std::vector<std::string>>(
            "--in", takeParts, Text::tr("Where to look; by default in all").toStdString())
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(keys))
        ->type_name("A,B");
    addNumber(search, "--max", call.mostHits, 1,
              Text::tr("The most hits; by default %1").arg(kUsualMostHits));
}

void addReviewCommands(CLI::App& app, Call& call) {
    addCommand(app, call, "errors", errorsCommand, Text::tr("Group the failures of a run by their cause"));
    addCommand(app, call, "review", reviewCommand,
               Text::tr("List the correct kernels, the most doubtful first"));

    CLI::App& mark =
        addCommand(app, call, "mark", markCommand, Text::tr("Store a verdict on a correct kernel"));
    addEpisodeOptions(mark, call);
    addNumber(mark, "--turn", call.turn, 1, Text::tr("Counts from 1; by default the best"));
    addText(mark, "--as", call.verdict, "VERDICT", Text::tr("With none, the verdict is removed"))
        ->required()
        ->check(CLI::IsMember({"genuine", "false", "unsure", "none"}));
    mark.add_option_function<std::string>(
            "--note", [&call](const std::string& note) { call.note = toQString(note); },
            Text::tr("By default the earlier note stays").toStdString())
        ->type_name("TEXT");

    CLI::App& verdicts =
        addCommandWithoutLog(app, call, "verdicts", verdictsCommand,
                             Text::tr("List the stored verdicts, export them with --json, or import"));
    addText(verdicts, "--import", call.importedFile, "FILE",
            Text::tr("Of two on one kernel, the newer stands, with both notes"));
}

void addNamedPaths(CLI::App& app, const std::string& name, QStringList& into, const char* valueName,
                   const QString& help) {
    const auto take = [&into](const std::vector<std::string>& values) {
        std::ranges::transform(values, std::back_inserter(into), toQString);
    };
    app.add_option_function<std::vector<std::string>>(name, take, help.toStdString())
        ->allow_extra_args(false)
        ->type_name(valueName);
}

void addDatasetCommand(CLI::App& app, Call& call) {
    DatasetCall& own = call.dataset;
    CLI::App& dataset =
        addCommand(app, call, "dataset", datasetCommand,
                   Text::tr("Write the correct kernels of runs as a training set"), {0, INT_MAX});
    addText(dataset, "-o,--output", call.output, "DIR", Text::tr("Where to write"))->required();
    addNamedPaths(dataset, "--stage", own.stages, "NAME=PATH", Text::tr("A log of the stage with this name"));
    addNamedPaths(dataset, "--sft", own.sftFiles, "NAME=FILE",
                  Text::tr("The SFT rows to join to that stage by index"));
    addText(dataset, "--format", own.format, "NAME", Text::tr("By default parquet"))
        ->check(CLI::IsMember({"parquet", "jsonl"}));
    addNumber(dataset, "--shards", own.shards, 1,
              Text::tr("How many files; by default %1").arg(DatasetPlan::kUsualShards));
    addNumber(dataset, "--expect", own.expected, 0, Text::tr("Stop unless there are this many records"));
    dataset.add_flag("--all-turns", own.takesAllTurns,
                     Text::tr("Every correct turn, not only each episode's best").toStdString());
    dataset.add_flag("--drop-duplicates", own.dropsDuplicates,
                     Text::tr("Keep the first of equal records, and do not stop").toStdString());
}

void addCommands(CLI::App& app, Call& call) {
    addBenchmarkOptions(
        addCommand(app, call, "summary", summaryCommand, Text::tr("Print the headline numbers of a log")),
        call.benchmark);
    addCommand(app, call, "list", listCommand, Text::tr("Print one row for each episode or measurement"))
        .add_flag("--csv", call.csv, Text::tr("Print CSV").toStdString())
        ->excludes("--json");

    CLI::App& code = addCommand(app, call, "code", codeCommand, Text::tr("Print the code of one turn"));
    addEpisodeOptions(code, call);
    addNumber(code, "--turn", call.turn, 1, Text::tr("Counts from 1"))->required();

    CLI::App& diff =
        addCommand(app, call, "diff", diffCommand, Text::tr("Print a unified diff of two turns"));
    addEpisodeOptions(diff, call);
    addNumber(diff, "--from", call.fromTurn, 1, Text::tr("The earlier turn; counts from 1"))->required();
    addNumber(diff, "--to", call.turn, 1, Text::tr("The later turn"))->required();

    CLI::App& mapping = addCommand(app, call, "mapping", mappingCommand,
                                   Text::tr("Propose a mapping for a file of an unknown format"));
    addText(mapping, "--save", call.savedName, "NAME",
            Text::tr("Keep it, or that of --mapping, so that such files open by themselves"));
}

} // namespace

void defineCommandLine(CLI::App& app, Call& call) {
    app.name("kernelscope");
    app.description(Text::tr("Explore runs in which language models write GPU kernels, and benchmark logs. "
                             "Without a subcommand, opens the window.")
                        .toStdString());
    app.set_version_flag("--version", "kernelscope " KERNELSCOPE_VERSION);
    app.require_subcommand(0, 1);
    addSharedOptions(app, call);
    addBenchmarkOptions(app, call.benchmark);
    addCommands(app, call);
    addComparingCommands(app, call);
    addSearchCommand(app, call);
    addReviewCommands(app, call);
    addRerunCommands(app, call);
    addDatasetCommand(app, call);
}

std::variant<Call, ExitStatus> parseCommandLine(int argc, const char* const* argv) {
    Call call;
    CLI::App app;
    defineCommandLine(app, call);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitDone : ExitWrongCall;
    }
    if (call.command != nullptr && app.count("PATH") > 0) {
        printMessage(Text::tr("A subcommand comes before its paths."));
        return ExitWrongCall;
    }
    if (call.comparesInWindow) {
        call.command = nullptr;
        return call;
    }
    const QString first = call.paths.value(0);
    if (call.command == nullptr && !first.isEmpty() && !first.contains(u'/') && !first.contains(u'.') &&
        !QFile::exists(first)) {
        printMessage(
            Text::tr("\"%1\" is neither a subcommand nor a path. See kernelscope --help.").arg(first));
        return ExitWrongCall;
    }
    return call;
}

ExitStatus runCommand(const Call& call) {
    try {
        const Answer answer = call.command(call);
        printResult(answer.text);
        return answer.status;
    } catch (const WrongCall& error) {
        printMessage(error.message());
        return ExitWrongCall;
    } catch (const SeveralRuns& error) {
        printMessage(error.message(), error.paths());
    } catch (const Error& error) {
        printMessage(error.message());
    } catch (const std::bad_alloc&) {
        printMessage(Text::tr("There is not enough memory."));
    }
    return ExitUnusableInput;
}

} // namespace ks
