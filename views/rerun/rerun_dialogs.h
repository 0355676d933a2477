#pragma once

#include <QString>

#include <functional>

class QWidget;

/// These return at once, like those of views/common/dialogs.h.
namespace ks {

class RerunQueue;

void askForRerunSettings(QWidget* parent, RerunQueue* queue);
void askToExecute(QWidget* parent, const QString& runTitle, const std::function<void()>& onAgreed);

} // namespace ks
