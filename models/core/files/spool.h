#pragma once

#include <QString>

#include <memory>
#include <string>
#include <string_view>

class QFile;
class QTemporaryFile;

namespace ks {

/// A private copy of some text. It has no name on disk, so not even a killed process leaves it behind.
class Spool {
public:
    /// `origin` is the file that messages name.
    explicit Spool(QString origin);
    ~Spool();

    /// Throws Error if the temporary folder cannot take it.
    void append(std::string_view bytes);
    /// Safe from any thread once nothing more is appended.
    std::size_t read(std::int64_t offset, char* into, std::size_t size) const;
    std::int64_t size() const { return written_ + std::ssize(tail_); }

private:
    QString origin_;
    std::unique_ptr<QTemporaryFile> file_;
    std::int64_t written_ = 0;
    std::string tail_; ///< What is not in the file yet; all of a small text.
};

/// Reads without moving the file's position. Gives less than `size` only at the end. Throws Error, naming
/// `path`.
std::size_t readAt(const QFile& file, const QString& path, std::int64_t offset, char* into, std::size_t size);

} // namespace ks
