#pragma once

#include "models/base/phrase.h"

#include <stdexcept>
#include <stop_token>

namespace ks {

/// A failure whose message is written for the user and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : Error(Phrase::verbatim(message)) {}
    /// For one that a reader may keep as a warning.
    explicit Error(const Phrase& message)
        : std::runtime_error(message.text().toStdString()), phrase_(message) {}
    QString message() const { return phrase_; }
    const Phrase& phrase() const { return phrase_; }

private:
    Phrase phrase_;
};

/// Unwinds work whose result nobody wants any more.
class Cancelled : public std::exception {};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace ks
