#pragma once

#include <nlohmann/json.hpp>

#include <limits>

/// Reading and writing the protocol's JSON. A field that is absent or of another type reads as missing.
namespace ks {

using WireJson = nlohmann::ordered_json;

inline std::string lineOf(const WireJson& json) {
    return json.dump(-1, ' ', false, WireJson::error_handler_t::replace) + '\n';
}

/// Not an object if the line is none. Depth is limited, since copying a deep value overflows the stack.
inline WireJson parseLine(std::string_view line) {
    constexpr int kDeepest = 16;
    return WireJson::parse(
        line, [](int depth, WireJson::parse_event_t, WireJson&) { return depth <= kDeepest; }, false);
}

inline const WireJson& fieldOf(const WireJson& object, const char* key) {
    static const WireJson none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

inline std::string textOf(const WireJson& object, const char* key) {
    const WireJson& field = fieldOf(object, key);
    return field.is_string() ? field.get<std::string>() : std::string();
}

inline double numberOf(const WireJson& object, const char* key) {
    const WireJson& field = fieldOf(object, key);
    return field.is_number() ? field.get<double>() : std::numeric_limits<double>::quiet_NaN();
}

/// 0 if missing.
inline int wholeOf(const WireJson& object, const char* key) {
    const double number = numberOf(object, key);
    return number > 0 && number <= std::numeric_limits<int>::max() ? static_cast<int>(number) : 0;
}

inline bool flagOf(const WireJson& object, const char* key) {
    return fieldOf(object, key) == true;
}

} // namespace ks
