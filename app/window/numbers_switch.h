#pragma once

#include <QWidget>

class QComboBox;

namespace ks {

class Workspace;

/// Names the numbers that all runs show, audited or claimed, and switches between them.
class NumbersSwitch : public QWidget {
    Q_OBJECT

public:
    explicit NumbersSwitch(Workspace* workspace);

    QAction* action() const { return action_; }
    /// Only with a tab that has a verdict or a re-run, since no other has audited numbers.
    void setOffered(bool isOffered);

private:
    void follow();

    Workspace* workspace_;
    QComboBox* box_;
    QAction* action_;
};

} // namespace ks
