#pragma once

#include "models/core/error.h"

namespace ks {

enum ExitStatus : std::uint8_t { ExitDone = 0, ExitUnusableInput = 1, ExitWrongCall = 2, ExitRegressed = 3 };

/// What a subcommand prints, and how it then exits.
struct Answer {
    Answer(std::string printed = {}, ExitStatus exit = ExitDone) : text(std::move(printed)), status(exit) {}

    std::string text;
    ExitStatus status;
};

/// The call itself is at fault, not the input.
class WrongCall : public Error {
public:
    using Error::Error;
};

} // namespace ks
