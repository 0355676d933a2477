#include "models/core/json/yaml.h"

#include "models/core/error.h"
#include "models/core/files/source.h"

#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>

namespace ks {
namespace {

/// Aliases can make a short file endless, so the values are counted.
nlohmann::ordered_json jsonOfYaml(const YAML::Node& node, int depth, int& valuesLeft) {
    constexpr int kDeepest = 32;
    if (depth > kDeepest || --valuesLeft < 0) {
        throw std::runtime_error("it is too large or too deep");
    }
    if (node.IsScalar()) {
        const bool isQuoted = node.Tag() == "!";
        // The ordered kind copies what it has parsed, which overflows the stack if that is deep.
        const auto number = nlohmann::json::parse(node.Scalar(), nullptr, false);
        if (bool flag = false;
            !isQuoted && node.Scalar().size() > 1 && YAML::convert<bool>::decode(node, flag)) {
            return flag;
        }
        return !isQuoted && number.is_number() ? nlohmann::ordered_json(number)
                                               : nlohmann::ordered_json(node.Scalar());
    }
    nlohmann::ordered_json json;
    for (const auto& each : node) {
        if (node.IsMap()) {
            json[each.first.Scalar()] = jsonOfYaml(each.second, depth + 1, valuesLeft);
        } else {
            json.push_back(jsonOfYaml(each, depth + 1, valuesLeft));
        }
    }
    return json.is_null() && node.IsMap() ? nlohmann::ordered_json::object() : json;
}

} // namespace

nlohmann::ordered_json readYamlFile(const QString& path) {
    const std::string text = QString::fromStdString(readTextFile(path))
                                 .replace("\r\n", "\n")
                                 .replace(u'\r', u'\n')
                                 .replace(QChar::Nbsp, u' ')
                                 .toStdString();
    try {
        int valuesLeft = 100'000;
        return jsonOfYaml(YAML::Load(text), 0, valuesLeft);
    } catch (const std::runtime_error& error) {
        throw Error(ks::BilingualText::tr("%1 is not YAML: %2").arg(path, QString::fromUtf8(error.what())));
    }
}

} // namespace ks
