#pragma once

#include <QString>

#include <functional>

class QComboBox;
class QWidget;

/// These return at once, like those of views/common/dialogs.h.
namespace ks {

class RerunQueue;
struct RerunSettings;
struct Target;

/// Its data are the names of the modes.
QComboBox* referenceModeBox(const RerunSettings& settings);
QString executionWarning(const QString& source, const Target& target);

void askForRerunSettings(QWidget* parent, RerunQueue* queue);
void askToExecute(QWidget* parent, const QString& runTitle, const Target& target,
                  const std::function<void()>& onAgreed);

} // namespace ks
