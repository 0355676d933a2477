#include "models/runs/mapping/mapped_file.h"

#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/runs/mapping/episode_copy.h"
#include "models/runs/mapping/fit.h"
#include "models/runs/mapping/mapped_numbers.h"
#include "models/runs/mapping/table_rows.h"

namespace ks {
namespace {

/// A pattern may also match a summary or a configuration, whose path alone would make it a turn.
void refuseStranger(MappedRecord& record) {
    const ReadingPlan& plan = record.plan();
    Mapping::Paths paths;
    if (!plan.turnList.empty()) {
        paths.push_back(plan.turnList.substr(0, plan.turnList.size() - 1));
    }
    for (const Field field :
         {Field::Workload, Field::Stage, Field::Correct, Field::Compiled, Field::Formatted, Field::Speedup,
          Field::KernelTime, Field::Code, Field::Feedback}) {
        for (const Expression& each : plan.of(field)) {
            if (const Operand& first = each.terms.front().left; first.kind == Operand::Kind::Path) {
                paths.push_back(first.text);
            } else if (first.kind == Operand::Kind::File && field < Field::Code) {
                return;
            }
        }
    }
    if (!paths.empty() && std::ranges::none_of(paths, [&](const std::string& path) {
            return record.evaluator().fields().has(path);
        })) {
        throw Error(BilingualText::tr(
            "the record has no result, code or feedback where the mapping looks for them."));
    }
}

std::optional<EpisodeDraft> parseMapped(MappedRecord& record, std::string_view bytes, BilingualTexts& notes,
                                        std::atomic<unsigned long long>& seen) {
    const auto refuseDamage = [&] {
        if (!record.evaluator().fields().isSound()) {
            throw Error(whyUnreadable(bytes));
        }
    };
    refuseDamage();
    if (record.plan().pattern) {
        refuseStranger(record);
    }
    std::optional<EpisodeDraft> draft = draftOfMapped(record, notes);
    refuseDamage();
    const FieldSet known(seen.load(std::memory_order_relaxed));
    for (const Field field : {Field::Id, Field::Code, Field::Reference, Field::Feedback, Field::Reply,
                              Field::Reasoning, Field::Prompt}) {
        try {
            if (!known.test(static_cast<std::size_t>(field))) {
                record.ofEpisode(field);
            }
        } catch (const Error&) {
            continue; // Which records get here depends on the threads, so it must not cost this one.
        }
    }
    if ((record.fieldsSeen() & ~known).any()) {
        seen |= record.fieldsSeen().to_ullong();
    }
    return draft;
}

void appendBatch(DraftBatch& all, DraftBatch more) {
    std::ranges::move(more.drafts, std::back_inserter(all.drafts));
    std::ranges::move(more.warnings, std::back_inserter(all.warnings));
}

} // namespace

ParserMaker MappedFiles::parserMaker() const {
    return [plan = plan_, seen = seen_](const QString& file) -> RecordParser {
        return [plan, seen, around = std::make_shared<Surroundings>(plan->around(file))](
                   std::string_view bytes, BilingualTexts& notes) {
            MappedRecord record(*plan, bytes, *around);
            return parseMapped(record, bytes, notes, *seen);
        };
    };
}

void MappedFiles::scanTable(const std::shared_ptr<const Source>& source, const DraftSink& sink,
                            const std::stop_token& stop) const {
    struct Row {
        std::string json;
        TextHandle handle;
        std::int64_t line = 0;
    };
    constexpr std::size_t kRowsAtOnce = 512;
    TableRows table(*source, signatureOf(plan_->mapping), plan_->mapping, stop);
    text_->addTable(source->path(), table.decoder());
    ParallelBatches batches(sink);
    std::vector<Row> rows;
    std::vector<Warning> warnings;
    const auto handOver = [&](double share) {
        batches.add(
            [parse = parserMaker()(source->path()), some = std::exchange(rows, {}),
             faults = std::exchange(warnings, {})]() mutable {
                DraftBatch batch{.warnings = std::move(faults)};
                batch.drafts.reserve(some.size());
                for (Row& row : some) {
                    parseInto(batch, parse, row.json, std::move(row.handle), row.line);
                }
                return batch;
            },
            share);
    };
    table.forEach(
        TableRows::Cells::ForNumbers,
        [&](const std::string& json, const CsvRecords& row) {
            rows.push_back({json, TextHandle::of(source, row.offset(), row.bytes()), row.line()});
            if (rows.size() == kRowsAtOnce) {
                handOver(row.shareRead());
            }
        },
        [&](std::int64_t line, const BilingualText& message) {
            warnings.push_back({line, message, source->path()});
        });
    handOver(1);
    batches.finish();
}

void MappedFiles::scanEpisodes(const Source& source, bool isTable, const DraftSink& sink,
                               const std::stop_token& stop) const {
    const EpisodeCopy copy =
        EpisodeCopy::of(source, isTable, plan_->mapping, stop, [&](double share) { sink({}, share / 2); });
    sink({.warnings = copy.warnings}, 0.5);
    const auto withOriginalLines = [&](DraftBatch batch, double share) {
        for (EpisodeDraft& draft : batch.drafts) {
            draft.episode.line = copy.originalLine(draft.episode.line);
        }
        for (Warning& warning : batch.warnings) {
            warning.line = copy.originalLine(warning.line);
        }
        sink(std::move(batch), (1 + share) / 2);
    };
    scanLines(copy.source, {}, parserMaker(), withOriginalLines, stop);
}

void MappedFiles::scan(const std::shared_ptr<const Source>& source, const Probe& probe, const DraftSink& sink,
                       const std::stop_token& stop) const {
    const bool isTable = mayBeTables_ && !probe.startsAsJson() && Fit::of(plan_->mapping, probe).isTable;
    if (const BilingualText damage = source->cutOffWarning(); !isTable && !damage.isEmpty()) {
        sink({.warnings = {{.message = damage}}}, 0);
    }
    const std::string_view text = trimmed(probe.text());
    if (plan_->mapping.has(Field::Episodes)) {
        scanEpisodes(*source, isTable, sink, stop);
    } else if (isTable) {
        scanTable(source, sink, stop);
    } else if (probe.sawWholeFile() && probe.root().isObject() &&
               probe.root().bytes().size() == text.size()) {
        // A folder may hold many thousands of these, which must not be opened again.
        DraftBatch batch;
        parseInto(batch, parserMaker()(source->path()), text,
                  TextHandle::of(source, source->begin() + (text.data() - probe.text().data()), text), 1);
        sink(std::move(batch), 1);
    } else {
        scanRecords(source, parserMaker(), sink, stop);
    }
}

DraftBatch MappedFiles::readAll(const QStringList& files, const std::stop_token& stop) const {
    DraftBatch all;
    for (const QString& file : files) {
        throwIfCancelled(stop);
        try {
            auto [source, head] = Source::openWithHead(file, Probe::kFirstLookBytes, stop);
            scan(
                source, Probe(*source, std::move(head)),
                [&](DraftBatch batch, double) { appendBatch(all, std::move(batch)); }, stop);
        } catch (const Error& error) {
            all.warnings.push_back({.message = skipped(error.bilingual()), .file = file});
        }
    }
    return all;
}

} // namespace ks
