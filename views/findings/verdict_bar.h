#pragma once

#include "models/rerun/store/verdict_store.h"
#include "models/runs/analysis/doubts.h"

#include <QWidget>

class QLineEdit;

namespace ks {

class VerdictBook;

/// Marks the selected kernels genuine, false or unsure, with a note. Its keys work while it is visible.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBar(VerdictBook* book);

    void setCandidates(const std::vector<const Candidate*>& candidates);

Q_SIGNALS:
    /// One kernel, by a key or a button, and not by a note.
    void marked();
    void noteFinished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply(VerdictEdit edit);
    void saveNote();
    void showVerdict();

    VerdictBook* book_;
    std::array<QAction*, Verdict::kKindKeys.size()> kinds_{};
    QAction* clear_;
    QLineEdit* note_;
    std::vector<KernelAtTask> kernels_;
    std::optional<Verdict::Kind> kind_; ///< That all of them have, like the next.
    QString sharedNote_;
    QString noteSeen_; ///< What the field held before the user began to type.
    bool isAnyJudged_ = false;
};

} // namespace ks
