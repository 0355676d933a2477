#include "models/runs/mapping/reader.h"

#include "models/core/error.h"
#include "models/core/json/json_document.h"
#include "models/core/json/probe.h"
#include "models/core/strings.h"
#include "models/runs/mapping/fit.h"
#include "models/runs/mapping/mapped_file.h"
#include "models/runs/mapping/turn_grouper.h"
#include "models/runs/readers/field_names.h"
#include "models/runs/readers/run_builder.h"

#include <QFileInfo>

namespace ks {
namespace {

/// Each is named by the last key of its path, or by as many more as tell it from the earlier ones.
std::vector<MetricId> addMetrics(const Mapping& mapping, RunBuilder& builder) {
    std::vector<MetricId> ids;
    QStringList taken;
    for (const std::string& written : mapping[Field::Metrics]) {
        QStringList keys = toQString(inReading(written, 0)).split(u'.');
        keys.removeAll("*");
        QString key;
        while (!keys.isEmpty() && (key.isEmpty() || taken.contains(key) ||
                                   matches("mean|median|avg|min|max|std|value|\\d+", key))) {
            key = snakeCase(keys.takeLast() + u'_' + key);
        }
        taken << (key.isEmpty() || taken.contains(key) ? QStringLiteral("metric_%1").arg(taken.size() + 1)
                                                       : key);
        ids.push_back(builder.addMetric({taken.last()}));
    }
    return ids;
}

ReadingPlanPointer planFor(const Mapping& mapping, RunBuilder& builder) {
    auto plan = std::make_shared<ReadingPlan>(mapping, builder.info().path);
    plan->metrics = addMetrics(mapping, builder);
    return plan;
}

class MappedReader {
public:
    MappedReader(const Mapping& mapping, bool hasTables, RunBuilder& builder)
        : builder_(builder),
          plan_(planFor(mapping, builder)),
          text_(std::make_shared<MappedText>(plan_, hasTables)),
          files_(plan_, text_, hasTables),
          grouper_(plan_->mapping, *text_) {
        RunInfo& info = builder.info();
        info.mappingPath = mapping.file;
        info.hasRivalSolutions = mapping.has(Field::Solution);
        info.isIndexed = mapping.has(Field::Index);
        info.takesBaseline = mapping.has(Field::KernelTime) && !mapping.has(Field::ReferenceTime) &&
                             !mapping.has(Field::Speedup);
        info.text = text_;
    }

    /// Where each line is an episode, so that the files can be followed.
    void readGrowing(const QStringList& files) { builder_.readRecords(files, files_.parserMaker()); }

    void readEach(const QStringList& files) {
        // Decoding takes about as long as scanning.
        for (double done = 0; const QString& file : files) {
            const auto report = [&](DraftBatch batch, double share) {
                add(std::move(batch), shareOf(done + share / 2, files.size()));
            };
            const auto source = Source::open(file, builder_.stop(), [&](double share) { report({}, share); });
            files_.scan(
                source,
                [&](DraftBatch batch, double share) {
                    report(std::move(batch), source->isCopy() ? 1 + share : 2 * share);
                },
                builder_.stop());
            ++done;
        }
    }

    void readPeek(const std::shared_ptr<const Source>& peek) {
        files_.scan(peek, std::bind_front(&MappedReader::add, this), builder_.stop());
    }

    void readFolder(const QStringList& files) {
        constexpr qsizetype kMostAtOnce = 256;
        constexpr qsizetype kLeastBatches = 64;
        const qsizetype count = std::clamp<qsizetype>(files.size() / kLeastBatches, 1, kMostAtOnce);
        ParallelBatches batches(std::bind_front(&MappedReader::add, this));
        for (qsizetype first = 0; first < files.size(); first += count) {
            batches.add([this, some = files.mid(first, count),
                         stop = builder_.stop()] { return files_.readAll(some, stop); },
                        shareOf(first, files.size()));
        }
        batches.finish();
    }

    void finish() {
        for (DraftBatch batch = grouper_.take(); !batch.drafts.empty(); batch = grouper_.take()) {
            builder_.append(std::move(batch), 1);
        }
        // A slip in a path would otherwise look like a log without that field.
        const Mapping& mapping = plan_->mapping;
        const FieldSet seen = files_.fieldsSeen();
        for (const Field field : kFields) {
            if (field >= Field::Task && mapping.has(field) && seen.any() &&
                !seen.test(static_cast<std::size_t>(field)) && mapping.formatKey == Mapping().formatKey) {
                builder_.warn({.message = BilingualText::tr("No record has \"%1\", the mapping's %2.")
                                              .arg(toQString(mapping[field].front()), fieldKey(field))});
            }
        }
    }

private:
    void add(DraftBatch batch, double shareDone) {
        if (plan_->mapping.gathersTurns()) {
            for (EpisodeDraft& draft : std::exchange(batch.drafts, {})) {
                grouper_.add(std::move(draft));
            }
        }
        builder_.append(std::move(batch), shareDone);
    }

    RunBuilder& builder_;
    ReadingPlanPointer plan_;
    std::shared_ptr<MappedText> text_;
    MappedFiles files_;
    TurnGrouper grouper_;
};

MappedPreview previewFolder(const Mapping& mapping, RunBuilder& builder) {
    constexpr qsizetype kMostFiles = 1'000;
    constexpr qint64 kMostBytes = 16 << 20;
    const QString folder = builder.info().path;
    const QStringList all =
        FilePattern(mapping[Field::Files].front()).filesIn(folder, builder.stop(), kMostFiles + 1);
    if (all.isEmpty()) {
        throw Error(BilingualText::tr("%1 has no file like \"%2\".")
                        .arg(folder, toQString(mapping[Field::Files].front())));
    }
    QStringList first;
    for (qint64 bytes = 0; first.size() < std::min(all.size(), kMostFiles) && bytes < kMostBytes;
         bytes += QFileInfo(first.last()).size()) {
        first << all[first.size()];
    }
    MappedReader reader(mapping, true, builder);
    reader.readFolder(first);
    reader.finish();
    return {builder.finish(), first.size() < all.size()};
}

} // namespace

void readMapped(const std::shared_ptr<const Mapping>& mapping, const QStringList& files, bool hasTables,
                RunBuilder& builder, const TextAdder& addText) {
    MappedReader reader(*mapping, hasTables || mapping->has(Field::Files), builder);
    builder.info().text = addText(builder.info().text);
    if (mapping->has(Field::Files)) {
        reader.readFolder(files);
    } else if (mapping->has(Field::Episodes) || mapping->gathersTurns() || hasTables) {
        reader.readEach(files);
    } else {
        reader.readGrowing(files);
    }
    reader.finish();
}

MappedPreview previewMapped(const Mapping& mapping, const QString& path,
                            const std::shared_ptr<const Source>& peek, const std::stop_token& stop) {
    mapping.check();
    RunBuilder builder({.path = path}, {}, {stop});
    if (mapping.has(Field::Files)) {
        return previewFolder(mapping, builder);
    }
    const Fit fit = Fit::of(mapping, Probe(*peek, peek->end()));
    if (!fit.isUsable()) {
        throw Error(
            BilingualText::tr("The first records have no \"%1\".").arg(toQString(fit.lacking.front())));
    }
    MappedReader reader(mapping, fit.isTable, builder);
    reader.readPeek(peek);
    reader.finish();
    Run run = *builder.finish();
    if (peek->isPartial()) {
        // The peek itself ends in the middle of a record.
        const std::int64_t lastLine = run.episodes.back()->line;
        std::erase_if(run.warnings, [&](const Warning& each) {
            return (each.line >= lastLine && each.isSkip()) || each.message == cutOffDocumentWarning();
        });
    }
    return {std::make_shared<const Run>(std::move(run)), peek->isPartial() || peek->path() != path};
}

} // namespace ks
