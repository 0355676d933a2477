#pragma once

#include "models/base/provenance.h"

#include <functional>

class QAction;
class QMenu;
class QToolButton;
class QWidget;

namespace ks {

class ChartWidget;
class DocumentView;
class Exporter;
struct Report;
struct ReportOptions;

/// Asked at the moment of an export.
using ProvenanceSource = std::function<Provenance()>;

/// Each of these two also becomes the context menu of its widget, which owns it.
QMenu* chartExportMenu(ChartWidget* chart, Exporter* exporter, const ProvenanceSource& provenance);
/// The table's title is the view's accessible name.
QMenu* tableExportMenu(DocumentView* view, Exporter* exporter, const ProvenanceSource& provenance);

QToolButton* exportButton(QMenu* menu);

/// `make` runs in a worker, so it must own what it reads.
void exportReport(Exporter* exporter, const QString& name, std::function<Report(ReportOptions)> make);

} // namespace ks
