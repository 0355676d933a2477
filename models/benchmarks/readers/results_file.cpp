#include "models/benchmarks/readers/results_file.h"

#include "models/benchmarks/readers/labels.h"
#include "models/core/bilingual_text.h"
#include "models/core/csv/spreadsheet_number.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

#include <QRegularExpression>

namespace ks {
namespace {

bool isResultsHeader(const QStringList& columns) {
    return columns.contains("benchmark") && (columns.contains("reward") || columns.contains("walltime"));
}

/// A benchmark's URI, the reward, and then the walltime and the command line if they are there.
QStringList columnsOfRow(std::span<const std::string_view> cells) {
    static const QRegularExpression uri(
        R"(\A(?:\w+://)?[\w.-]+-v\d+/[^;\t|]*\z|\A(?:benchmark|generator)://[^;\t|]+\z)",
        QRegularExpression::CaseInsensitiveOption);
    const auto isNumber = [&](std::size_t index) {
        const SpreadsheetNumber number =
            index < cells.size() ? SpreadsheetNumber::of(cells[index]) : SpreadsheetNumber();
        return isKnown(number.withPoint) || isKnown(number.withComma);
    };
    // Four numbers in a row may be two with decimal commas.
    if (!isNumber(1) || (isNumber(2) && isNumber(3) && isNumber(4)) ||
        !uri.match(toQString(cells.front())).hasMatch()) {
        return {};
    }
    QStringList columns{"benchmark", "reward"};
    for (std::size_t index = 2; index < cells.size(); ++index) {
        if (index == 2 && isNumber(index)) {
            columns << "walltime";
        } else {
            columns << (isNumber(index) || columns.contains("commandline") ? "" : "commandline");
        }
    }
    return columns;
}

const CsvSignature kResultsSignature{isResultsHeader, columnsOfRow};

bool isCompilerGym(const Probe& probe) {
    return CsvLayout::find(probe.text(), kResultsSignature).has_value();
}

/// For the cells of the current row that should hold a number and do not.
void addFailures(CsvTable& table, const QString& benchmark, int reward, int walltime,
                 BenchmarkBuilder& builder) {
    for (const auto& [column, metric] :
         {std::pair(reward, metrics::kReward), {walltime, metrics::kWalltime}}) {
        if (column != kNone && !isKnown(table.numberIfAny(column)) && !table.repeatsHeader()) {
            builder.addFailure({.kind = FailedJob::kNoValue,
                                .message = toQString(table.text(column)),
                                .own = compilerGymCase(benchmark),
                                .metric = metric});
        }
    }
}

void readFiles(const QStringList& files, BenchmarkBuilder& builder) {
    builder.log().kind = BenchmarkLog::Kind::Results;
    const QStringList names = distinctNames(files);
    for (qsizetype index = 0; index < files.size(); ++index) {
        builder.reportProgress(shareOf(index, files.size()));
        Snapshot& snapshot = builder.beginSnapshot({names[index]});
        const auto read = [&] { readResultsFile(files[index], builder); };
        if (files.size() == 1) {
            read();
        } else if (!builder.tolerate(files[index], read)) {
            snapshot.state = Snapshot::State::Unreadable;
        }
    }
}

} // namespace

extern const Format kCompilerGymFormat{.key = "compilergym",
                                       .title = "CompilerGym",
                                       .recognises = isCompilerGym,
                                       .readBenchmark = readFiles,
                                       .gathers = true};

Case compilerGymCase(const QString& benchmark, const QString& mode) {
    static const QRegularExpression scheme(R"(\Abenchmark://)");
    const QString plain = benchmark.toLower().remove(scheme);
    return {.name = benchmark, .mode = mode, .matchName = plain, .family = plain};
}

void readResultsFile(const QString& path, BenchmarkBuilder& builder) {
    CsvTable table(*Source::open(path, builder.stop()), kResultsSignature, builder.stop());
    builder.log().files << path;
    const int benchmark = table.column({"benchmark"});
    const int reward = table.numberColumn({"reward"});
    const int walltime = table.numberColumn({"walltime", "walltime_(s)", "walltime_s", "wall_time"});
    const int command = table.column({"commandline", "command_line"});
    for (const auto& [column, name] : {std::pair(reward, "reward"), {walltime, "walltime"}}) {
        if (const QStringList similar = table.columns().filter(name); column == kNone && !similar.isEmpty()) {
            builder.warn({0,
                          BilingualText::tr("The column %1 is not read. Name it %2 if it is that.")
                              .arg(excerpt(similar.first()), name),
                          path});
        }
    }
    const auto readRow = [&] {
        const QString name = toQString(table.requiredText(benchmark)).simplified();
        static const QStringList totals{"total", "sum", "mean", "average", "geomean"};
        if (totals.contains(name, Qt::CaseInsensitive)) {
            throw BadRow(BilingualText::tr("\"%1\" is a spreadsheet's summary, not a benchmark.").arg(name));
        }
        addFailures(table, name, reward, walltime, builder);
        // CompilerGym leaves the reward empty when the environment has none.
        const double ownReward = table.text(reward).empty() ? kMissing : table.number(reward);
        const double seconds = table.optionalNumber(walltime);
        if (!isKnown(ownReward) && !isKnown(seconds)) {
            throw BadRow(BilingualText::tr("it has neither a reward nor a walltime."));
        }
        if (reward != kNone && !isKnown(ownReward)) {
            builder.warn(
                {table.line(), BilingualText::tr("The reward is empty, so only the walltime counts."), path});
        }
        const Index caseIndex = builder.caseOf(compilerGymCase(name));
        const Index circumstances =
            builder.addCircumstances({.file = path, .command = toQString(table.text(command))});
        const auto add = [&](const Metric& metric, double value) {
            if (isKnown(value)) {
                builder.add({caseIndex, builder.metricOf(metric), 0, circumstances, table.line(), value});
            }
        };
        add({metrics::kReward, {}, Better::Higher}, ownReward);
        add({metrics::kWalltime, "s", Better::Lower}, seconds);
    };
    table.forEachRow(readRow, builder.warnerFor(path));
}

} // namespace ks
