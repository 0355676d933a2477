#pragma once

#include <functional>

class QWidget;

namespace ks {

class RerunQueue;
class Settings;

/// Returns at once. On OK it stores all that was chosen, and then calls `onStored`.
void askForSettings(QWidget* parent, Settings* settings, RerunQueue* queue,
                    const std::function<void()>& onStored);

} // namespace ks
