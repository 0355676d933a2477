#pragma once

#include <QString>

#include <string>

namespace ks {

/// A solution on disk, in the form that the runner takes.
struct SolutionFiles {
    std::string text;   ///< One Python file, or several files under headings.
    QString definition; ///< The one that a solution's JSON names.

    /// From such JSON; from a source file, with those beside it that it names; or from a folder. Throws
    /// Error.
    static SolutionFiles read(const QString& path);
};

} // namespace ks
