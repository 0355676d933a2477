#pragma once

#include "app/commands/json_output.h"
#include "models/benchmarks/model/measurement.h"

namespace ks {

/// A number where that loses nothing of how it was written.
inline Json sizeJson(const Case& own) {
    if (!own.isXPlainNumber()) {
        return jsonText(own.x);
    }
    return own.x.contains(u'.') ? Json(own.xNumber) : jsonWhole(own.xNumber);
}

/// The start of every JSON object that is about a case.
inline Json caseJson(const Case& own, const Metric& metric) {
    return {{"name", jsonText(own.name)},      {"provider", jsonText(own.provider)},
            {"mode", jsonText(own.mode)},      {"axes", jsonText(own.axes)},
            {"x_name", jsonText(own.xName)},   {"x", sizeJson(own)},
            {"config", jsonText(own.config)},  {"gpu", jsonText(own.device)},
            {"metric", jsonText(metric.name)}, {"unit", jsonText(metric.unit)}};
}

inline Json betterJson(Better better) {
    const std::array<Json, 3> names{"lower", "higher", nullptr};
    return names.at(static_cast<std::size_t>(better));
}

} // namespace ks
