#pragma once

#include "models/runs/mapping/field_path.h"
#include "models/runs/mapping/mapping.h"

#include <bitset>

namespace ks {

using FieldSet = std::bitset<kFields.size()>;

/// One record, seen through a mapping that has no "episodes". Both must outlive it.
class MappedRecord {
public:
    MappedRecord(const Mapping& mapping, std::string_view bytes);

    const Mapping& mapping() const { return mapping_; }
    RecordFields& fields() { return fields_; }
    /// One where turns are not nested.
    std::size_t turnCount() const { return mapping_.has(Field::Turns) ? turns_.size() : 1; }
    /// Those that were asked for and are there, even as null.
    const FieldSet& fieldsSeen() const { return seen_; }

    /// The first of the field's paths that leads to anything but null or an empty string.
    JsonSpan ofTurn(Field field, std::size_t turn) {
        return mapping_.has(field) ? findOfTurn(field, turn) : JsonSpan();
    }
    /// The same, from the first turn that has it.
    JsonSpan ofEpisode(Field field) { return mapping_.has(field) ? findOfEpisode(field) : JsonSpan(); }
    /// All of the field's paths as one name. Empty unless the first of them leads to something.
    QString joined(Field field);

private:
    JsonSpan findOfTurn(Field field, std::size_t turn);
    JsonSpan findOfEpisode(Field field);

    const Mapping& mapping_;
    RecordFields fields_;
    std::vector<StarPlace> turns_;
    FieldSet seen_;
    std::map<Field, JsonSpan> ofLaterTurns_;
};

} // namespace ks
