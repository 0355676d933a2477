#pragma once

#include "models/runs/analysis/scoring.h"

#include <QJsonObject>
#include <QWidget>

class QComboBox;

namespace ks {

/// Picks the rule, and whether an episode counts as its best turn or its last.
class ScoringBar : public QWidget {
    Q_OBJECT

public:
    explicit ScoringBar(Scoring scoring);

    Scoring scoring() const;
    QJsonObject state() const;
    void restore(const QJsonObject& state);

Q_SIGNALS:
    void changed();

private:
    QComboBox* rules_;
    QComboBox* turns_;
};

} // namespace ks
