#include "models/rerun/model/task_files.h"

#include "gpu/protocol/json_line.h"
#include "models/core/error.h"
#include "models/core/files/beside.h"
#include "models/core/files/source.h"
#include "models/core/format.h"
#include "models/core/json/json_span.h"
#include "models/core/json/yaml.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/mapping/file_pattern.h"
#include "models/runs/model/turn_text.h"
#include "models/runs/readers/tasks_folder.h"

#include <QDir>

#include <set>
#include <sstream>

namespace ks {
namespace {

constexpr const char* kWorkloadFile = "workload.jsonl";
constexpr const char* kGpuModeFile = "task.yml";
constexpr const char* kShapesFile = "shapes.py";
constexpr const char* kProblemFile = "problem.yaml";

bool isTaskFolder(const QDir& folder) {
    return folder.exists(kDefinitionFile) || folder.exists(kGpuModeFile) || folder.exists(kShapesFile);
}

/// Throws Error unless it is there, and may be read.
QString fileOfTask(const QDir& folder, const QString& name) {
    if (!folder.exists(name)) {
        throw Error(Text::tr("The task in %1 has no %2.").arg(folder.path(), name));
    }
    checkNotPrivate(folder.path(), folder.filePath(name));
    return folder.filePath(name);
}

SourceFile sourceOfTask(const QDir& folder, const QString& name) {
    return {name, readTextFile(fileOfTask(folder, name))};
}

std::vector<SourceFile> gpuModeFiles(const QDir& folder) {
    const QString path = fileOfTask(folder, kGpuModeFile);
    const WireJson task = readYamlFile(path);
    std::vector<SourceFile> files{{"task.json", lineOf(task)}};
    for (const WireJson& entry : fieldOf(task, "files")) {
        const QString name = toQString(textOf(entry, "name"));
        const QString source = toQString(textOf(entry, "source"));
        if (source == u"@SUBMISSION@" || name == u"eval.py") {
            continue;
        }
        if (!isSourceBeside(folder.path(), folder.filePath(source))) {
            throw Error(
                Text::tr("%1: \"%2\" in files is missing, or is no source file.").arg(path, excerpt(source)));
        }
        files.push_back({name, readTextFile(folder.filePath(source))});
    }
    // Without a reference kernel, the task's own first submission is what others are timed against.
    const auto hasReference = [](const SourceFile& each) {
        return each.text.value_or("").find("ref_kernel") != std::string::npos;
    };
    if (std::ranges::none_of(files, hasReference) && folder.exists("submission.py")) {
        files.push_back(sourceOfTask(folder, "submission.py"));
    }
    return files;
}

std::vector<SourceFile> kernelBenchComFiles(const QDir& folder) {
    std::vector files{sourceOfTask(folder, "reference.py"), sourceOfTask(folder, kShapesFile)};
    if (folder.exists(kProblemFile)) {
        files.push_back({"problem.json", lineOf(readYamlFile(fileOfTask(folder, kProblemFile)))});
    }
    return files;
}

/// Those of one definition, each once: from the set's list of them, or else from its traces.
std::string workloadsInSet(const QString& set, const std::string& definition) {
    std::string lines;
    std::set<std::string> seen;
    for (const char* pattern : {"workloads/**/*.jsonl", "traces/**/*.jsonl"}) {
        for (const QString& file : lines.empty() ? FilePattern(pattern).filesIn(set, {}) : QStringList()) {
            const bool isOfIt = QFileInfo(file).completeBaseName() == toQString(definition);
            std::istringstream text(readTextFile(file));
            for (std::string line; std::getline(text, line);) {
                const JsonObject record(JsonSpan::first(line));
                const std::string workload(record["workload"].bytes());
                const bool isDamaged = isOfIt && !trimmed(line).empty() && !JsonSpan::first(line).isWhole();
                if (isDamaged ||
                    (record["definition"].text() == definition && seen.insert(workload).second)) {
                    lines += (isDamaged ? line : R"({"workload": )" + workload + '}') + '\n';
                }
            }
        }
    }
    return lines;
}

TaskFiles ofDefinition(const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    const SourceFile definition{kDefinitionFile, readTextFile(path)};
    if (folder.exists(kWorkloadFile)) {
        const SourceFile workloads = sourceOfTask(folder, kWorkloadFile);
        return {underHeadings({definition, workloads}),
                {},
                findBlobs(workloads.text.value_or(""), folder.path())};
    }
    const qsizetype end = (folder.path() + u'/').lastIndexOf("/definitions/");
    if (end < 0) {
        throw Error(Text::tr("The task in %1 has no %2.").arg(folder.path(), kWorkloadFile));
    }
    const QString set = folder.path().left(end);
    const std::string name = JsonObject(JsonSpan::first(definition.text.value_or("")))["name"].text();
    const std::string workloads = workloadsInSet(set, name);
    return {underHeadings({definition}), workloads, findBlobs(workloads, set)};
}

QString definitionInSet(const QString& set, const QString& name) {
    const QStringList files = FilePattern("definitions/**/*.json").filesIn(set, {});
    for (const QString& file : files) {
        const std::string text = readTextFile(file);
        if (name.isEmpty() ? files.size() == 1 : JsonObject(JsonSpan::first(text))["name"].qtext() == name) {
            return file;
        }
    }
    throw Error(
        Text::tr("%1 has no definition that the solution names. Give the definition's file.").arg(set));
}

} // namespace

TaskFiles TaskFiles::read(const QString& path, const QString& definition) {
    const QFileInfo given(path);
    if (!given.isDir() && given.suffix() == u"json") {
        return ofDefinition(path);
    }
    if (!given.isDir() &&
        !QStringList{kGpuModeFile, kShapesFile, kProblemFile, kWorkloadFile}.contains(given.fileName())) {
        return {readTextFile(path)};
    }
    const QDir folder(given.isDir() ? path : given.path());
    if (folder.exists(kDefinitionFile)) {
        return ofDefinition(fileOfTask(folder, kDefinitionFile));
    }
    if (folder.exists("definitions")) {
        return ofDefinition(definitionInSet(path, definition));
    }
    if (isTaskFolder(folder)) {
        return {
            underHeadings(folder.exists(kGpuModeFile) ? gpuModeFiles(folder) : kernelBenchComFiles(folder))};
    }
    if (!folder.exists("reference.py")) {
        throw Error(Text::tr("%1 is no task: it has no definition.json, task.yml, shapes.py or reference.py.")
                        .arg(path));
    }
    return {readTextFile(fileOfTask(folder, "reference.py"))};
}

QString findTask(const QString& tasksFolder, const TaskId& task) {
    if (QString file = findReference(tasksFolder, task); !file.isEmpty() || tasksFolder.isEmpty()) {
        return file;
    }
    const QString name = orElse(task.definition, task.text());
    const bool staysInside = !name.startsWith(u'.') && !name.contains("/.") && !name.contains(QChar::Null);
    if (const QString own = tasksFolder + u'/' + name; staysInside && isTaskFolder(own)) {
        return own;
    }
    // The tasks folder outlasts a run, and must not serve the next run's other task.
    const bool isNamedAlike =
        name.contains(QDir(QFileInfo(tasksFolder).absoluteFilePath()).dirName(), Qt::CaseInsensitive);
    return isNamedAlike && isTaskFolder(tasksFolder) ? tasksFolder : QString();
}

std::map<std::string, std::string> findBlobs(const std::string& workloads, const QString& folder) {
    // SOL-ExecBench's paths start at the root of its checkout, some folders above the task.
    constexpr int kMostFoldersUp = 4;
    std::map<std::string, std::string> files;
    std::istringstream lines(workloads);
    for (std::string line; std::getline(lines, line);) {
        const WireJson record = parseLine(line);
        for (const WireJson& input :
             fieldOf(record.contains("workload") ? record["workload"] : record, "inputs")) {
            const std::string name = textOf(input, "path");
            QDir root(folder);
            QString file = findLoggedPath(folder, toQString(name));
            for (int up = 0; up < kMostFoldersUp && !QFileInfo(file).isFile() && root.cdUp(); ++up) {
                file = root.filePath(toQString(name));
            }
            if (!name.empty() && isFileInside(root.path(), file, {"safetensors"})) {
                files[name] = file.toStdString();
            }
        }
    }
    return files;
}

} // namespace ks
