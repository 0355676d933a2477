#pragma once

#include <QString>

#include <nlohmann/json_fwd.hpp>

namespace ks {

/// A YAML file as JSON, with its keys in order. Throws Error.
nlohmann::ordered_json readYamlFile(const QString& path);

} // namespace ks
