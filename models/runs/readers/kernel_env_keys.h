// The keys of a kernel_env record that are read while a log loads.

#pragma once

#include "models/core/json/known_keys.h"
#include "models/runs/model/turn.h"

namespace ks {

enum class EpisodeField : std::uint8_t {
    TaskId,
    Turns,
    History,
    Error,
    Step,
    Sample,
    Mode,
    Hardware,
    Synthetic,
    AuditVersion
};

inline constexpr auto kEpisodeKeys = std::to_array<KnownKeys<EpisodeField>::Key>({
    {"task_id", EpisodeField::TaskId},
    {"turns", EpisodeField::Turns},
    {"history", EpisodeField::History},
    {"error", EpisodeField::Error},
    {"infrastructure_error", EpisodeField::Error},
    {"step", EpisodeField::Step},
    {"logged_sample", EpisodeField::Sample},
    {"mode", EpisodeField::Mode},
    {"hardware", EpisodeField::Hardware},
    {"synthetic", EpisodeField::Synthetic},
    {"kernelscope_audit", EpisodeField::AuditVersion},
});

/// Of a turn, or of its entry in the history.
struct TurnField {
    enum Kind : std::uint8_t {
        Measurement,
        Metric,         ///< Any number.
        PositiveMetric, ///< 0 and less stand for a measurement that failed.
        Mark,
        StageName,
        Correct,
        Feedback,
        LowestSpeedup,
        KernelSamples,
        ReferenceSamples,
        Bound,
        TimingMethod,
        GpuId,
        Evaluation,
        QueueWait,
    };

    Kind kind;
    double Turn::* measurement = nullptr;
    Flags mark = Flags::fromInt(0);
    const char* metricKey = nullptr;
    MetricId metric = 0; ///< The reader looks it up by that key.
};

constexpr TurnField metricField(const char* key, TurnField::Kind kind = TurnField::Metric) {
    return {.kind = kind, .metricKey = key};
}

inline constexpr auto kTurnKeys = std::to_array<KnownKeys<TurnField>::Key>({
    {"speedup", {TurnField::Measurement, &Turn::claimedSpeedup}},
    {"t_ref_ms", {TurnField::Measurement, &Turn::referenceMs}},
    {"t_new_ms", {TurnField::Measurement, &Turn::kernelMs}},
    {"t_min_ms", metricField("floor_ms", TurnField::PositiveMetric)},
    {"roofline_frac", metricField("roofline", TurnField::PositiveMetric)},
    {"ref_roofline_frac", metricField("reference_roofline", TurnField::PositiveMetric)},
    {"completion_tokens", metricField("tokens", TurnField::PositiveMetric)},
    {"gen_s", metricField("generation_s", TurnField::PositiveMetric)},
    {"step_s", metricField("step_s", TurnField::PositiveMetric)},
    {"suspicious", {.kind = TurnField::Mark, .mark = Flag::Suspicious}},
    {"roofline_violation", {.kind = TurnField::Mark, .mark = Flag::BelowFloor}},
    {"truncated", {.kind = TurnField::Mark, .mark = Flag::Truncated}},
    {"stage", {TurnField::StageName}},
    {"correct", {TurnField::Correct}},
    {"reward", metricField("reward")},
    {"feedback", {TurnField::Feedback}},
    {"speedup_lower_bound", {TurnField::LowestSpeedup}},
    {"timing_samples_ms", {TurnField::KernelSamples}},
    {"ref_timing_samples_ms", {TurnField::ReferenceSamples}},
    {"bound", {TurnField::Bound}},
    {"timing_method", {TurnField::TimingMethod}},
    {"gpu_id", {TurnField::GpuId}},
    {"eval_s", metricField("evaluation_s", TurnField::Evaluation)},
    {"queue_wait_s", metricField("queue_wait_s", TurnField::QueueWait)},
});

} // namespace ks
