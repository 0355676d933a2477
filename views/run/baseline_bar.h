#pragma once

#include "models/documents/run_document.h"

#include <QWidget>

class QComboBox;

namespace ks {

class ElidedLabel;

/// Picks the baseline and the level of a run that needs them, and is hidden for any other.
class BaselineBar : public QWidget {
    Q_OBJECT

public:
    explicit BaselineBar(RunDocument* document);

    static bool isNeededFor(const RunDocument& document);

    void setRecentBaselines(const QStringList& paths);
    /// For a narrow place. The note is still in the tooltip.
    void hideNote();
    void browse();
    void useBaseline(const QString& path);

private:
    void followDocument();
    void fillBaselines();
    void fillLevels(const RunInfo& info);

    RunDocument* document_;
    QComboBox* baselines_;
    QWidget* levelLabel_;
    QComboBox* levels_;
    ElidedLabel* note_;
    QStringList recent_;
};

} // namespace ks
