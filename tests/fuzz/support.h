#pragma once

#include "models/core/error.h"
#include "models/dashboard/dashboard.h"
#include "models/runs/model/run.h"
#include "tests/fuzz/target.h"

#include <optional>

namespace ks::fuzz {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// An input's two parts, around its first line of "===".
std::pair<std::string_view, std::string_view> halvesOf(std::string_view input);

/// Ends the program unless `holds`.
void require(bool holds, const char* what);

/// What `read` gives, or nothing if it refuses with a message.
template <typename Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        require(!error.message().isEmpty(), "a refusal has a message");
        return std::nullopt;
    }
}

/// Removes the files that were written, and the process's settings, cache and store. Returns their folder.
QString emptyHome();

/// Writes into that folder, and returns the path. Empty if no file can have that name.
QString fileWith(const QString& name, std::string_view content);

/// Requires what holds for every run, and reads all of its text.
void checkRun(const Run& run);

/// Requires that a file or folder is a run or a benchmark log, or is refused with a message. One of an
/// unknown format gets a proposal.
void checkLog(const QString& path);

/// Lays all of it out, and returns the HTML.
QString checkPage(const Dashboard& page);

} // namespace ks::fuzz
