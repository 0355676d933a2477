#include "models/core/json/json_repair.h"

#include "models/core/numbers.h"
#include "models/core/strings.h"

#include <QChar>

#include <nlohmann/json.hpp>
#include <simdjson.h>

#include <charconv>

namespace ks {
namespace {

constexpr std::size_t kEscapeSize = 6;

/// The code unit of the \uXXXX that starts `text`; else 0.
char32_t escapedUnit(std::string_view text) {
    unsigned unit = 0;
    if (text.size() >= kEscapeSize && text.starts_with("\\u")) {
        const std::string_view digits = text.substr(2, 4);
        std::from_chars(digits.begin(), digits.end(), unit, 16);
    }
    return unit;
}

bool isTrailingComma(std::string_view fromComma) {
    const std::size_t next = fromComma.find_first_not_of(" \t\r\n", 1);
    return next != kNotFound && (fromComma[next] == '}' || fromComma[next] == ']');
}

bool isNonFinite(std::string_view word) {
    if (word == "NaN" || word == "Infinity" || word == "-Infinity") {
        return true;
    }
    double value = 0;
    const auto [stop, error] = std::from_chars(word.begin(), word.end(), value);
    return error == std::errc::result_out_of_range && stop == word.end();
}

/// Python writes half of a surrogate pair as it stands, and no UTF-8 can hold that.
void replaceLoneSurrogates(std::string& json) {
    for (std::size_t at = json.find("\\u"); at != kNotFound; at = json.find("\\u", at + 2)) {
        const std::string_view rest = std::string_view(json).substr(at);
        const char32_t unit = escapedUnit(rest);
        if (!QChar::isSurrogate(unit) || (at - json.find_last_not_of('\\', at)) % 2 == 0) {
            continue;
        }
        if (QChar::isHighSurrogate(unit) && QChar::isLowSurrogate(escapedUnit(rest.substr(kEscapeSize)))) {
            at += kEscapeSize;
        } else {
            json.replace(at, kEscapeSize, "\\ufffd");
        }
    }
}

} // namespace

std::string repairJson(std::string_view json) {
    std::string out;
    out.reserve(json.size());
    bool inString = false;
    for (std::size_t at = 0; at < json.size();) {
        const char c = json[at];
        if (inString && c == '\\') {
            out += json.substr(at, 2);
            at += 2;
        } else if (!inString && (c == '-' || isWordByte(c))) {
            const std::string_view word = json.substr(at, json.find_first_of(",]}\" \t\r\n", at) - at);
            out += isNonFinite(word) ? "null" : word;
            at += word.size();
        } else if (!inString && c == ',' && isTrailingComma(json.substr(at))) {
            ++at;
        } else if (inString && c > '\0' && c < ' ' && c != '\n') {
            out += QString::asprintf("\\u%04x", c).toStdString();
            ++at;
        } else {
            inString = inString != (c == '"');
            out += c;
            ++at;
        }
    }
    replaceLoneSurrogates(out);
    return validUtf8(out);
}

bool isValidJson(std::string_view json) {
    // nlohmann/json takes a NUL for the end of its input.
    return json.find('\0') == kNotFound &&
           (nlohmann::json::accept(json) || nlohmann::json::accept(repairJson(json)));
}

std::optional<std::string> decodeJsonString(std::string_view quoted) {
    // Unescaping needs no more of a parser than its choice of instructions.
    static const simdjson::ondemand::parser parser = [] {
        simdjson::ondemand::parser made;
        if (made.allocate(0) != simdjson::SUCCESS) {
            throw std::bad_alloc();
        }
        return made;
    }();
    std::string escaped;
    escaped.reserve(quoted.size() + simdjson::SIMDJSON_PADDING);
    replaceLoneSurrogates(escaped.assign(quoted));
    std::string unescaped(escaped.capacity(), '\0');
    auto* into = reinterpret_cast<std::uint8_t*>(unescaped.data());
    std::string_view text;
    if (parser.unescape(reinterpret_cast<const std::uint8_t*>(escaped.data()) + 1, into).get(text) !=
        simdjson::SUCCESS) {
        return std::nullopt;
    }
    return validUtf8(text);
}

std::string quoteJson(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace ks
