#pragma once

#include "models/documents/sweep_document.h"

#include <QJsonObject>
#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;

namespace ks {

class ScoringBar;

/// The bar that says how a sweep's runs are grouped, and what counts in each.
class SweepControls : public QWidget {
    Q_OBJECT

public:
    explicit SweepControls(SweepDocument* document);

    void chooseBaseline();

    QJsonObject state() const;
    void restore(const QJsonObject& state);

private:
    void fillGroupMenu(QMenu* menu);
    void setBaseline(const QString& path);
    void changeOptions(const std::function<void(LoadOptions&)>& change);
    void applyCounting();
    void followRows();

    SweepDocument* document_;
    QPushButton* groupBy_;
    QLineEdit* episodes_;
    ScoringBar* scoring_;
    QCheckBox* sharedTasks_;
    QPushButton* baseline_;
    QComboBox* level_;
};

} // namespace ks
