#pragma once

#include "tests/support/window/window_driver.h"

namespace ks::test {

/// `top` is the window, or the dialog that is open.
using Visit = std::function<void(const QString& stop, QWidget& top)>;

/// Writes a log of each kind, some of them damaged, for takeTour.
void writeTourLogs(const Folder& folder);
/// Shows every page of every kind of tab, the re-run panel with a result, and every dialog of our own.
void takeTour(WindowDriver& user, const Folder& folder, const Visit& visit);

} // namespace ks::test
