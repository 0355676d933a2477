#pragma once

class QMenuBar;

namespace ks {

/// Lists the keys of the menus as they stand now, and those that no menu shows. Returns at once.
void showShortcuts(QMenuBar* menus);

} // namespace ks
