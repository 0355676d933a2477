#include "gpu/protocol/result.h"

#include "gpu/protocol/json_line.h"

#include <algorithm>

namespace ks {
namespace {

template <typename Read>
auto listOf(const WireJson& object, const char* key, Read read) {
    std::vector<decltype(read(object))> list;
    if (const WireJson& field = fieldOf(object, key); field.is_array()) {
        std::ranges::transform(field, std::back_inserter(list), read);
    }
    return list;
}

Remark remarkOf(const WireJson& json) {
    return {textOf(json, "kind"), textOf(json, "message"), wholeOf(json, "line"), textOf(json, "place")};
}

DeviceFacts deviceOf(const WireJson& json) {
    return {textOf(json, "id"),          textOf(json, "name"),
            textOf(json, "driver"),      numberOf(json, "memory_bytes"),
            numberOf(json, "bandwidth"), numberOf(json, "peak_fp32"),
            numberOf(json, "peak_fp16")};
}

RerunResult::Check checkOf(const WireJson& json) {
    return {textOf(json, "family"),
            textOf(json, "title"),
            textOf(json, "outcome"),
            textOf(json, "detail"),
            numberOf(json, "reference_error"),
            numberOf(json, "kernel_error")};
}

RerunResult::Side sideOf(const WireJson& json, double milliseconds) {
    const auto launchOf = [](const WireJson& each) {
        return RerunResult::Launch{textOf(each, "name"), flagOf(each, "own"), numberOf(each, "calls"),
                                   numberOf(each, "ms")};
    };
    std::vector<double> samples = listOf(
        json, "samples_ms", [](const WireJson& each) { return each.is_number() ? each.get<double>() : 0; });
    std::erase_if(samples, [](double sample) { return sample <= 0; });
    return {milliseconds,
            numberOf(json, "call_ms"),
            numberOf(json, "busy_ms"),
            numberOf(json, "peak_bytes"),
            std::move(samples),
            listOf(json, "launches", launchOf)};
}

RerunResult::Conditions conditionsOf(const WireJson& json) {
    const WireJson& shared = fieldOf(json, "shared");
    return {textOf(json, "driver"),
            textOf(json, "torch"),
            textOf(json, "reference_mode"),
            textOf(json, "precision"),
            textOf(json, "confinement"),
            numberOf(json, "seed"),
            numberOf(json, "sm_mhz"),
            numberOf(json, "memory_mhz"),
            shared.is_boolean() ? std::optional(shared.get<bool>()) : std::nullopt};
}

RerunResult::Speedup speedupOf(const WireJson& json) {
    return {numberOf(json, "value"), numberOf(json, "low"), numberOf(json, "high"), textOf(json, "verdict")};
}

std::vector<std::pair<std::string, std::string>> axesOf(const WireJson& json) {
    std::vector<std::pair<std::string, std::string>> axes;
    for (const auto& [name, value] : json.items()) {
        axes.emplace_back(name, value.is_string() ? value.get<std::string>() : value.dump());
    }
    return axes;
}

/// Each takes what it does not say itself, such as the device, from the whole.
std::vector<RerunResultPointer> workloadsOf(const WireJson& root) {
    WireJson shared;
    for (const char* key : {"checks_version", "device", "build_s", "build_method", "setup_s"}) {
        shared[key] = fieldOf(root, key);
    }
    return listOf(root, "workloads", [&](const WireJson& each) {
        WireJson own = shared;
        own.update(each.is_object() ? each : WireJson::object());
        return std::make_shared<const RerunResult>(RerunResult::parse(lineOf(own)));
    });
}

WireJson textOrNull(const std::string& text) {
    return text.empty() ? WireJson() : WireJson(text);
}

} // namespace

MachineFacts MachineFacts::parse(const std::string& json) {
    const WireJson root = parseLine(json);
    if (root.contains("stage")) {
        return {.problems = {{textOf(root, "problem"), textOf(root, "message")}}};
    }
    MachineFacts facts{textOf(root, "python"), textOf(root, "torch"), listOf(root, "devices", deviceOf),
                       listOf(root, "problems", remarkOf), textOf(root, "confinement")};
    const WireJson& tools = fieldOf(root, "tools");
    for (const auto& tool : tools.items()) {
        facts.tools[tool.key()] = textOf(tools, tool.key().c_str());
    }
    facts.refusesCounters = flagOf(root, "refuses_counters");
    return facts;
}

RerunResult RerunResult::parse(const std::string& json) {
    const WireJson root = parseLine(json);
    if (textOf(root, "stage").empty()) {
        return parse(harnessErrorJson("The result cannot be read."));
    }
    const WireJson& roofline = fieldOf(root, "roofline");
    const auto closenessOf = [](const WireJson& each) {
        return Closeness{numberOf(each, "tolerance"), flagOf(each, "passed")};
    };
    return {.json = json,
            .checksVersion = std::max(1, wholeOf(root, "checks_version")),
            .workload = textOf(root, "name"),
            .axes = axesOf(fieldOf(root, "axes")),
            .workloads = workloadsOf(root),
            .stage = textOf(root, "stage"),
            .message = textOf(root, "message"),
            .problem = textOf(root, "problem"),
            .line = wholeOf(root, "line"),
            .place = textOf(root, "place"),
            .device = textOf(root, "device"),
            .buildMethod = textOf(root, "build_method"),
            .buildError = textOf(root, "build_error"),
            .buildS = numberOf(root, "build_s"),
            .tolerance = numberOf(root, "tolerance"),
            .rule = textOf(root, "rule"),
            .ownShare = numberOf(root, "own_share"),
            .reference = sideOf(fieldOf(root, "reference"), numberOf(root, "reference_ms")),
            .kernel = sideOf(fieldOf(root, "kernel"), numberOf(root, "kernel_ms")),
            .speedup = speedupOf(fieldOf(root, "speedup")),
            .callSpeedup = speedupOf(fieldOf(root, "call_speedup")),
            .roofline = {numberOf(roofline, "bytes"), numberOf(roofline, "flops"),
                         numberOf(roofline, "bandwidth"), numberOf(roofline, "peak"),
                         numberOf(roofline, "floor_ms"), textOf(roofline, "bound")},
            .conditions = conditionsOf(fieldOf(root, "conditions")),
            .allclose = listOf(root, "allclose", closenessOf),
            .checks = listOf(root, "checks", checkOf),
            .findings = listOf(root, "findings", remarkOf),
            .notes = listOf(root, "notes", remarkOf)};
}

bool Remark::isMeans() const {
    return std::ranges::count(kMeansKeys, kind) > 0;
}

const Remark* RerunResult::refutingFinding() const {
    const auto found = std::ranges::find(findings, false, &Remark::isMeans);
    return found == findings.end() ? nullptr : &*found;
}

bool RerunResult::refutesCode() const {
    return std::ranges::any_of(
        findings, [](const Remark& each) { return !each.isMeans() && each.kind != "within_tolerance"; });
}

RerunOutcome RerunResult::outcome() const {
    if (!problem.empty() || isHarnessError()) {
        return RerunOutcome::Inconclusive;
    }
    // The first checks gave this stage also to a kernel that was only more exact than the reference.
    const bool isOnlyMoreExact =
        checksVersion == 1 && std::ranges::count(notes, "reference_less_exact", &Remark::kind) > 0;
    if (refutingFinding() != nullptr || (stage == "wrong_output" && !isOnlyMoreExact)) {
        return RerunOutcome::Refuted;
    }
    if (stage != "correct") {
        return RerunOutcome::Inconclusive;
    }
    return findings.empty() ? RerunOutcome::Confirmed : RerunOutcome::Qualified;
}

std::string harnessErrorJson(const std::string& message, const std::string& problem) {
    const WireJson none;
    const WireJson noSpeedup{{"value", none}, {"low", none}, {"high", none}, {"verdict", none}};
    return lineOf({{"outcome", keyOf(RerunOutcome::Inconclusive)},
                   {"checks_version", kChecksVersion},
                   {"stage", "harness_error"},
                   {"message", message},
                   {"problem", textOrNull(problem)},
                   {"device", none},
                   {"build_s", none},
                   {"reference_ms", none},
                   {"kernel_ms", none},
                   {"speedup", noSpeedup},
                   {"call_speedup", noSpeedup},
                   {"findings", WireJson::array()},
                   {"notes", WireJson::array()},
                   {"workloads", WireJson::array()}});
}

} // namespace ks
