#pragma once

#include "models/core/csv/layout.h"
#include "models/runs/mapping/mapping.h"
#include "models/runs/model/run.h"

/// A table, or episodes that are nested in a larger record, are first copied to JSON lines. Their text can
/// then be fetched one episode at a time, like that of any other log.
namespace ks {

struct JsonLinesCopy {
    std::shared_ptr<const Source> source;
    std::vector<std::int64_t> lines; ///< In the original, for each of its own.
    std::vector<Warning> warnings;

    std::int64_t originalLine(std::int64_t own) const { return lines.at(static_cast<std::size_t>(own - 1)); }
};

struct CopyControl {
    std::stop_token stop;
    std::function<void(double)> onProgress = [](double) {};
};

/// Of tables that have a column for each of `paths`, in any letter case.
CsvSignature signatureWith(Mapping::Paths paths);
bool hasColumnFor(const QStringList& columns, const std::string& path);

/// An object for each row, in which the mapping's paths lead to its columns. Both throw Error or Cancelled.
JsonLinesCopy copyTable(const Source& source, const CsvSignature& signature, const Mapping& mapping,
                        const CopyControl& control);
/// An object for each of the mapping's "episodes", to be read by forJsonLinesCopy(mapping).
JsonLinesCopy copyEpisodes(const Source& source, const Mapping& mapping, const CopyControl& control);
Mapping forJsonLinesCopy(Mapping mapping);

} // namespace ks
