#pragma once

#include "models/core/csv/layout.h"
#include "models/core/files/source.h"

#include <QStringList>

#include <vector>

namespace ks {

class Probe;

/// One path that the first records of a file have.
struct OutlineField {
    enum class Kind : std::uint8_t {
        Empty, ///< Null wherever it was seen.
        Boolean,
        Number,
        Name, ///< Short text of one line.
        Text,
        Names, ///< A list of those.
        Object,
        Members, ///< Objects that a star goes through.
    };

    std::string path;
    Kind kind = Kind::Empty;
    QString example;
    QStringList values;   ///< The first distinct ones, unless it is long text.
    bool isKeyed = false; ///< Its last star goes through an object, whose keys may say something.
};

/// What a mapping for a file can choose from.
struct FileOutline {
    std::shared_ptr<const Source> peek;
    std::vector<OutlineField> fields; ///< In the file's order.

    /// Throws Error or Cancelled.
    static FileOutline of(const QString& path, const std::stop_token& stop = {});

    /// Null if there is none.
    const OutlineField* find(std::string_view path) const;
};

/// Of a file that looks like a table with a header, whatever its columns.
std::optional<CsvLayout> findAnyTable(const Probe& probe);

} // namespace ks
