#include "models/benchmarks/readers/builder.h"
#include "models/core/bilingual_text.h"
#include "models/core/format.h"
#include "models/core/json/json_document.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

#include <QRegularExpression>

namespace ks {
namespace {

struct Tag {
    const char* tag;
    const char* metric;
    const char* unit;
    Better better;
    const char* noise;
};

constexpr auto kGpuNoise = "nv/cold/time/gpu/stdev/relative";
// Rates are worked out from the GPU time, and a batch runs the same kernel, so both take its noise.
constexpr std::array kTags{
    Tag{"nv/cold/time/gpu/mean", "gpu_time", "s", Better::Lower, kGpuNoise},
    Tag{"nv/cold/time/cpu/mean", "cpu_time", "s", Better::Lower, "nv/cold/time/cpu/stdev/relative"},
    Tag{"nv/cpu_only/time/cpu/mean", "cpu_time", "s", Better::Lower, "nv/cpu_only/time/cpu/stdev/relative"},
    Tag{"nv/batch/time/gpu/mean", "batch_gpu_time", "s", Better::Lower, kGpuNoise},
    Tag{"nv/cold/bw/item_rate", "items_per_second", "/s", Better::Higher, kGpuNoise},
    Tag{"nv/cold/bw/global/bytes_per_second", "bytes_per_second", "B/s", Better::Higher, kGpuNoise}};

bool isNvBench(const Probe& probe) {
    const JsonObject root(probe.root());
    const JsonObject first(root["benchmarks"].at(0));
    return first.has("states") ||
           (root["devices"].isArray() && root.object("meta").object("version").has("nvbench"));
}

/// The value of the entry called `name` in a list of named values.
JsonSpan namedValue(JsonSpan list, const QString& name) {
    for (const JsonMember& member : list.children().members) {
        if (const JsonObject entry(member.value); entry["name"].qtext() == name) {
            return entry["value"];
        }
    }
    return {};
}

/// The last axis is x.
Case caseOfState(const QString& benchmark, const JsonObject& state, const QString& device) {
    static const QRegularExpression deviceNumber(R"((?:\A| )Device=-?\d+(?= |\z))");
    Case own{
        .name = benchmark, .axes = state["name"].qtext().remove(deviceNumber).trimmed(), .device = device};
    const std::vector<JsonMember> axes = state["axis_values"].children().members;
    const JsonObject last(axes.empty() ? JsonSpan() : axes.back().value);
    const QString name = last["name"].qtext();
    if (const qsizetype at = (u' ' + own.axes).lastIndexOf(u' ' + name + u'='); !name.isEmpty() && at >= 0) {
        own.xName = name;
        own.setX(own.axes.sliced(at + name.size() + 1));
        own.xNumber = last["value"].number();
        own.axes = own.axes.first(at).trimmed();
    }
    return own;
}

/// Returns whether it had any measurement.
bool addState(const JsonObject& state, Case own, std::int64_t line, BenchmarkBuilder& builder) {
    QHash<QString, double> values;
    for (const JsonMember& member : state["summaries"].children().members) {
        const JsonObject summary(member.value);
        values[summary["tag"].qtext()] = namedValue(summary["data"], "value").number();
    }
    const auto valueOf = [&](const Tag& tag) { return values.value(tag.tag, kMissing); };
    if (std::ranges::none_of(kTags, isKnown, valueOf)) {
        builder.addFailure({.kind = FailedJob::kNoValue, .own = std::move(own)});
        return false;
    }
    const Index caseIndex = builder.caseOf(std::move(own));
    for (const Tag& tag : kTags) {
        const double value = valueOf(tag);
        const double deviation = value * values.value(tag.noise, kMissing);
        if (values.contains(tag.tag)) {
            builder.add({caseIndex, builder.metricOf({tag.metric, tag.unit, tag.better}), 0, 0, line, value,
                         value - deviation, value + deviation});
        }
    }
    return true;
}

void readBenchmark(JsonDocument& document, const JsonObject& benchmark, const QHash<int, QString>& devices,
                   BenchmarkBuilder& builder) {
    const QString name = benchmark["name"].qtext();
    for (const JsonMember& member : document.membersOf(benchmark["states"])) {
        builder.reportProgress(document.shareBefore(member.value));
        if (!member.value.isWhole()) {
            continue;
        }
        const JsonObject state(member.value);
        const int device = state["device"].index();
        const Case own = caseOfState(
            name, state,
            devices.value(device, device == kNone ? QString() : "cuda:" + QString::number(device)));
        if (state["is_skipped"].boolean().value_or(false)) {
            builder.addFailure({.kind = "skipped", .message = state["skip_reason"].qtext(), .own = own});
        } else if (name.isEmpty() || !addState(state, own, document.lineOf(member.value), builder)) {
            builder.warn(document.warningAt(
                member.value, skipped(BilingualText::tr("it lacks a name, or a time under a known tag."))));
        }
    }
}

void readNvBenchLog(const QStringList& files, BenchmarkBuilder& builder) {
    builder.beginSnapshot({builder.log().title});
    builder.readJson(files.first(), [&](JsonDocument& document, JsonSpan span) {
        const JsonObject root(span);
        builder.addCircumstances(
            {files.first(), root.object("meta").object("version").object("nvbench")["string"].qtext()});
        QHash<int, QString> devices;
        for (const JsonMember& member : root["devices"].children().members) {
            const JsonObject device(member.value);
            devices[device["id"].index()] = device["name"].qtext();
        }
        for (const JsonMember& benchmark : document.membersOf(root["benchmarks"])) {
            readBenchmark(document, JsonObject(benchmark.value), devices, builder);
        }
    });
}

} // namespace

extern const Format kNvBenchFormat{
    .key = "nvbench", .title = "NVBench", .recognises = isNvBench, .readBenchmark = readNvBenchLog};

} // namespace ks
