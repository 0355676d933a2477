#pragma once

#include "app/commands/call.h"
#include "models/benchmark/log.h"
#include "models/boards/board.h"

namespace ks {

/// Prints its warnings. Throws Error.
BenchmarkPointer loadBenchmarkOf(const QString& path);
/// The logs of a comparison, and its options with each side's filter. Throws Error or WrongCall.
std::pair<BothSides<BenchmarkPointer>, BenchmarkOptions> loadBothSides(const Call& call);

/// Throws WrongCall.
Rows rowsPassing(const Table& table, const QString& filter);
/// Throws WrongCall for an option that the log cannot serve.
void checkOptions(const BenchmarkLog& log, const BenchmarkOptions& options);

/// Its verdicts, tiles and tables, for a terminal.
QString boardText(const Board& board);
QString tableText(const Board::TitledTable& table, const Rows& rows);

} // namespace ks
