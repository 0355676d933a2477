#include "models/runs/mapping/json_lines_copy.h"

#include "models/core/bilingual_text.h"
#include "models/core/csv/table.h"
#include "models/core/files/spool.h"
#include "models/core/json/json_repair.h"
#include "models/core/json/record_stream.h"
#include "models/core/limits.h"
#include "models/core/strings.h"
#include "models/runs/mapping/field_path.h"

#include <QLocale>

#include <set>

namespace ks {
namespace {

class JsonLinesWriter {
public:
    explicit JsonLinesWriter(const Source& original)
        : path_(original.path()),
          limit_(unpackedLimit(original.end())),
          spool_(std::make_shared<Spool>(path_)) {}

    /// `quotedKey` and `json` are JSON.
    void add(std::string_view quotedKey, std::string_view json) {
        line_.append(line_.empty() ? "{" : ", ").append(quotedKey).append(": ").append(json);
    }

    void endLine(std::int64_t original) {
        line_ += line_.empty() ? "{}" : "}";
        for (std::size_t at = line_.find('\n'); at != kNotFound; at = line_.find('\n', at)) {
            line_[at] = ' ';
        }
        spool_->append(line_ += '\n');
        line_.clear();
        jsonLines_.lines.push_back(original);
        if (spool_->size() > limit_) {
            throw Error(BilingualText::tr(
                            "The episodes of %1 would take more than %2, since the mapping gives each of "
                            "them a large part of the file.")
                            .arg(path_, QLocale().formattedDataSize(limit_, 0)));
        }
    }

    void warn(std::int64_t line, const BilingualText& message) {
        jsonLines_.warnings.push_back({line, message, path_});
    }

    JsonLinesCopy finish() {
        jsonLines_.source = std::make_shared<const Source>(path_, spool_);
        return std::move(jsonLines_);
    }

private:
    QString path_;
    std::int64_t limit_;
    std::shared_ptr<Spool> spool_;
    std::string line_;
    JsonLinesCopy jsonLines_;
};

/// The start of `path` that names one of the columns; empty if none does. The rest goes into the cell's JSON.
std::string_view columnPart(const QStringList& columns, std::string_view path) {
    while (!path.empty() && !columns.contains(CsvLayout::columnName(path))) {
        path = path.substr(0, contains(path, ".") ? path.rfind('.') : 0);
    }
    return path;
}

struct TableColumn {
    int index = 0;
    std::string quotedKey;
    bool isNumber = false;
};

std::vector<TableColumn> columnsOf(CsvTable& table, const Mapping& mapping) {
    constexpr std::array kNumbers{Field::Speedup, Field::KernelTime, Field::ReferenceTime, Field::Reward,
                                  Field::Tokens};
    std::vector<TableColumn> columns;
    std::set<int> mapped;
    for (const Field field : kFields) {
        for (const std::string& path : mapping[field]) {
            const std::string_view key = columnPart(table.columns(), path);
            const bool isNumber = key == path && std::ranges::count(kNumbers, field) > 0;
            const QStringList name{CsvLayout::columnName(key)};
            if (!key.empty() && std::ranges::count(columns, quoteJson(key), &TableColumn::quotedKey) == 0) {
                columns.push_back(
                    {isNumber ? table.numberColumn(name) : table.column(name), quoteJson(key), isNumber});
                mapped.insert(columns.back().index);
            }
        }
    }
    for (int index = 0; const QString& name : table.columns()) {
        if (!mapped.contains(index) && !name.isEmpty()) {
            columns.push_back({index, quoteJson(name.toStdString())});
        }
        ++index;
    }
    std::ranges::stable_sort(columns, {}, &TableColumn::index);
    return columns;
}

std::string cellAsJson(CsvTable& table, const TableColumn& column) {
    const std::string_view cell = table.text(column.index);
    if (const double number = column.isNumber ? table.numberIfAny(column.index) : kMissing; isKnown(number)) {
        return QByteArray::number(number, 'g', QLocale::FloatingPointShortest).toStdString();
    }
    if (cell.empty()) {
        return "null";
    }
    const bool isJson = (cell.starts_with('{') || cell.starts_with('[')) &&
                        !JsonSpan::first(cell).isTooDeep() && isValidJson(cell);
    return isJson ? std::string(cell) : quoteJson(cell);
}

int episodeStars(const Mapping& mapping) {
    return starsIn(mapping[Field::Episodes].front());
}

/// Under which a copy holds the part of a path that an episode's place settles.
std::string keyOf(std::string_view settled) {
    std::string key(settled);
    std::ranges::replace(key, '*', '#');
    return key;
}

/// Each with its quoted key.
std::map<std::string_view, std::string> settledPaths(const Mapping& mapping) {
    std::map<std::string_view, std::string> paths;
    for (const Field field : kFields) {
        for (const std::string& path : mapping[field]) {
            if (const std::string_view settled = upToStar(path, episodeStars(mapping));
                field != Field::RecogniseBy) {
                paths.emplace(settled, quoteJson(keyOf(settled)));
            }
        }
    }
    return paths;
}

void addSettled(JsonLinesWriter& writer, RecordFields& fields, std::string_view path, const std::string& key,
                RecordFields::Places places) {
    if (const int number = keyNumberOf(path); number > 0) {
        const StarPlace& place = places[static_cast<std::size_t>(number - 1)];
        writer.add(key, place.key.empty() ? std::to_string(place.index) : quoteJson(place.key));
    } else if (const JsonSpan value = fields.at(path, places); value.isWhole()) {
        writer.add(key, value.bytes());
    }
}

} // namespace

bool hasColumnFor(const QStringList& columns, const std::string& path) {
    return !columnPart(columns, path).empty();
}

CsvSignature signatureWith(Mapping::Paths paths) {
    return {[paths = std::move(paths)](const QStringList& columns) {
        return std::ranges::all_of(paths, std::bind_front(hasColumnFor, std::cref(columns)));
    }};
}

JsonLinesCopy copyTable(const Source& source, const CsvSignature& signature, const Mapping& mapping,
                        const CopyControl& control) {
    CsvTable table(source, signature, control.stop);
    const std::vector<TableColumn> columns = columnsOf(table, mapping);
    JsonLinesWriter writer(source);
    const auto copyRow = [&] {
        if (table.repeatsHeader()) {
            return;
        }
        for (const TableColumn& column : columns) {
            writer.add(column.quotedKey, cellAsJson(table, column));
        }
        writer.endLine(table.line());
        control.onProgress(table.shareRead());
    };
    table.forEachRow(copyRow, std::bind_front(&JsonLinesWriter::warn, &writer));
    return writer.finish();
}

JsonLinesCopy copyEpisodes(const Source& source, const Mapping& mapping, const CopyControl& control) {
    const std::string& episodes = mapping[Field::Episodes].front();
    const auto paths = settledPaths(mapping);
    JsonLinesWriter writer(source);
    const auto copyEpisodes = [&](const RawRecord& record) {
        if (record.value.isTooDeep()) {
            writer.warn(record.line, skipped(whyUnreadable(record.value.bytes())));
            return;
        }
        RecordFields fields(record.value);
        const char* const start = record.value.bytes().data();
        const char* counted = start;
        std::int64_t line = record.line;
        fields.forEach(episodes, [&](JsonSpan episode, RecordFields::Places places) {
            throwIfCancelled(control.stop);
            const char* const before = std::exchange(counted, episode.bytes().data());
            line += std::count(before, counted, '\n');
            if (episode.isWhole()) {
                for (const auto& [path, key] : paths) {
                    addSettled(writer, fields, path, key, places);
                }
                writer.endLine(line);
            }
            control.onProgress(shareOf(record.offset + (counted - start), source.end()));
            return true;
        });
        if (record.value.isWhole() && !fields.isSound()) {
            writer.warn(line, BilingualText::tr(
                                  "The JSON is damaged here; the rest of the enclosing value is skipped."));
        } else if (record.value.isWhole() && counted == start) {
            writer.warn(line,
                        skipped(BilingualText::tr("the record has no \"%1\".").arg(toQString(episodes))));
        }
    };
    for (const Warning& fault : forEachRecord(source, copyEpisodes, control.stop)) {
        writer.warn(fault.line, fault.message);
    }
    return writer.finish();
}

Mapping forJsonLinesCopy(Mapping mapping) {
    if (!mapping.has(Field::Episodes)) {
        return mapping;
    }
    const int stars = episodeStars(mapping);
    for (Mapping::Paths& paths : mapping.fields) {
        for (std::string& path : paths) {
            const std::string key = keyOf(upToStar(path, stars));
            path.replace(0, key.size(), key);
        }
    }
    mapping[Field::Episodes].clear();
    return mapping;
}

} // namespace ks
