#include "models/runs/mapping/reader.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/json/json_document.h"
#include "models/core/json/probe.h"
#include "models/core/strings.h"
#include "models/runs/mapping/fit.h"
#include "models/runs/mapping/json_lines_copy.h"
#include "models/runs/mapping/mapped_numbers.h"
#include "models/runs/mapping/mapped_text.h"
#include "models/runs/mapping/turn_grouper.h"
#include "models/runs/readers/run_builder.h"

#include <atomic>

namespace ks {
namespace {

using SharedFieldSet = std::atomic<unsigned long long>;

std::optional<EpisodeDraft> parse(const Mapping& mapping, std::string_view bytes, BilingualTexts& notes,
                                  SharedFieldSet& seen) {
    MappedRecord record(mapping, bytes);
    const auto refuseDamage = [&] {
        if (!record.fields().isSound()) {
            throw Error(whyUnreadable(bytes));
        }
    };
    refuseDamage();
    std::optional<EpisodeDraft> draft = draftOfMapped(record, notes);
    refuseDamage();
    const FieldSet known(seen.load(std::memory_order_relaxed));
    for (const Field field : {Field::Code, Field::Reference, Field::Reply, Field::Reasoning, Field::Prompt}) {
        if (!known.test(static_cast<std::size_t>(field))) {
            record.ofEpisode(field);
        }
    }
    if ((record.fieldsSeen() & ~known).any()) {
        seen |= record.fieldsSeen().to_ullong();
    }
    return draft;
}

class MappedReader {
public:
    MappedReader(MappingPointer mapping, RunBuilder& builder)
        : mapping_(std::move(mapping)),
          forRecords_(std::make_shared<const Mapping>(forJsonLinesCopy(*mapping_))),
          builder_(builder) {
        RunInfo& info = builder.info();
        info.mappingPath = mapping_->file;
        info.hasRivalSolutions = mapping_->has(Field::Solution);
        info.isIndexed = mapping_->has(Field::Index);
        info.takesBaseline = mapping_->has(Field::KernelTime) && !mapping_->has(Field::ReferenceTime) &&
                             !mapping_->has(Field::Speedup);
        info.text = mappedText(forRecords_);
    }

    void readFiles(const QStringList& files, bool hasTables) {
        if (!mapping_->has(Field::Episodes) && !mapping_->has(Field::GroupBy) && !hasTables) {
            builder_.readRecords(files, parserMaker());
            return;
        }
        stepCount_ = kStepsOfFile * static_cast<double>(files.size());
        for (const QString& file : files) {
            read(Source::open(file, builder_.stop(), [this](double share) { report(share); }));
        }
    }

    void read(const std::shared_ptr<const Source>& source) {
        stepsDone_ += 1;
        const std::optional<JsonLinesCopy> jsonLines = copyRecords(*source);
        stepsDone_ += 1;
        const DraftSink sink = [&](DraftBatch batch, double share) {
            if (jsonLines) {
                restoreLines(batch, *jsonLines);
            }
            if (mapping_->has(Field::GroupBy)) {
                grouper_.add(std::exchange(batch.drafts, {}));
            }
            builder_.append(std::move(batch), (stepsDone_ + share) / stepCount_);
        };
        if (jsonLines) {
            builder_.append({.warnings = jsonLines->warnings}, stepsDone_ / stepCount_);
            scanLines(jsonLines->source, {}, parserMaker(), sink, builder_.stop());
        } else {
            scanRecords(source, parserMaker(), sink, builder_.stop());
        }
        stepsDone_ += 1;
    }

    void finish() {
        builder_.append(grouper_.take(), 1);
        // A slip in a path would otherwise look like a log without that field.
        const FieldSet seen(seen_->load());
        for (const Field field : kFields) {
            if (field >= Field::Task && mapping_->has(field) && seen.any() &&
                !seen.test(static_cast<std::size_t>(field)) && mapping_->formatKey == Mapping().formatKey) {
                builder_.warn({.message = BilingualText::tr("No record has \"%1\", the mapping's %2.")
                                              .arg(toQString((*mapping_)[field].front()), fieldKey(field))});
            }
        }
    }

private:
    /// Decoding, transcribing and scanning.
    static constexpr double kStepsOfFile = 3;

    void report(double shareOfStep) { builder_.append({}, (stepsDone_ + shareOfStep) / stepCount_); }

    ParserMaker parserMaker() const {
        return [mapping = forRecords_, seen = seen_]() -> RecordParser {
            return [=](std::string_view bytes, BilingualTexts& notes) {
                return parse(*mapping, bytes, notes, *seen);
            };
        };
    }

    std::optional<JsonLinesCopy> copyRecords(const Source& source) {
        const CopyControl control{builder_.stop(), [this](double share) { report(share); }};
        const Probe probe(source, Probe::kFirstLookBytes);
        std::optional<JsonLinesCopy> rows;
        if (Fit::of(*mapping_, probe).isTable) {
            rows = copyTable(source, signatureWith(mapping_->essentialPaths()), *mapping_, control);
        } else if (const BilingualText damage = source.cutOffWarning(); !damage.isEmpty()) {
            builder_.warn({.message = damage});
        }
        if (!mapping_->has(Field::Episodes)) {
            return rows;
        }
        JsonLinesCopy episodes = copyEpisodes(rows ? *rows->source : source, *mapping_, control);
        if (rows) {
            for (std::int64_t& line : episodes.lines) {
                line = rows->originalLine(line);
            }
            for (Warning& warning : episodes.warnings) {
                warning.line = rows->originalLine(warning.line);
            }
            std::ranges::move(rows->warnings, std::back_inserter(episodes.warnings));
        }
        return episodes;
    }

    static void restoreLines(DraftBatch& batch, const JsonLinesCopy& jsonLines) {
        for (EpisodeDraft& draft : batch.drafts) {
            draft.episode.line = jsonLines.originalLine(draft.episode.line);
        }
        for (Warning& warning : batch.warnings) {
            warning.line = jsonLines.originalLine(warning.line);
        }
    }

    MappingPointer mapping_;
    MappingPointer forRecords_;
    RunBuilder& builder_;
    std::shared_ptr<SharedFieldSet> seen_ = std::make_shared<SharedFieldSet>();
    TurnGrouper grouper_;
    double stepsDone_ = 0;
    double stepCount_ = kStepsOfFile;
};

} // namespace

void readMapped(const std::shared_ptr<const Mapping>& mapping, const QStringList& files, bool hasTables,
                RunBuilder& builder) {
    MappedReader reader(mapping, builder);
    reader.readFiles(files, hasTables);
    reader.finish();
}

RunPointer previewMapped(const Mapping& mapping, const std::shared_ptr<const Source>& peek,
                         const std::stop_token& stop) {
    mapping.check();
    if (const Fit fit = Fit::of(mapping, Probe(*peek, peek->end())); !fit.isUsable()) {
        throw Error(
            BilingualText::tr("The first records have no \"%1\".").arg(toQString(fit.lacking.front())));
    }
    RunBuilder builder({.path = peek->path()}, {}, {stop});
    MappedReader reader(std::make_shared<const Mapping>(mapping), builder);
    reader.read(peek);
    reader.finish();
    Run run = *builder.finish();
    if (peek->isPartial()) {
        // The peek itself ends in the middle of a record.
        const std::int64_t lastLine = run.episodes.back()->line;
        std::erase_if(run.warnings, [&](const Warning& each) {
            return (each.line >= lastLine && each.isSkip()) || each.message == cutOffDocumentWarning();
        });
    }
    return std::make_shared<const Run>(std::move(run));
}

} // namespace ks
