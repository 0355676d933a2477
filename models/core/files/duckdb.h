#pragma once

#include "models/core/bilingual_text.h"
#include "models/core/error.h"

#include <functional>
#include <string_view>

/// Parquet is read and written by the DuckDB program, since Debian has no library for it. Its SQL is fixed
/// text: DuckDB would take a file's name for a pattern, so it is never given one of the user's.
namespace ks {

/// The key of the setting that names the program.
inline constexpr const char* kDuckDbSetting = "duckdb";

class DuckDbMissing : public Error {
public:
    using Error::Error;
};

/// From KERNELSCOPE_DUCKDB, the setting, PATH, or the build folder. Throws DuckDbMissing, saying how to get
/// it.
QString findDuckDb();

struct DuckDbJob {
    QString sql;
    QString folder;        ///< Where it runs. May be empty.
    QString input;         ///< The file that it sees as /dev/stdin. May be empty.
    BilingualText failure; ///< What to say if it fails, with %1 for the subject and %2 for the reason.
    QString subject;
    /// Returns false once it has enough.
    std::function<bool(std::string_view)> onOutput;
};

/// Throws Error or Cancelled.
void runDuckDb(const DuckDbJob& job, const std::stop_token& stop);

} // namespace ks
