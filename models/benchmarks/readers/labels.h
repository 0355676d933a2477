#pragma once

#include "models/core/json/json_span.h"

#include <QStringList>

namespace ks {

/// A short name for each path: what is left without the folders that all share, and without a file name
/// that says nothing.
QStringList distinctNames(const QStringList& paths);

/// "a=1, b.c=2" in the order of the keys, so that equal settings read the same. Leaves out `omitted` keys.
QString settingsText(JsonSpan object, const QStringList& omitted = {});

} // namespace ks
