#pragma once

#include "models/documents/batch_job.h"
#include "models/documents/run_document.h"

#include <QPointer>
#include <QTemporaryDir>

class QAction;
class QWidget;

namespace ks {

class Exporter;
class RerunQueue;
class Workspace;

/// The window's actions that start an audit or a baseline, steer it, and use what came of it.
class BatchDesk : public QObject {
    Q_OBJECT

public:
    BatchDesk(QWidget* window, Workspace* workspace, Exporter* exporter, RerunQueue* queue, QObject* parent);

    BatchJob* job() { return &job_; }
    /// The run in the current tab, or null.
    void setRun(RunDocument* run);

    QAction* auditAction() const { return audit_; }
    QAction* rulesAction() const { return rules_; }
    QAction* baselineAction() const { return baseline_; }
    QAction* importAction() const { return import_; }
    /// Each is enabled only while it applies.
    QList<QAction*> steeringActions() const {
        return {pause_, resume_, cancel_, compare_, export_, useBaseline_};
    }

Q_SIGNALS:
    void started();
    void rulesChanged();
    void trusted(const QString& runPath);
    /// The receiver owns both.
    void comparisonMade(ks::RunDocument* logged, ks::RunDocument* measured);
    void baselineMeasured(const QString& path);

private:
    void createActions();
    void enableActions();
    void editRules();
    void startAudit();
    void startBaseline();
    void compare();
    void exportLog();
    void importLog();
    void useBaseline();

    QWidget* window_;
    Workspace* workspace_;
    Exporter* exporter_;
    RerunQueue* queue_;
    QPointer<RunDocument> run_;
    LoadOptions optionsOfAudit_;
    /// Holds the measured side of each comparison.
    std::shared_ptr<QTemporaryDir> scratch_;
    int comparisons_ = 0;
    BatchJob job_{this};
    LatestJob comparing_{this};
    LatestJob importing_{this};
    LatestJob readingRules_{this};
    LatestJob storingRules_{this};
    QAction* rules_ = nullptr;
    QAction* audit_ = nullptr;
    QAction* baseline_ = nullptr;
    QAction* import_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* resume_ = nullptr;
    QAction* cancel_ = nullptr;
    QAction* compare_ = nullptr;
    QAction* export_ = nullptr;
    QAction* useBaseline_ = nullptr;
};

} // namespace ks
