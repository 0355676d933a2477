#pragma once

#include "models/documents/kernel_pair.h"
#include "models/documents/latest_job.h"
#include "models/runs/analysis/comparison.h"

#include <QWidget>

class QPushButton;
class QSplitter;
class QStackedLayout;

namespace ks {

class CodeView;
class DiffTools;
class ElidedLabel;
class Exporter;
class Notice;
class ProfileView;
class TurnPicker;
class Workspace;

/// One task of a comparison: A's kernel beside B's, and the feedback on each.
class KernelsPage : public QWidget {
    Q_OBJECT

public:
    KernelsPage(Workspace* workspace, Exporter* exporter);

    void showTask(std::shared_ptr<const RunComparison> comparison, const PairedTask* task);
    void showNothing(const QString& reason);
    /// Null while nothing is shown.
    const PairedTask* task() const { return task_; }
    /// Of the side that was last picked from; B at first.
    TurnChoice choice() const;

    QList<QAction*> editActions() const { return findActions_; }
    QList<QAction*> viewActions() const;

Q_SIGNALS:
    void taskStepRequested(int direction);
    void choiceChanged();

private:
    QWidget* createHeader();
    void addFeedback();
    void fetch();
    void showProfiles();
    void showPair(const KernelPair& pair);
    CodeView* searchedView() const;

    QStackedLayout* stack_;
    Notice* nothing_;
    ElidedLabel* title_;
    ElidedLabel* outcome_;
    Notice* note_;
    CodeView* diff_;
    DiffTools* tools_;
    QSplitter* feedbackPanel_;
    QPushButton* showsProfiles_;
    ProfileView* profiles_ = nullptr; ///< Until they are first shown.
    BothSides<TurnPicker*> pickers_{};
    BothSides<ElidedLabel*> feedbackTitles_{};
    BothSides<CodeView*> feedback_{};
    QList<QAction*> findActions_;
    std::shared_ptr<const RunComparison> comparison_;
    const PairedTask* task_ = nullptr;
    std::size_t pickedSide_ = kRight;
    LatestJob job_{this};
};

} // namespace ks
