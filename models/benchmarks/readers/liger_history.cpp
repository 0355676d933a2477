#include "models/benchmarks/readers/liger_file.h"
#include "models/core/bilingual_text.h"
#include "models/core/files/beside.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/json_document.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <atomic>
#include <deque>
#include <future>

namespace ks {
namespace {

constexpr auto kList = "commits.txt";
constexpr auto kSnapshotFile = "benchmark.csv";
constexpr auto kGoldenFile = "golden_commits.json";

QString snapshotFile(const QDir& history, const QString& name) {
    return storedPath(history.filePath(name + u'/' + kSnapshotFile));
}

/// One snapshot's rows, as a thread read them. Its indices are those of that thread's builder.
struct Part {
    Snapshot snapshot;
    QString file;
    std::size_t thread = 0;
    std::vector<Measurement> measurements;
    std::vector<FailedJob> failures;
    std::vector<Warning> warnings;
    int warningsDropped = 0;
    std::vector<Circumstances> circumstances;
    QString newestTime;
};

QStringList presentIn(const QDir& folder) {
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    names.removeIf([&](const QString& name) { return !QFile::exists(snapshotFile(folder, name)); });
    return names;
}

bool isLigerFile(const QString& path) {
    constexpr std::int64_t kLookBytes = 1 << 16;
    try {
        return CsvLayout::find(Source::peek(path, kLookBytes)->readAll(), kLigerSignature).has_value();
    } catch (const Error&) {
        return false;
    }
}

std::optional<QStringList> claimLigerHistory(const QString& path) {
    const QDir folder(path);
    const QStringList present = presentIn(folder);
    const bool isHistory = QFile::exists(storedPath(folder.filePath(kList)))
                               ? !present.isEmpty() || folder.exists(kGoldenFile)
                               : present.size() > 1 && std::ranges::any_of(present, [&](const QString& name) {
                                     return isLigerFile(snapshotFile(folder, name));
                                 });
    return isHistory ? std::optional(QStringList{path}) : std::nullopt;
}

/// Those that are listed, in their order, and then the others.
std::vector<Part> planParts(const QDir& folder, BenchmarkBuilder& builder) {
    static const QRegularExpression lineBreak(R"(\r*\n|\r)");
    static const QRegularExpression release(R"(-v\d)");
    QStringList names;
    if (const QString list = storedPath(folder.filePath(kList)); QFile::exists(list)) {
        builder.tolerate(list, [&] {
            checkNotPrivate(folder.path(), list);
            names = QString::fromStdString(readTextFile(list)).split(lineBreak);
        });
    }
    for (QString& name : names) {
        name = name.trimmed();
    }
    names.removeIf([](const QString& name) { return name.isEmpty() || name.startsWith(u'#'); });
    names.removeDuplicates();
    const qsizetype listed = names.size();
    const QStringList present = presentIn(folder);
    names += present;
    names.removeDuplicates();

    std::vector<Part> parts;
    for (const QString& name : names) {
        // A name from the list never becomes a path unless it is a folder here.
        const bool isPresent = present.contains(name);
        parts.push_back({{.name = name,
                          .state = isPresent ? Snapshot::State::Read : Snapshot::State::Missing,
                          .isRelease = name.contains(release),
                          .isUnlisted = std::ssize(parts) >= listed},
                         isPresent ? snapshotFile(folder, name) : QString()});
    }
    return parts;
}

void readPart(Part& part, LigerReader& reader, BenchmarkBuilder& own) {
    BenchmarkLog& scratch = own.log();
    const bool wasRead = own.tolerate(part.file, [&] {
        checkNotHidden(QDir::cleanPath(part.file + "/../.."), part.file);
        reader.read(part.file);
    });
    const bool isEmpty = scratch.measurements.empty() && scratch.failures.empty();
    if (wasRead && isEmpty) {
        own.warn({0, BilingualText::tr("%1 holds no measurements.").arg(part.file), part.file});
    }
    part.snapshot.state = isEmpty ? Snapshot::State::Unreadable : Snapshot::State::Read;
    // A copy has no spare room, and leaves the builder its own for the next file.
    part.measurements = scratch.measurements;
    scratch.measurements.clear();
    part.failures = std::exchange(scratch.failures, {});
    part.warnings = std::exchange(scratch.warnings, {});
    part.warningsDropped = std::exchange(own.warningsDropped(), 0);
    part.circumstances = std::exchange(scratch.circumstances, {});
    for (const Circumstances& each : part.circumstances) {
        part.newestTime = std::max(part.newestTime, each.time);
    }
}

/// Returns each thread's builder.
std::deque<BenchmarkBuilder> readParts(std::vector<Part>& parts, BenchmarkBuilder& builder) {
    const KernelCategories categories(builder);
    std::deque<BenchmarkBuilder> builders;
    for (int count = std::clamp(QThread::idealThreadCount(), 1, 8); count > 0; --count) {
        builders.emplace_back(BenchmarkLog(), builder.stop(), nullptr).beginSnapshot({});
    }
    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t thread) {
        LigerReader reader(builders[thread], categories);
        for (std::size_t index = next++; index < parts.size(); index = next++) {
            parts[index].thread = thread;
            if (!parts[index].file.isEmpty()) {
                readPart(parts[index], reader, builders[thread]);
            }
            if (thread == 0) {
                builder.reportProgress(shareOf(index, parts.size()));
            }
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t thread = 1; thread < builders.size(); ++thread) {
        others.push_back(std::async(std::launch::async, work, thread));
    }
    work(0);
    for (std::future<void>& other : others) {
        other.get();
    }
    return builders;
}

/// An unlisted snapshot goes before the first one that was measured later.
void placeUnlisted(std::vector<Part>& parts) {
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        if (part->snapshot.isUnlisted) {
            std::rotate(std::find_if(parts.begin(), part,
                                     [&](const Part& other) { return other.newestTime > part->newestTime; }),
                        part, part + 1);
        }
    }
}

void merge(std::vector<Part>& parts, std::deque<BenchmarkBuilder>& builders, BenchmarkBuilder& builder) {
    constexpr Index kUnseen = std::numeric_limits<Index>::max();
    std::vector<std::vector<Index>> cases;
    std::vector<std::vector<Index>> metrics;
    for (BenchmarkBuilder& own : builders) {
        cases.emplace_back(own.log().cases.size(), kUnseen);
        metrics.emplace_back(own.log().metrics.size(), kUnseen);
    }
    std::size_t total = 0;
    for (const Part& part : parts) {
        total += part.measurements.size();
    }
    builder.log().measurements.reserve(total);
    for (Part& part : parts) {
        throwIfCancelled(builder.stop());
        builder.beginSnapshot(part.snapshot);
        const BenchmarkLog& own = builders[part.thread].log();
        const auto firstCircumstances = static_cast<Index>(builder.log().circumstances.size());
        std::ranges::move(part.circumstances, std::back_inserter(builder.log().circumstances));
        for (Measurement each : std::exchange(part.measurements, {})) {
            Index& caseIndex = cases[part.thread][each.caseIndex];
            Index& metric = metrics[part.thread][each.metric];
            each.caseIndex = caseIndex = caseIndex != kUnseen ? caseIndex : builder.caseOf(own.caseOf(each));
            each.metric = metric = metric != kUnseen ? metric : builder.metricOf(own.metricOf(each));
            each.circumstances += firstCircumstances;
            builder.add(each);
        }
        for (FailedJob& failure : part.failures) {
            builder.addFailure(std::move(failure));
        }
        builder.warningsDropped() += part.warningsDropped;
        for (Warning& warning : part.warnings) {
            builder.warn(std::move(warning));
        }
    }
}

void warnOfFolders(BenchmarkBuilder& builder) {
    QStringList missing;
    QStringList unlisted;
    for (const Snapshot& snapshot : builder.log().snapshots) {
        if (snapshot.state == Snapshot::State::Missing) {
            missing << snapshot.name;
        } else if (snapshot.isUnlisted) {
            unlisted << snapshot.name;
        }
    }
    constexpr int kLongestList = 300;
    if (!missing.isEmpty()) {
        builder.warn({.message = BilingualText::tr("Listed in commits.txt, but missing: %1.")
                                     .arg(excerpt(missing.join(", "), kLongestList))});
    }
    if (!unlisted.isEmpty()) {
        builder.warn(
            {.message = BilingualText::tr("Not listed in commits.txt, so placed by their timestamps: %1.")
                            .arg(excerpt(unlisted.join(", "), kLongestList))});
    }
}

void readGolden(const QString& file, BenchmarkBuilder& builder) {
    BenchmarkLog& log = builder.log();
    builder.readJsonIfPresent(file, [&](JsonDocument& document, JsonSpan root) {
        const JsonObject golden(root);
        log.golden.fallback = golden["default_commit"].qtext().trimmed();
        QStringList commits{log.golden.fallback};
        for (const JsonMember& member : document.membersOf(golden["golden_commits"])) {
            if (member.value.isWhole() && member.value.isSet()) {
                commits << (log.golden.byKernel[toQString(member.key)] = member.value.qtext().trimmed());
            }
        }
        commits.removeDuplicates();
        commits.removeAll(QString());
        for (const QString& commit : commits) {
            const int found = log.findSnapshot(commit);
            if (found == kNone || log.snapshots[static_cast<std::size_t>(found)].isGap()) {
                builder.warn({0,
                              BilingualText::tr("The golden commit %1 has no snapshot.").arg(excerpt(commit)),
                              file});
            }
        }
    });
}

void readHistory(const QStringList& folders, BenchmarkBuilder& builder) {
    const QDir folder(folders.first());
    builder.log().kind = BenchmarkLog::Kind::History;
    std::vector<Part> parts = planParts(folder, builder);
    std::deque<BenchmarkBuilder> builders = readParts(parts, builder);
    placeUnlisted(parts);
    merge(parts, builders, builder);
    warnOfFolders(builder);
    readGolden(folder.filePath(kGoldenFile), builder);
}

} // namespace

extern const Format kLigerHistoryFormat{.key = "liger_history",
                                        .title = "Liger-Kernel history",
                                        .claimFolder = claimLigerHistory,
                                        .readBenchmark = readHistory};

} // namespace ks
