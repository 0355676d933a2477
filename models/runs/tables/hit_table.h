#pragma once

#include "models/runs/review/search.h"
#include "models/table/table.h"

namespace ks {

struct HitTable : Table {
    AnnotatedRunPointer run;
    std::shared_ptr<const std::vector<SearchHit>> hits;
};

std::shared_ptr<const HitTable> makeHitTable(const AnnotatedRunPointer& run, std::vector<SearchHit> hits);

} // namespace ks
