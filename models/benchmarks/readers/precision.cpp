#include "models/benchmarks/readers/builder.h"
#include "models/core/bilingual_text.h"
#include "models/core/json/json_document.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

namespace ks {
namespace {

constexpr std::array kProviders{"baseline", "current"};

bool isPrecision(const Probe& probe) {
    const JsonObject root(probe.root());
    const JsonObject first(root["rows"].at(0));
    return root["rows"].isArray() &&
           (root.has("relative_tolerance") ||
            (first.has("family") && (first.has("baseline") || first.has("current"))));
}

Metric precisionMetric(const QString& field) {
    if (field.endsWith("passed")) {
        return {field, {}, Better::Higher, true};
    }
    const bool isFault = field.contains("error") || field.contains("mae") || field.contains("fail");
    return {field, {}, isFault ? Better::Lower : Better::Neither, field == PrecisionHeader::kStatesFailing};
}

void readHeader(const JsonObject& root, PrecisionHeader& header) {
    header.component = root["component"].qtext();
    header.status = root["status"].isWhole() ? root["status"].qtext() : QString();
    header.relativeTolerance = root["relative_tolerance"].number();
    header.absoluteCapFactor = root["absolute_cap_factor"].number();
    header.errorFloorFactor = root["reference_error_floor_factor"].number();
    for (const JsonMember& provider : root["summary"].children().members) {
        for (const JsonMember& field : provider.value.children().members) {
            if (provider.value.isWhole()) {
                header.claimed[toQString(provider.key)][toQString(field.key)] = field.value.number();
            }
        }
    }
}

/// Returns the fields that should be numbers and are not.
QStringList addResult(const JsonObject& result, Measurement start, BenchmarkBuilder& builder) {
    QStringList faults;
    for (const JsonMember& field : result.members()) {
        const QString name = toQString(field.key);
        start.value = field.value.number();
        if (const std::optional<bool> flag = field.value.boolean(); flag && !isKnown(start.value)) {
            start.value = *flag ? 1 : 0;
        }
        if (isKnown(start.value)) {
            start.metric = builder.metricOf(precisionMetric(name));
            builder.add(start);
        } else if (name.endsWith("ratio") || name.startsWith("individual_states") ||
                   name == QLatin1String(PrecisionHeader::kJudgePassed)) {
            faults << name;
            builder.addFailure({.kind = FailedJob::kNoValue,
                                .message = field.value.qtext(),
                                .own = builder.log().caseOf(start),
                                .metric = name});
        }
    }
    start.value =
        result[PrecisionHeader::kStatesChecked].number() - result[PrecisionHeader::kStatesPassing].number();
    if (isKnown(start.value) && !result.has(PrecisionHeader::kStatesFailing)) {
        start.metric = builder.metricOf(precisionMetric(PrecisionHeader::kStatesFailing));
        builder.add(start);
    }
    return faults;
}

void readRow(JsonDocument& document, JsonSpan span, const QString& gpu, BenchmarkBuilder& builder) {
    const JsonObject row(span);
    const QString batch = row["batch_size"].qtext().trimmed();
    if (!row["family"].isSet() || batch.isEmpty() ||
        std::ranges::none_of(kProviders, [&](const char* each) { return row[each].isObject(); })) {
        builder.warn(document.warningAt(
            span, skipped(BilingualText::tr("it lacks a family, a batch size or results."))));
        return;
    }
    for (const char* provider : kProviders) {
        if (!row[provider].isObject()) {
            continue;
        }
        Case own{.name = row["family"].qtext().trimmed(),
                 .provider = provider,
                 .device = gpu,
                 .xName = "batch_size",
                 .xLabel = "batch size"};
        own.setX(batch);
        const Index caseIndex = builder.caseOf(std::move(own));
        const QStringList faults =
            addResult(row.object(provider), {.caseIndex = caseIndex, .line = document.lineOf(span)}, builder);
        if (!faults.isEmpty()) {
            builder.warn(
                document.warningAt(span, BilingualText::tr("Not a finite number, so left out: %1 of %2.")
                                             .arg(faults.join(", "), provider)));
        }
    }
}

void readPrecisionLog(const QStringList& files, BenchmarkBuilder& builder) {
    builder.log().kind = BenchmarkLog::Kind::Precision;
    builder.beginSnapshot({builder.log().title});
    builder.readJson(files.first(), [&](JsonDocument& document, JsonSpan span) {
        const JsonObject root(span);
        readHeader(root, builder.log().precision);
        builder.addCircumstances({files.first(), root["torch"].qtext()});
        for (const JsonMember& row : document.membersOf(root["rows"])) {
            builder.reportProgress(document.shareBefore(row.value));
            if (row.value.isWhole()) {
                readRow(document, row.value, root["gpu"].qtext(), builder);
            }
        }
    });
}

} // namespace

extern const Format kPrecisionFormat{.key = "precision",
                                     .title = "Precision comparison",
                                     .recognises = isPrecision,
                                     .readBenchmark = readPrecisionLog};

} // namespace ks
