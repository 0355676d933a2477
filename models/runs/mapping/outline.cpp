#include "models/runs/mapping/outline.h"

#include "models/core/bilingual_text.h"
#include "models/core/csv/records.h"
#include "models/core/csv/spreadsheet_number.h"
#include "models/core/error.h"
#include "models/core/json/probe.h"
#include "models/core/json/record_stream.h"
#include "models/core/limits.h"
#include "models/core/strings.h"
#include "models/runs/mapping/json_lines_copy.h"

#include <map>
#include <set>

namespace ks {
namespace {

using Kind = OutlineField::Kind;

constexpr std::size_t kLongestName = 120;

Kind kindOf(JsonSpan scalar) {
    if (!scalar.isSet() || scalar.bytes() == "NaN" || scalar.unquoted().empty()) {
        return Kind::Empty;
    }
    if (scalar.bytes().size() > kLongestName || contains(scalar.bytes(), "\\n")) {
        return Kind::Text;
    }
    if (isKnown(scalar.number()) || isKnown(SpreadsheetNumber::of(scalar.unquoted()).withComma)) {
        return Kind::Number;
    }
    return scalar.boolean().has_value() ? Kind::Boolean : Kind::Name;
}

std::set<std::string> keysOf(JsonSpan object) {
    std::set<std::string> keys;
    for (JsonMember& member : object.children().members) {
        keys.insert(std::move(member.key));
    }
    return keys;
}

/// Whether an object's keys name tasks or the like, and not fields.
bool isKeyedList(const std::vector<JsonMember>& members) {
    const auto isContainer = [](const JsonMember& each) {
        return each.value.isObject() || each.value.isArray() || !each.value.isWhole();
    };
    if (members.empty() || !std::ranges::all_of(members, isContainer)) {
        return false;
    }
    if (std::ranges::all_of(members,
                            [](const JsonMember& each) { return std::ranges::any_of(each.key, isDigit); })) {
        return true;
    }
    // Two alike are as often a reference and a kernel.
    if (members.size() < 3) {
        return false;
    }
    const auto recordOf = [](const JsonMember& each) {
        return each.value.isArray() ? each.value.at(0) : each.value;
    };
    const std::set<std::string> first = keysOf(recordOf(members.front()));
    return std::ranges::all_of(std::span(members).first(3), [&](const JsonMember& each) {
        const auto shared = std::ranges::count_if(
            keysOf(recordOf(each)), [&](const std::string& key) { return first.contains(key); });
        return recordOf(each).isObject() && 2 * shared >= std::ssize(first) && shared > 0;
    });
}

class Outliner {
public:
    void add(JsonSpan value, const std::string& path, int depth) {
        constexpr int kDeepest = 8;
        constexpr std::size_t kMostMembers = 2'000;
        if (!value.isObject() && !value.isArray()) {
            if (value.isWhole()) {
                note(path, kindOf(value), value);
            }
            return;
        }
        const std::vector<JsonMember> members = value.children().members;
        const bool isKeyed = value.isObject() && isKeyedList(members);
        const bool holdsObjects =
            !members.empty() && (members.front().value.isObject() || members.front().value.isArray());
        const std::string prefix = path.empty() ? path : path + '.';
        if (isKeyed || (value.isArray() && holdsObjects)) {
            if (OutlineField* field = note(prefix + '*', Kind::Members, {})) {
                field->isKeyed = isKeyed;
            }
        } else if (!path.empty()) {
            const bool holdsNames = !members.empty() && kindOf(members.front().value) == Kind::Name;
            const Kind ofList = holdsNames ? Kind::Names : Kind::Empty;
            note(path, value.isObject() ? Kind::Object : ofList, value);
        }
        for (const JsonMember& member :
             std::span(members).first(depth < kDeepest ? std::min(members.size(), kMostMembers) : 0)) {
            const bool isStar = isKeyed || value.isArray();
            if (isStar || member.key.size() <= kLongestName) {
                add(member.value, prefix + (isStar ? "*" : member.key), depth + 1);
            }
        }
    }

    std::vector<OutlineField> take() { return std::move(fields_); }

private:
    OutlineField* note(const std::string& path, Kind kind, JsonSpan value) {
        constexpr std::size_t kMostFields = 400;
        constexpr qsizetype kMostValues = 30;
        if (!places_.contains(path) && fields_.size() < kMostFields) {
            places_[path] = fields_.size();
            fields_.push_back({path});
        }
        const auto place = places_.find(path);
        if (place == places_.end()) {
            return nullptr;
        }
        OutlineField& field = fields_[place->second];
        field.kind = std::max(field.kind, kind);
        if (kind != Kind::Empty && field.example.isEmpty()) {
            field.example =
                toQString(value.unquoted().substr(0, kLongestName)).replace("\\n", " ").simplified();
        }
        if (kind != Kind::Empty && kind <= Kind::Name && field.values.size() < kMostValues) {
            if (const QString text = value.qtext().trimmed();
                !field.values.contains(text, Qt::CaseInsensitive)) {
                field.values << text;
            }
        }
        return &field;
    }

    std::map<std::string, std::size_t> places_;
    std::vector<OutlineField> fields_;
};

/// Whether the peek holds a few whole records.
bool showsEnough(const Source& peek, const std::stop_token& stop) {
    constexpr int kEnoughRecords = 3;
    int whole = 0;
    const auto count = [&](const RawRecord& record) {
        if (record.value.isWhole()) {
            ++whole;
            return;
        }
        // One document holds many episodes, of which some are whole.
        for (JsonSpan cut = record.value; !cut.isWhole() && !cut.isTooDeep() && whole < kEnoughRecords;) {
            const std::vector<JsonMember> members = cut.children().members;
            if (members.empty()) {
                break;
            }
            whole += (cut.isArray() || isKeyedList(members)) && members.front().value.isObject()
                         ? static_cast<int>(members.size()) - 1
                         : 0;
            cut = members.back().value;
        }
    };
    forEachRecord(peek, count, stop);
    return whole >= kEnoughRecords;
}

} // namespace

std::optional<CsvLayout> findAnyTable(const Probe& probe) {
    constexpr qsizetype kLongestHeading = 64;
    if (probe.startsAsJson()) {
        return std::nullopt;
    }
    // A title above the header may have a comma too.
    for (const qsizetype least : {3, 2}) {
        const auto isHeader = [least](const QStringList& columns) {
            return columns.size() >= least && std::ranges::none_of(columns, [](const QString& name) {
                       return name.size() > kLongestHeading || name.contains(u'"') || name.contains(u'{') ||
                              isKnown(parseNumber(name.toStdString()));
                   });
        };
        if (auto layout = CsvLayout::find(probe.text(), {isHeader})) {
            CsvRecords records(probe.text(), layout->delimiter);
            while (records.next() && records.line() <= layout->headerLine) {
            }
            const bool fits = std::ssize(records.cells()) >= layout->columns.size() || !probe.sawWholeFile();
            return records.line() > layout->headerLine && fits ? layout : std::nullopt;
        }
    }
    return std::nullopt;
}

FileOutline FileOutline::of(const QString& path, const std::stop_token& stop) {
    constexpr std::int64_t kFirstPeekBytes = 4 << 20;
    constexpr std::int64_t kGrowth = 16;
    for (std::int64_t limit = kFirstPeekBytes;; limit *= kGrowth) {
        const auto peek = Source::peek(path, limit, stop);
        std::shared_ptr<const Source> records = peek;
        if (const auto table = findAnyTable(Probe(*peek, kFirstPeekBytes))) {
            const auto isHeader = [&](const QStringList& columns) { return columns == table->columns; };
            records = copyTable(*peek, {isHeader}, {}, {stop}).source;
        }
        if (peek->isPartial() && limit < kMaxRecordBytes &&
            (records->end() == 0 || !showsEnough(*records, stop))) {
            continue;
        }
        Outliner outliner;
        if (records->end() > 0) {
            forEachRecord(
                *records,
                [&](const RawRecord& each) {
                    if (each.value.isObject()) {
                        outliner.add(each.value, {}, 0);
                    }
                },
                stop);
        }
        FileOutline outline{peek, outliner.take()};
        if (outline.fields.empty()) {
            throw Error(BilingualText::tr("%1 holds no record with fields.").arg(path));
        }
        return outline;
    }
}

const OutlineField* FileOutline::find(std::string_view path) const {
    const auto found = std::ranges::find(fields, path, &OutlineField::path);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace ks
