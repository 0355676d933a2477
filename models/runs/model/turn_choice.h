#pragma once

#include "models/runs/model/annotated_run.h"

namespace ks {

/// One turn of one episode; no episode where there is none to show.
struct TurnChoice {
    AnnotatedRunPointer run;
    const Episode* episode = nullptr;
    int turn = kNone;

    bool operator==(const TurnChoice&) const = default;
};

} // namespace ks
