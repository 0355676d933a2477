#pragma once

#include "gpu/protocol/target.h"
#include "models/documents/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace ks {

class RerunQueue;

/// A target as an entry of a list.
QString targetEntry(const Target& target);

/// Edits and tests the saved targets. The one that is selected at the end is where re-runs then go.
class TargetsDialog : public QDialog {
    Q_OBJECT

public:
    TargetsDialog(std::vector<Target> targets, RerunQueue* queue, QWidget* parent);

    void accept() override;

private:
    QWidget* createList();
    QWidget* createForm();
    QLineEdit* addField(const char* name, const QString& label, std::string Target::* member);
    Target& current();
    void showTarget();
    void followEdit();
    void add();
    void remove();
    void test();
    void showAnswer(const QString& factsHtml, const QString& problems);

    std::vector<Target> targets_;
    RerunQueue* queue_;
    QListWidget* list_;
    QPushButton* remove_;
    QFormLayout* form_ = nullptr;
    std::vector<std::pair<QLineEdit*, std::string Target::*>> fields_;
    QLineEdit* name_ = nullptr;
    QLineEdit* host_ = nullptr;
    QLineEdit* sshOptions_ = nullptr;
    QLineEdit* srunOptions_ = nullptr;
    QLineEdit* runner_ = nullptr;
    QComboBox* kind_;
    QSpinBox* slotCount_;
    QCheckBox* unconfined_;
    QPushButton* test_;
    QLabel* facts_;
    QLabel* problems_;
    LatestJob testing_{this};
};

} // namespace ks
