#pragma once

#include "models/readers/draft_batch.h"
#include "models/readers/mapping/mapped_record.h"

namespace ks {

/// A RecordParser's work for a mapped record.
std::optional<EpisodeDraft> draftOfMapped(MappedRecord& record, Phrases& notes);

} // namespace ks
