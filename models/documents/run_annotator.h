#pragma once

#include "models/documents/latest_job.h"
#include "models/runs/model/annotated_run.h"
#include "models/table/table.h"

#include <QTimer>

namespace ks {

struct StoredVerdict;
using VerdictsPointer = std::shared_ptr<const std::vector<StoredVerdict>>;

/// Finds what the text of a run shows and what the store knows of it, in the background, and makes its table
/// anew whenever either changes.
class RunAnnotator : public QObject {
    Q_OBJECT

public:
    explicit RunAnnotator(QObject* parent);

    /// Null ends all work. Of a run that has only grown, only the new episodes are read. Unless `isUrgent`,
    /// the table waits a moment for the findings, so that marks do not blink.
    void setRun(RunPointer run, bool isUrgent);
    /// Takes over the run and the findings of another, without making a table.
    void copy(const RunAnnotator& other);
    void setTasksFolder(const QString& folder);
    void setVerdicts(VerdictsPointer verdicts);
    void setNumbers(Numbers numbers);
    /// The store has new ones. A search under way ends first, or an audit's stream of them would starve it.
    void findNewReruns();

    void cancelStudy();
    void resumeStudy();
    bool isStudying() const { return studyJob_.isBusy(); }
    double shareStudied() const { return shareStudied_; }
    /// Why the study has stopped short; else empty.
    const QString& studyProblem() const { return studyProblem_; }
    bool isMakingTable() const { return tableJob_.isBusy() || patience_.isActive(); }
    bool isSettled() const { return !isStudying() && !marksJob_.isBusy() && !isMakingTable(); }

Q_SIGNALS:
    void tableMade(const ks::TablePointer& table);
    void studyChanged();
    void storeFailed(const QString& message);

private:
    void studyOn();
    void stopStudy(const QString& problem);
    void findReruns();
    void findRerunsOfNewRows();
    void makeTableWhenReady();
    void makeTable();

    RunPointer run_;
    QString tasksFolder_;
    VerdictsPointer verdicts_;
    Numbers numbers_ = Numbers::Audited;
    std::shared_ptr<const TextFindings> findings_;
    double shareStudied_ = 0;
    QString studyProblem_;
    bool isStudyCancelled_ = false;
    RerunMarks marks_;
    std::size_t rowsWithMarks_ = 0; ///< How many have been looked up.
    bool hasNewerReruns_ = false;   ///< Than the search under way knows of.
    QTimer patience_;
    LatestJob studyJob_{this};
    LatestJob marksJob_{this};
    LatestJob tableJob_{this};
};

} // namespace ks
