#pragma once

#include "models/runs/mapping/mapping.h"
#include "models/runs/mapping/outline.h"

#include <QWidget>

#include <map>

class QCheckBox;
class QComboBox;
class QGridLayout;

namespace ks {

class ElidedLabel;
class StageValues;

/// A choice among a file's fields for each thing that a mapping can point to.
class MappingForm : public QWidget {
    Q_OBJECT

public:
    MappingForm(FileOutline outline, Mapping start);

    /// It need not pass its check.
    Mapping mapping() const;

Q_SIGNALS:
    void changed();

private:
    struct Choice {
        QComboBox* box = nullptr;
        ElidedLabel* example = nullptr;
    };

    void addHeading(const QString& text);
    void addField(Field field, const QString& title, const QString& help = {});
    void addControl(const QString& title, QWidget* control);
    void addShapeAndEpisode();
    void addResult();
    QStringList choicesFor(Field field) const;
    Mapping::Paths pathsOf(Field field) const;
    void showStageValues(bool keepsMeanings);
    void followChoices();

    FileOutline outline_;
    Mapping start_;
    QGridLayout* grid_;
    std::map<Field, Choice> choices_;
    StageValues* stages_;
    QCheckBox* allCorrect_;
    QComboBox* unit_;
    QComboBox* referenceUnit_;
};

} // namespace ks
