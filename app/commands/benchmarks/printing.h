#pragma once

#include "app/commands/benchmarks/selection.h"

/// What the subcommands give for benchmark logs. All throw Error or WrongCall.
namespace ks {

std::string benchmarkSummary(const BenchmarkPointer& log, const CommonOptions& common);
std::string benchmarkList(const BenchmarkPointer& log, const CommonOptions& common, bool isCsv);
Answer benchmarkCompare(const BenchmarkSides& sides, bool isJson, bool isCsv, bool failsOnRegression);
QByteArray benchmarkPage(const std::vector<Log>& logs, const CommonOptions& common, const SideOptions& sides,
                         const QString& title);

} // namespace ks
