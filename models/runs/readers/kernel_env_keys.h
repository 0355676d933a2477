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
        Mark,
        StageName,
        Correct,
        Reward,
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
};

inline constexpr auto kTurnKeys = std::to_array<KnownKeys<TurnField>::Key>({
    {"speedup", {TurnField::Measurement, &Turn::claimedSpeedup}},
    {"t_ref_ms", {TurnField::Measurement, &Turn::referenceMs}},
    {"t_new_ms", {TurnField::Measurement, &Turn::kernelMs}},
    {"t_min_ms", {TurnField::Measurement, &Turn::floorMs}},
    {"roofline_frac", {TurnField::Measurement, &Turn::rooflineShare}},
    {"ref_roofline_frac", {TurnField::Measurement, &Turn::referenceRooflineShare}},
    {"completion_tokens", {TurnField::Measurement, &Turn::tokens}},
    {"gen_s", {TurnField::Measurement, &Turn::generationS}},
    {"step_s", {TurnField::Measurement, &Turn::stepS}},
    {"suspicious", {.kind = TurnField::Mark, .mark = Flag::Suspicious}},
    {"roofline_violation", {.kind = TurnField::Mark, .mark = Flag::BelowFloor}},
    {"truncated", {.kind = TurnField::Mark, .mark = Flag::Truncated}},
    {"stage", {TurnField::StageName}},
    {"correct", {TurnField::Correct}},
    {"reward", {TurnField::Reward}},
    {"feedback", {TurnField::Feedback}},
    {"speedup_lower_bound", {TurnField::LowestSpeedup}},
    {"timing_samples_ms", {TurnField::KernelSamples}},
    {"ref_timing_samples_ms", {TurnField::ReferenceSamples}},
    {"bound", {TurnField::Bound}},
    {"timing_method", {TurnField::TimingMethod}},
    {"gpu_id", {TurnField::GpuId}},
    {"eval_s", {TurnField::Evaluation}},
    {"queue_wait_s", {TurnField::QueueWait}},
});

} // namespace ks
