#pragma once

#include "models/benchmarks/model/log.h"
#include "tests/support/logs.h"

/// Made-up benchmark logs, with numbers that can be worked out on paper.
namespace ks::test {

extern const char* const kLigerHeader;

struct LigerRow {
    QByteArray kernel = "rms_norm";
    QByteArray provider = "liger";
    QByteArray mode = "full";
    QByteArray metric = "speed";
    QByteArray x = "1024";
    double value = 1;
    double spread = 0.01; ///< To each side, as a share of the value.
    QByteArray config = "{'M': 8}";
    QByteArray gpu = "H100";
    QByteArray time = "2025-01-01 00:00:00";

    QByteArray line() const;
};

QByteArray ligerFile(const std::vector<LigerRow>& rows);

/// Its golden commit is c1, which exists only as its release, and for jsd it is c3. The speed of liger:
///
///     snapshot   rms_norm 1024, 2048   jsd   note
///     c1-v1.0    1      2              5
///     c2         1.5    2              5     a spike
///     c3         1      2              10
///     c4         1.3    2.1            10
///     gone                                   listed, but missing
///     c5         3      6              10    on an A100
///     c6-v2.0    1.4    1              10    jsd has another config; torch goes from 4 to 4.4
QString writeHistory(const Folder& folder);

/// One experiment: C0 and C2 have the same config, and C1 another.
QString writeAutotuning(const Folder& folder);
/// One experiment with a target of 40 episodes. R0 is tested, R1 is half done, and R2 has not begun.
QString writeTraining(const Folder& folder);

/// A benchmark "copy" over N, with each state's device, N, time and noise.
struct NvState {
    int device = 0;
    int size = 1;
    double seconds = 1;
    double noise = 0.01;
};
QByteArray nvbenchFile(const QByteArrayList& devices, const std::vector<NvState>& states);

/// Two batch sizes of one family. In the second, 3 of 200 states of `current` fail. `tail` follows the rows.
QByteArray precisionFile(const QByteArray& tail);

BenchmarkPointer loadText(const QByteArray& content);
/// In the log's order.
QList<double> valuesOf(const BenchmarkLog& log, const QString& metric);
QList<qint64> warningLines(const BenchmarkLog& log);

} // namespace ks::test
