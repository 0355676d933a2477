#include "models/benchmarks/readers/builder.h"
#include "models/core/bilingual_text.h"
#include "models/core/format.h"
#include "models/core/json/json_document.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

#include <QRegularExpression>
#include <QSet>

namespace ks {
namespace {

struct Entry {
    JsonObject fields;
    std::int64_t line = 0;
    QString name;      ///< Without the suffix of an aggregate.
    QString aggregate; ///< Empty for a repetition.
};

bool isGoogleBenchmark(const Probe& probe) {
    const JsonObject root(probe.root());
    const JsonObject first(root["benchmarks"].at(0));
    return (root["context"].isObject() && root["benchmarks"].isArray()) ||
           (first.has("name") && (first.has("real_time") || first.has("cpu_time")));
}

/// In "copy<int>/64/threads:2", the first argument that is a number is x, and the rest tell curves apart.
Case caseOf(const QString& name) {
    static const QRegularExpression argument(R"(/(?:([^/:]+):)?(-?\d+(?:\.\d+)?)(?=/|\z))");
    static const QStringList settings{"repeats", "iterations", "min_time", "min_warmup_time"};
    Case own{.name = name};
    for (const QRegularExpressionMatch& match : argument.globalMatch(name)) {
        if (!settings.contains(match.captured(1))) {
            own.family = name.first(match.capturedStart());
            own.axes = name.sliced(match.capturedEnd()).mid(1);
            own.xName = match.captured(1);
            own.setX(match.captured(2));
            break;
        }
    }
    return own;
}

/// Old files mark an aggregate by its suffix alone, which a benchmark's own name might end in too.
void markAggregates(std::vector<Entry>& entries) {
    static const QRegularExpression suffix(R"(\A(.+)_(mean|median|stddev|cv|BigO|RMS)\z)");
    QSet<QString> names;
    for (const Entry& entry : entries) {
        names.insert(entry.name);
    }
    for (Entry& entry : entries) {
        const auto match = suffix.match(entry.name);
        const QString base = match.captured(1);
        const QString type = entry.fields["run_type"].qtext().toLower();
        const auto hasBoth = [&](const char* a, const char* b) {
            return names.contains(base + a) && names.contains(base + b);
        };
        if (type == u"aggregate") {
            entry.aggregate = orElse(entry.fields["aggregate_name"].qtext(), orElse(match.captured(2), type));
            entry.name = orElse(entry.fields["run_name"].qtext(), orElse(base, entry.name));
        } else if (type.isEmpty() && match.hasMatch() &&
                   (names.contains(base) || hasBoth("_mean", "_stddev") || hasBoth("_BigO", "_RMS"))) {
            entry.aggregate = match.captured(2);
            entry.name = base;
        }
    }
}

std::optional<Metric> metricOf(const QString& field) {
    static const QStringList others{
        "name",        "run_name",         "label",   "family_index", "per_family_instance_index",
        "repetitions", "repetition_index", "threads", "iterations"};
    if (field == u"real_time" || field == u"cpu_time") {
        return Metric{field, "ns", Better::Lower};
    }
    if (field == u"bytes_per_second" || field == u"items_per_second") {
        return Metric{field, field.startsWith(u'b') ? "B/s" : "/s", Better::Higher};
    }
    return others.contains(field) ? std::nullopt : std::optional(Metric{field});
}

double nanosecondsPerUnit(const Entry& entry) {
    return std::round(secondsIn(orElse(entry.fields["time_unit"].qtext(), "ns")) / secondsIn("ns"));
}

/// `deviations` is the entry that gives the spread of a mean. Returns why it was skipped, if it was.
BilingualText addEntry(const Entry& entry, const Entry* deviations, BenchmarkBuilder& builder) {
    if (entry.name.isEmpty() ||
        !isKnown(firstKnown(entry.fields["real_time"].number(), entry.fields["cpu_time"].number()))) {
        if (!entry.name.isEmpty()) {
            builder.addFailure(
                {0, entry.name, FailedJob::kNoValue, entry.fields["real_time"].qtext(), caseOf(entry.name)});
        }
        return BilingualText::tr("it lacks a name or a time.");
    }
    if (!isKnown(nanosecondsPerUnit(entry))) {
        return BilingualText::tr("its time_unit \"%1\" is unknown.")
            .arg(excerpt(entry.fields["time_unit"].qtext()));
    }
    const Index caseIndex = builder.caseOf(caseOf(entry.name));
    for (const JsonMember& field : entry.fields.members()) {
        const std::optional<Metric> metric = metricOf(toQString(field.key));
        if (!metric || (metric->unit.isEmpty() && !isKnown(field.value.number()))) {
            continue;
        }
        const auto valueIn = [&](const Entry& own) {
            return own.fields[field.key].number() * (metric->unit == u"ns" ? nanosecondsPerUnit(own) : 1);
        };
        const double value = valueIn(entry);
        const double deviation = deviations != nullptr ? valueIn(*deviations) : kMissing;
        builder.add({caseIndex, builder.metricOf(*metric), 0, 0, entry.line, value, value - deviation,
                     value + deviation});
    }
    return {};
}

void addEntries(const std::vector<Entry>& entries, const QString& file, BenchmarkBuilder& builder) {
    QSet<QString> repeated;
    QHash<QString, const Entry*> deviations;
    for (const Entry& entry : entries) {
        if (entry.aggregate.isEmpty()) {
            repeated.insert(entry.name);
        } else if (entry.aggregate == u"stddev") {
            deviations[entry.name] = &entry;
        }
    }
    for (const Entry& entry : entries) {
        throwIfCancelled(builder.stop());
        // A file may hold nothing but aggregates.
        const bool standsIn = entry.aggregate == u"mean" && !repeated.contains(entry.name);
        if (entry.fields["error_occurred"].boolean().value_or(false)) {
            builder.addFailure(
                {0, entry.name, "error", entry.fields["error_message"].qtext(), caseOf(entry.name)});
        } else if (entry.fields["skipped"].boolean().value_or(false)) {
            builder.addFailure(
                {0, entry.name, "skipped", entry.fields["skip_message"].qtext(), caseOf(entry.name)});
        } else if (entry.aggregate.isEmpty() || standsIn) {
            const BilingualText fault =
                addEntry(entry, standsIn ? deviations.value(entry.name) : nullptr, builder);
            if (!fault.isEmpty()) {
                builder.warn({entry.line, skipped(fault), file});
            }
        }
    }
}

void readContext(const JsonObject& context, const QString& file, BenchmarkBuilder& builder) {
    const int cpus = context["num_cpus"].index();
    builder.log().host =
        joinParts({context["host_name"].qtext(),
                   cpus == kNone ? QString() : QString::number(cpus) + (cpus == 1 ? " CPU" : " CPUs")});
    builder.addCircumstances({file, context["library_version"].qtext(), context["date"].qtext()});
    if (context["cpu_scaling_enabled"].boolean().value_or(false)) {
        builder.warn({0, BilingualText::tr("CPU scaling was on, so the times may be noisy."), file});
    }
    if (context["library_build_type"].text() == "debug") {
        builder.warn(
            {0, BilingualText::tr("The benchmark library was a debug build, which may affect the times."),
             file});
    }
}

void readGoogleBenchmarkLog(const QStringList& files, BenchmarkBuilder& builder) {
    builder.beginSnapshot({builder.log().title});
    builder.readJson(files.first(), [&](JsonDocument& document, JsonSpan span) {
        const JsonObject root(span);
        readContext(root.object("context"), files.first(), builder);
        std::vector<Entry> entries;
        for (const JsonMember& member : document.membersOf(root["benchmarks"])) {
            builder.reportProgress(document.shareBefore(member.value));
            if (member.value.isWhole()) {
                const JsonObject fields(member.value);
                entries.push_back({fields, document.lineOf(member.value), fields["name"].qtext()});
            }
        }
        markAggregates(entries);
        addEntries(entries, files.first(), builder);
    });
}

} // namespace

extern const Format kGoogleBenchmarkFormat{.key = "google_benchmark",
                                           .title = "Google Benchmark",
                                           .recognises = isGoogleBenchmark,
                                           .readBenchmark = readGoogleBenchmarkLog};

} // namespace ks
