#pragma once

#include "models/documents/rerun_queue.h"

#include <QTabWidget>

class QComboBox;
class QPlainTextEdit;

namespace ks {

class DashboardView;
class CodeView;
class DiffTools;
class DraftView;
class Exporter;

/// The pages on one kernel: its re-run's result, workloads and output, an editable copy, and how that copy
/// differs from any other attempt.
class JobPages : public QTabWidget {
    Q_OBJECT

public:
    enum Page : std::uint8_t { ResultTab, OutputTab, CodeTab, ChangesTab, WorkloadsTab };

    JobPages(AttemptBook* attempts, Exporter* exporter);

    /// Null shows nothing. A subject comes back with the code that it last showed.
    void showSubject(SubjectPointer subject);
    /// Shows the logged kernel or one of its attempts.
    void showCode(const std::string& code);
    /// Call it again whenever the job changes. Without one, or with one of other code, the Result page shows
    /// `otherwise`.
    void showJob(RerunJobPointer job, const QString& otherwise);
    /// Goes to the line that the result blames, if the copy is still the code that ran.
    void goToError();

    std::string code() const;
    bool isEdited() const;
    /// Picks the attempt on show. The caller places it.
    QComboBox* attemptBox() const { return shown_; }

Q_SIGNALS:
    /// By typing, or by the choice of another attempt.
    void codeChanged();
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createTools();
    void listAttempts();
    /// Of the logged kernel at 0, and of an attempt at its number.
    const std::string& codeAt(int number) const;
    void save();
    void showChanges();
    void showWorkloads(const RerunResultPointer& result);
    void showOutput(bool isNewJob);
    bool markError();

    AttemptBook* attempts_;
    Exporter* exporter_;
    QComboBox* shown_;
    QComboBox* against_;
    QWidget* codeTools_ = nullptr;
    QWidget* changeTools_ = nullptr;
    QList<QAction*> codeActions_;
    DashboardView* result_;
    DashboardView* workloads_;
    QPlainTextEdit* output_;
    DraftView* draft_;
    CodeView* changes_;
    DiffTools* tools_;
    SubjectPointer subject_;
    RerunJobPointer job_;
    RerunResultPointer shownResult_;
    std::pair<SubjectPointer, RerunResultPointer> shownWorkloads_;
    qsizetype shownOutput_ = 0;
    std::map<AttemptBook::Key, std::string> lastShown_;
    LatestJob diffing_{this};
};

} // namespace ks
