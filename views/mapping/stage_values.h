#pragma once

#include "models/runs/mapping/mapping.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace ks {

/// Says which stage each of a log's own names stands for.
class StageValues : public QWidget {
    Q_OBJECT

public:
    using Meanings = decltype(Mapping::stages);

    StageValues();

    /// Shows `meanings`, and a guess for each of `logged` that they do not cover.
    void setValues(const Meanings& meanings, const QStringList& logged);
    Meanings meanings() const;

Q_SIGNALS:
    void changed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addRow(const QString& value, Stage stage);

    QFormLayout* form_;
    QLineEdit* other_;
    std::vector<std::pair<QString, QComboBox*>> rows_;
};

} // namespace ks
