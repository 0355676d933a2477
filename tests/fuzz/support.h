#pragma once

#include "models/runs/model/run.h"
#include "tests/fuzz/target.h"

namespace ks::fuzz {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// An input's two parts, around its first line of "===".
std::pair<std::string_view, std::string_view> halvesOf(std::string_view input);

/// Ends the program unless `holds`.
void require(bool holds, const char* what);

/// Writes into a folder that is also the process's home for settings. Returns the path.
QString fileWith(const QString& name, std::string_view content);

/// Requires what holds for every run, and reads all of its text.
void checkRun(const Run& run);

} // namespace ks::fuzz
