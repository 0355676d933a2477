#pragma once

#include "app/commands/call.h"

/// What the subcommands do when their paths hold benchmark logs.
namespace ks {

/// Throws Error if its paths hold no logs, or a run beside a benchmark log.
bool isAboutBenchmarks(const Call& call);

std::string benchmarkSummary(const Call& call);
std::string benchmarkList(const Call& call);
Answer benchmarkCompare(const Call& call);
QByteArray benchmarkPage(const Call& call);

} // namespace ks
