#pragma once

#include <QStringList>

#include <optional>

namespace ks {

class BenchmarkBuilder;
class Probe;
class RunBuilder;

/// One kind of log. A new format is a file that defines one of these, and a line in models/logs/formats.h.
struct Format {
    const char* key;   ///< Its name in JSON.
    const char* title; ///< A proper name, so not translated.
    /// Null for a format that is only ever a folder.
    bool (*recognises)(const Probe& probe);
    /// The files to read if `folder` is one log in this format. May be null.
    std::optional<QStringList> (*claimFolder)(const QString& folder);
    /// A format has one of these two.
    void (*read)(const QStringList& files, RunBuilder& builder) = nullptr;
    void (*readBenchmark)(const QStringList& files, BenchmarkBuilder& builder) = nullptr;
    /// A folder with several logs in this format and no others is read as one.
    bool gathers = false;
};

} // namespace ks
