#include "models/readers/locate.h"

#include "models/base/format.h"
#include "models/base/strings.h"
#include "models/base/translate.h"
#include "models/readers/baseline.h"
#include "models/readers/probe.h"
#include "models/readers/registry.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ks {
namespace {

// The keys that tell a format can come after a long value, so the look grows until they show.
constexpr std::int64_t kLongestLookBytes = std::int64_t{1} << 28;
constexpr int kFolderDepth = 3;
constexpr qsizetype kMaxRunsListed = 200;

QString formatTitles() {
    QStringList titles;
    for (const Format* format : allFormats()) {
        titles << format->title;
    }
    return titles.join(", ");
}

Error unknownFormat(const QString& path, const Probe& probe) {
    QStringList keys;
    probe.anyRecord([&](const JsonObject& record) {
        for (const JsonMember& member : record.members()) {
            keys << excerpt(toQString(member.key), 30);
        }
        return !keys.isEmpty();
    });
    const JsonSpan root = probe.root();
    QString cause = Text::tr("%1 is not JSON, nor a table with known columns.").arg(path);
    if (root.isWhole() && (root.isObject() || root.isArray()) &&
        trimmed(root.bytes().substr(1)).size() == 1) {
        cause = Text::tr("%1 holds no entries.").arg(path);
    } else if (probe.sawJson() && !root.isWhole() && probe.sawWholeFile()) {
        cause = Text::tr("%1 is cut off or damaged, and what is there shows no known format.").arg(path);
    } else if (probe.sawJson()) {
        cause = Text::tr("%1 is JSON in an unknown format, with the keys: %2.")
                    .arg(path, keys.mid(0, 12).join(", "));
    }
    return Error(cause + u' ' + Text::tr("Known formats: %1.").arg(formatTitles()));
}

Location locateFile(const QString& path, const std::stop_token& stop) {
    const auto source = Source::open(path, stop);
    for (std::int64_t limit = Probe::kFirstLookBytes;; limit *= 16) {
        throwIfCancelled(stop);
        const Probe probe(*source, limit);
        for (const Format* format : allFormats()) {
            if (format->recognises != nullptr && format->recognises(probe)) {
                return {path, format, {path}};
            }
        }
        if (Baseline::recognises(probe)) {
            throw BaselineInsteadOfRun(path);
        }
        if (probe.sawEnough() || limit >= kLongestLookBytes) {
            throw unknownFormat(path, probe);
        }
    }
}

/// Experiments lie in <date>/<time>/train/, which would use up the depth.
bool isPartOfExperimentPath(const QString& name) {
    static const QRegularExpression pattern(R"(\A(?:\d{4}-\d\d-\d\d|\d\d[-:]\d\d[-:]\d\d|train)\z)");
    return pattern.match(name).hasMatch();
}

/// The logs in and below a folder.
struct Search {
    std::stop_token stop;
    QList<Location> found;
    qsizetype separate = 0; ///< How many of them could not be gathered into one.
    QString refusal;        ///< Why the first likely file was no log.
    QSet<QString> visited;

    void add(Location location) {
        separate += location.format->gathers ? 0 : 1;
        found.append(std::move(location));
    }

    void lookAtFile(const QFileInfo& entry) {
        try {
            add(locateFile(entry.filePath(), stop));
        } catch (const Error& error) {
            if (refusal.isEmpty() && (entry.suffix().startsWith(u"json") || entry.suffix() == u"csv")) {
                refusal = error.message();
            }
        }
    }

    void lookIn(const QString& folder, int depth) {
        throwIfCancelled(stop);
        // A link such as "latest" must not count an experiment twice.
        const QString real = QFileInfo(folder).canonicalFilePath();
        if (visited.contains(real)) {
            return;
        }
        visited.insert(real);
        for (const Format* format : allFormats()) {
            if (const auto files =
                    format->claimFolder != nullptr ? format->claimFolder(folder) : std::nullopt) {
                add({folder, format, *files});
                return;
            }
        }
        QFileInfoList entries = entriesOf(folder, QDir::Files | QDir::Dirs);
        std::ranges::stable_partition(entries, std::not_fn(&QFileInfo::isSymLink));
        for (const QFileInfo& entry : entries) {
            const int inner = depth - (isPartOfExperimentPath(entry.fileName()) ? 0 : 1);
            if (separate >= kMaxRunsListed) {
                return;
            }
            if (entry.isDir() && inner >= 0) {
                lookIn(entry.filePath(), inner);
            } else if (!entry.isDir() && entry.suffix() != u"py") {
                lookAtFile(entry);
            }
        }
    }
};

/// Autotuning leaves a results.csv that combines its jobs' files.
void dropCombinedResults(QList<Location>& found) {
    if (std::ranges::count(found, &kAutotuningFormat, &Location::format) > 0) {
        found.removeIf([](const Location& each) {
            return each.format == &kCompilerGymFormat && each.path.endsWith("/results.csv");
        });
    }
}

} // namespace

QFileInfoList entriesOf(const QString& folder, QDir::Filters kind) {
    QFileInfoList entries = QDir(folder).entryInfoList(kind | QDir::NoDotAndDotDot, QDir::Name);
    std::ranges::stable_sort(entries, [](const QFileInfo& a, const QFileInfo& b) {
        return compareNaturally(a.fileName(), b.fileName()) < 0;
    });
    return entries;
}

Location locate(const QString& path, const std::stop_token& stop) {
    const QFileInfo info(path);
    if (!info.isDir()) {
        return locateFile(path, stop);
    }
    if (!info.isReadable()) {
        throw Error(Text::tr("Cannot read %1: %2.").arg(path, qt_error_string(EACCES)));
    }
    Search search{stop};
    search.lookIn(path, kFolderDepth);
    QList<Location>& found = search.found;
    dropCombinedResults(found);
    if (found.isEmpty()) {
        throw Error(Text::tr("The folder %1 holds no run or benchmark log.").arg(path) + u' ' +
                    orElse(search.refusal, Text::tr("Known formats: %1.").arg(formatTitles())));
    }
    if (found.size() == 1) {
        return found.first();
    }
    Location gathered{path, found.first().format};
    QStringList paths;
    for (const Location& location : found) {
        paths << location.path;
        gathered.files += location.files;
    }
    if (!gathered.format->gathers ||
        std::ranges::count(found, gathered.format, &Location::format) < found.size()) {
        throw SeveralRuns(path, paths.mid(0, kMaxRunsListed));
    }
    return gathered;
}

} // namespace ks
