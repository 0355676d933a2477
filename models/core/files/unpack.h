#pragma once

#include <QString>

#include <functional>
#include <string_view>

class QFile;

namespace ks {

/// Takes the next bytes, and the share of the file that they end at. Returns false once it has enough.
using ByteSink = std::function<bool(std::string_view bytes, double shareDone)>;

/// Sends a file's content to the sink. Returns false if the file breaks off before its end, and throws Error
/// if it is damaged.
using Unpacker = bool (*)(QFile& file, const ByteSink& sink);

bool copyPlainly(QFile& file, const ByteSink& sink);
/// For a file that starts with `start`; null unless it is compressed with gzip or zstd.
Unpacker unpackerFor(std::string_view start);

} // namespace ks
