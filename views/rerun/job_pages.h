#pragma once

#include "models/documents/rerun_queue.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace ks {

class BoardView;
class CodeView;
class DiffTools;
class DraftView;
class Exporter;

/// The pages on one kernel: its re-run's result and output, an editable copy, and that copy's changes.
class JobPages : public QTabWidget {
    Q_OBJECT

public:
    enum Page : std::uint8_t { ResultTab, OutputTab, CodeTab, ChangesTab };

    explicit JobPages(Exporter* exporter);

    /// Null shows nothing. A subject's edited copy comes back with it.
    void showSubject(SubjectPointer subject);
    /// Call it again whenever the job changes. Without one, the Result page shows `otherwise`.
    void showJob(RerunJobPointer job, const QString& otherwise);
    /// Shows the code that the job ran, unless that would lose edits.
    void adoptCodeOfJob();
    /// Goes to the line that the result blames, if the copy is still the code that ran.
    void goToError();

    std::string code() const;
    bool isEdited() const;
    void revert();

Q_SIGNALS:
    void edited();

private:
    void showChanges();
    void showOutput(bool isNewJob);
    bool markError();

    BoardView* result_;
    QPlainTextEdit* output_;
    DraftView* draft_;
    CodeView* changes_;
    DiffTools* tools_;
    SubjectPointer subject_;
    RerunJobPointer job_;
    RerunResultPointer shownResult_;
    qsizetype shownOutput_ = 0;
    std::map<std::pair<std::string, std::string>, std::string> drafts_; ///< By reference and logged code.
    LatestJob diffing_{this};
};

} // namespace ks
