#pragma once

#include "models/runs/mapping/mapped_record.h"
#include "models/runs/readers/draft_batch.h"

namespace ks {

/// A RecordParser's work for a mapped record.
std::optional<EpisodeDraft> draftOfMapped(MappedRecord& record, BilingualTexts& notes);

} // namespace ks
