#pragma once

#include "app/window/tab_opener.h"

namespace ks {

/// What the settings keep of a tab. Empty for one that cannot be opened again.
QJsonObject recordOf(const Tab& tab);
/// Null for a record that makes no sense.
Tab* reopen(const QJsonObject& record, TabOpener& opener);
/// The paths of each of its logs.
std::vector<QStringList> sourcesOf(const QJsonObject& record);

} // namespace ks
