#pragma once

#include "models/readers/csv/layout.h"
#include "models/readers/mapping/mapping.h"
#include "models/run/run.h"

/// A table, or episodes that are nested in a larger record, are first copied to JSON lines. Their text can
/// then be fetched one episode at a time, like that of any other log.
namespace ks {

struct Transcript {
    std::shared_ptr<const Source> source;
    std::vector<std::int64_t> lines; ///< In the original, for each of its own.
    std::vector<Warning> warnings;

    std::int64_t originalLine(std::int64_t own) const { return lines.at(static_cast<std::size_t>(own - 1)); }
};

struct TranscriptControl {
    std::stop_token stop;
    std::function<void(double)> onProgress = [](double) {};
};

/// Of tables that have a column for each of `paths`, in any letter case.
CsvSignature signatureWith(Mapping::Paths paths);
bool hasColumnFor(const QStringList& columns, const std::string& path);

/// An object for each row, in which the mapping's paths lead to its columns. Both throw Error or Cancelled.
Transcript transcribeTable(const Source& source, const CsvSignature& signature, const Mapping& mapping,
                           const TranscriptControl& control);
/// An object for each of the mapping's "episodes", to be read by forTranscript(mapping).
Transcript transcribeEpisodes(const Source& source, const Mapping& mapping, const TranscriptControl& control);
Mapping forTranscript(Mapping mapping);

} // namespace ks
