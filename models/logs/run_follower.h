#pragma once

#include "models/logs/open_log.h"

#include <map>

namespace ks {

/// Loads a run, and then tells what becomes of its files. It polls, since a watcher misses writes from
/// other hosts. One thread uses it at a time.
class RunFollower {
public:
    struct News {
        RunPointer grown;        ///< Set if lines were added.
        bool isReplaced = false; ///< Only a new load can show it.
        QString deletedPath;
        bool waitsForLine = false; ///< A file ends in the middle of one.
    };

    explicit RunFollower(QString path);
    ~RunFollower();

    const QString& path() const { return location_.path; }

    /// Call it once. Throws Error or Cancelled; after an Error, look() tells when it is worth another try.
    RunPointer load(const OpenedLog& opened, const LoadOptions& options, const LoadControl& control);
    /// Reads only new bytes. After it has been cancelled, it is of no more use.
    News look(const std::stop_token& stop);

private:
    /// Returns false if anything but growth has happened.
    bool readNewLines(const QStringList& files, News& news);

    RunFiles location_;
    std::map<QString, FileStamp> stamps_; ///< From before they were read.
    std::unique_ptr<RunBuilder> builder_; ///< Null unless the load succeeded.
    bool isOutOfDate_ = false;
};

} // namespace ks
