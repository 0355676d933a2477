#pragma once

class QWidget;

namespace ks {

/// The version, the licence terms and this machine's GPUs.
void showAboutDialog(QWidget* parent);

} // namespace ks
