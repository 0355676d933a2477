#include "tests/support/logs.h"

#include <QRandomGenerator>

namespace ks::test {

QByteArray json(QByteArray withApostrophes) {
    return withApostrophes.replace('\'', '"');
}

QByteArray episode(const QByteArray& task, const QByteArrayList& turns, const QByteArray& more) {
    QByteArrayList records;
    QByteArrayList replies;
    for (const QByteArray& turn : turns) {
        records << (isKnown(parseNumber(turn.toStdString()))
                        ? "{'stage': 'timed', 'correct': true, 'speedup': " + turn + '}'
                        : "{'stage': '" + turn + "', 'correct': false}");
        replies << "'```python\\nx = " + QByteArray::number(records.size()) + "\\n```'";
    }
    return json("{'task_id': '" + task + "', 'turns': [" + records.join(", ") + "], 'completions': [" +
                replies.join(", ") + ']' + (more.isEmpty() ? "" : ", " + more) + "}\n");
}

QByteArray failing(const QByteArray& task, const QByteArrayList& feedbacks) {
    QByteArrayList turns;
    for (const QByteArray& feedback : feedbacks) {
        turns << "{'stage': 'runtime', 'feedback': '" + feedback + "'}";
    }
    return json("{'task_id': '" + task + "', 'turns': [" + turns.join(", ") + "]}\n");
}

AnnotatedRunPointer loadRun(const QString& path, const LoadOptions& options, const LoadControl& control) {
    return annotate(runIn(openLog(path, options.mappingPath, control.stop)).read(options, control));
}

AnnotatedRunPointer loadBy(RunFollower& follower, const LoadOptions& options) {
    return annotate(follower.load({follower.path(), options.mappingPath, {}}, options, {}));
}

BenchmarkPointer loadBenchmark(const QString& path) {
    return benchmarkIn(openLog(path)).read();
}

Folder::Folder() {
    // Digits only: random letters could spell a level, which readers take from the path.
    do {
        root_.setPath(QDir::temp().filePath("kernelscope-test-" +
                                            QString::number(QRandomGenerator::system()->generate64())));
    } while (root_.exists());
    QDir().mkpath(root_.path());
}

Folder::~Folder() {
    root_.removeRecursively();
}

QString Folder::path(const QString& name) const {
    return QDir::cleanPath(root_.filePath(name));
}

QString Folder::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(content) != content.size()) {
        throw Error("cannot write " + file.fileName());
    }
    return file.fileName();
}

void Folder::append(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    if (!file.open(QIODevice::Append) || file.write(content) != content.size()) {
        throw Error("cannot append to " + file.fileName());
    }
}

AnnotatedRunPointer Folder::load(const QByteArray& content, const LoadOptions& options) const {
    return loadRun(write("log", content), options);
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QStringList outline(const AnnotatedRun& run) {
    QStringList lines;
    for (const Episode* each : run.episodes) {
        lines << each->task->text() + u'#' + QString::number(each->sample) + u':' + stageKey(each->stage);
    }
    return lines;
}

QList<qint64> warningLines(const AnnotatedRun& run) {
    QList<qint64> lines;
    for (const Warning& warning : run.warnings) {
        lines << warning.line;
    }
    return lines;
}

QString warningText(const AnnotatedRun& run) {
    QStringList messages;
    for (const Warning& warning : run.warnings) {
        messages << warning.message;
    }
    return messages.join(u'\n');
}

TurnText textOf(const AnnotatedRun& run, std::size_t episode, int turn) {
    return run.info.text->read(*run.episodes.at(episode), turn);
}

} // namespace ks::test
