#pragma once

#include "tests/support/logs.h"

/// Skips a test on a machine where `./dev` could not install DuckDB.
#define NEED_DUCKDB()                                                                                        \
    if (!ks::test::hasDuckDb()) {                                                                            \
        QSKIP("there is no DuckDB");                                                                         \
    }

namespace ks::test {

QByteArray gzipped(const QByteArray& content);
QByteArray zstdPacked(const QByteArray& content);

bool hasDuckDb();
/// What DuckDB prints for a query that is run in the folder, a line for each row.
QString askDuckDb(const Folder& folder, const QString& query);

/// A KernelZero line that passed with `speedup`, as JSON spells it. Its reasoning is "why N" and its code
/// "k = N", for index N.
QByteArray kernelZero(int index, const QByteArray& speedup, const QByteArray& ops = "['add']");
/// The SFT row that goes with it.
QByteArray sftRow(int index);

} // namespace ks::test
