#pragma once

#include "models/core/bilingual_text.h"

#include <stdexcept>
#include <stop_token>

namespace ks {

/// A failure whose message is written for the user and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : Error(BilingualText::verbatim(message)) {}
    /// For one that a reader may keep as a warning.
    explicit Error(const BilingualText& message)
        : std::runtime_error(message.text().toStdString()), bilingual_(message) {}
    QString message() const { return bilingual_; }
    const BilingualText& bilingual() const { return bilingual_; }

private:
    BilingualText bilingual_;
};

/// Unwinds work whose result nobody wants any more.
class Cancelled : public std::exception {};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace ks
