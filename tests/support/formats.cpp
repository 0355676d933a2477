#include "tests/support/formats.h"

#include "models/core/files/duckdb.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace ks::test {

QByteArray gzipped(const QByteArray& content) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, static_cast<uLong>(content.size()))),
                      '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(content.data());
    stream.avail_in = static_cast<uInt>(content.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.chop(stream.avail_out);
    deflateEnd(&stream);
    return packed;
}

QByteArray zstdPacked(const QByteArray& content) {
    const auto size = static_cast<std::size_t>(content.size());
    std::string packed(ZSTD_compressBound(size), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), content.data(), size, 1));
    return QByteArray::fromStdString(packed);
}

bool hasDuckDb() {
    return errorOf(findDuckDb).isEmpty();
}

QString askDuckDb(const Folder& folder, const QString& query) {
    std::string answer;
    runDuckDb({.sql = "COPY (" + query + ") TO '/dev/stdout' (FORMAT csv, HEADER false, USE_TMP_FILE false)",
               .folder = folder.path(),
               .onOutput =
                   [&](std::string_view bytes) {
                       answer += bytes;
                       return true;
                   }},
              {});
    return QString::fromStdString(answer).trimmed();
}

QByteArray kernelZero(int index, const QByteArray& speedup, const QByteArray& ops) {
    const QByteArray number = QByteArray::number(index);
    return json(
        "{'index': " + number + ", 'module': 'm = " + number + "', 'ops': " + ops +
        ", 'response': {'reasoning': ' why " + number + "\\n', 'answer': '```python\\nk = " + number +
        "\\n```\\n'}, 'result': {'formated': true, 'compiled': true, 'passed': true, 'msg': {'speedup': " +
        speedup + "}}}\n");
}

QByteArray sftRow(int index) {
    const QByteArray number = QByteArray::number(index);
    return json("{'index': " + number + ", 'instruction': 'do " + number + "', 'output': '<think>why " +
                number + "</think>\\n```python\\nk = " + number + "\\n```'}");
}

} // namespace ks::test
