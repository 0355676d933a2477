#pragma once

#include "models/analysis/doubts.h"

#include <QWidget>

class QLineEdit;

namespace ks {

class VerdictBook;

/// Marks one kernel genuine, false or unsure, with a note. Its keys work while it is visible.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBar(VerdictBook* book);

    /// Null for none.
    void setCandidate(const Candidate* candidate);

Q_SIGNALS:
    /// By a key or a button, not by a note.
    void marked();
    void noteFinished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void mark(std::optional<Judgement::Kind> kind);
    void saveNote();
    void showVerdict();

    VerdictBook* book_;
    std::array<QAction*, Judgement::kKindKeys.size()> kinds_{};
    QAction* clear_;
    QLineEdit* note_;
    QByteArray kernel_;
    QString task_;
    std::optional<Judgement> judgement_;
};

} // namespace ks
