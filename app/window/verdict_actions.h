#pragma once

#include <QList>

class QAction;
class QWidget;

namespace ks {

class Exporter;
class Workspace;

/// Import Verdicts and Export Verdicts. From then on, `window` also reports a verdict that was not stored.
QList<QAction*> makeVerdictActions(QWidget* window, Workspace* workspace, Exporter* exporter);

} // namespace ks
