#pragma once

#include "models/logs/run_follower.h"
#include "models/runs/model/annotated_run.h"

#include <QDir>

namespace ks::test {

/// Six tasks with two samples of four turns. Its kernels are model-written, and its numbers made up.
inline constexpr const char* kSynthetic = TEST_DATA "/synthetic.jsonl";

/// Fixtures spell JSON with apostrophes, which this turns into quotes.
QByteArray json(QByteArray withApostrophes);

/// A kernel_env line. Each turn is a stage name, or a number for a correct turn with that speedup.
/// Turn N's code is "x = N". `more` adds fields.
QByteArray episode(const QByteArray& task, const QByteArrayList& turns, const QByteArray& more = {});

/// A kernel_env line whose turns all end in a runtime error, with these feedbacks as JSON spells them.
QByteArray failing(const QByteArray& task, const QByteArrayList& feedbacks);

AnnotatedRunPointer loadRun(const QString& path, const LoadOptions& options = {},
                            const LoadControl& control = {});
AnnotatedRunPointer loadBy(RunFollower& follower, const LoadOptions& options = {});
BenchmarkPointer loadBenchmark(const QString& path);

/// A temporary folder to write logs into.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    QString path(const QString& name = {}) const;
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const;
    void append(const QString& name, const QByteArray& content) const;
    AnnotatedRunPointer load(const QByteArray& content, const LoadOptions& options = {}) const;

private:
    QDir root_;
};

/// The message of the Error that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

/// "task#sample:stage" for each episode.
QStringList outline(const AnnotatedRun& run);
QList<qint64> warningLines(const AnnotatedRun& run);
QString warningText(const AnnotatedRun& run);
TurnText textOf(const AnnotatedRun& run, std::size_t episode, int turn);

} // namespace ks::test
