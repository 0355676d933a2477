#include "models/rerun/model/solution_files.h"

#include "models/core/error.h"
#include "models/core/files/beside.h"
#include "models/core/files/source.h"
#include "models/core/json/json_span.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/mapping/file_pattern.h"
#include "models/runs/model/turn_text.h"

#include <QDir>

namespace ks {
namespace {

constexpr qsizetype kMostSourceFiles = 500;

SolutionFiles ofSolutionJson(const QString& path) {
    const std::string json = readTextFile(path);
    const JsonObject solution(JsonSpan::first(json));
    const QDir folder = QFileInfo(path).dir();
    TurnText text{.trace = {.spec = std::string(solution["spec"].bytes())}};
    for (const JsonMember& member : solution["sources"].children().members) {
        const JsonObject source(member.value);
        const QString name = source["path"].qtext();
        const QString beside = folder.filePath(name);
        const bool isRead = source["content"].text().empty() && isNamedLikeSource(name) &&
                            isFileInside(folder.path(), beside, {QFileInfo(name).suffix()});
        if (!isRead && !source["content"].isString()) {
            throw Error(Text::tr("%1: the source \"%2\" has no content, and no such file lies beside it.")
                            .arg(path, excerpt(name)));
        }
        text.files.push_back({name, isRead ? readTextFile(beside) : source["content"].text()});
    }
    if (text.files.empty() || !solution["spec"].isObject() || !JsonSpan::first(json).isWhole()) {
        throw Error(Text::tr("%1 is no solution: it needs whole JSON with sources and a spec.").arg(path));
    }
    return {text.solution(), solution["definition"].qtext()};
}

/// By an import, or in quotes.
bool namesFile(const std::string& text, const QFileInfo& file) {
    QString pattern = QStringLiteral(R"(["'/<]%1["'>])").arg(QRegularExpression::escape(file.fileName()));
    if (file.suffix() == u"py") {
        pattern += QStringLiteral(R"(|(?m)^\s*(import|from)\s+(\.\s+import\s+|\.)?%1\b)")
                       .arg(QRegularExpression::escape(file.completeBaseName()));
    }
    return toQString(text).contains(QRegularExpression(pattern));
}

std::vector<SourceFile> withNamedNeighbours(const QFileInfo& entry) {
    std::vector<SourceFile> files{{entry.fileName(), readTextFile(entry.filePath())}};
    QFileInfoList others = entry.dir().entryInfoList(QDir::Files);
    // The last three are a task's, which brings its own.
    others.removeIf([&](const QFileInfo& each) {
        return QStringList{entry.fileName(), "reference.py", "task.py", "shapes.py"}.contains(
                   each.fileName()) ||
               !isNamedLikeSource(each.fileName());
    });
    for (std::size_t index = 0; index < files.size(); ++index) {
        const std::string text = files[index].text.value_or("");
        for (const QFileInfo& each : QFileInfoList(others)) {
            if (text.find(each.completeBaseName().toStdString()) != std::string::npos &&
                namesFile(text, each) && isSourceBeside(entry.path(), each.filePath())) {
                files.push_back({each.fileName(), readTextFile(each.filePath())});
                others.removeOne(each);
            }
        }
    }
    return files;
}

std::vector<SourceFile> sourcesInFolder(const QDir& folder) {
    std::vector<SourceFile> files;
    const QStringList found = FilePattern("**/*").filesIn(folder.path(), {}, kMostSourceFiles + 1);
    if (std::cmp_greater(found.size(), kMostSourceFiles)) {
        throw Error(Text::tr("%1 holds more than %2 files. Name the solution's own folder, or its main file.")
                        .arg(folder.path(), QString::number(kMostSourceFiles)));
    }
    for (const QString& file : found) {
        if (isSourceBeside(folder.path(), file)) {
            files.push_back({folder.relativeFilePath(file), readTextFile(file)});
        }
    }
    return files;
}

} // namespace

SolutionFiles SolutionFiles::read(const QString& path) {
    const QFileInfo given(path);
    const QDir folder(given.absoluteFilePath());
    if (const QStringList specs =
            given.isDir() ? folder.entryList({"solution*.json"}, QDir::Files) : QStringList();
        specs.size() == 1) {
        return ofSolutionJson(folder.filePath(specs.first()));
    }
    if (!given.isDir() && given.suffix() == u"json") {
        return ofSolutionJson(path);
    }
    const std::vector<SourceFile> files =
        given.isDir() ? sourcesInFolder(folder) : withNamedNeighbours(given);
    if (files.empty()) {
        throw Error(Text::tr("%1 holds no source file.").arg(path));
    }
    const bool isLonePython =
        files.size() == 1 && (files.front().name.endsWith(u".py") || !isNamedLikeSource(files.front().name));
    return {isLonePython ? files.front().text.value_or("") : underHeadings(files)};
}

} // namespace ks
