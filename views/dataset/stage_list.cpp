#include "views/dataset/stage_list.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/documents/run_document.h"
#include "models/runs/dataset/export.h"
#include "views/common/path_field.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace ks {

StageList::StageList(const std::vector<RunDocument*>& runs, const RunDocument* current) {
    constexpr int kLongestTitle = 36;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    for (int place = 0;
         const QString& title : {tr("Run"), tr("Its filter selects"), tr("Stage"), tr("SFT file to join")}) {
        grid->setColumnStretch(place, place == 0 ? 0 : 1);
        grid->addWidget(plainLabel(title, "muted"), 0, place++);
    }
    QStringList names;
    for (RunDocument* run : runs) {
        names << usualStageName(run->path(), names);
        const Entry& entry = entries_.emplace_back(
            Entry{run, new QCheckBox(withoutMnemonic(excerpt(run->title(), kLongestTitle))),
                  new QLineEdit(names.last()), new PathField(PathKind::File, tr("SFT file to join"))});
        const QString number = QString::number(names.size());
        entry.isTaken->setObjectName("takeRun" + number);
        entry.isTaken->setToolTip(toolTipOf(run->path()));
        entry.name->setObjectName("stageName" + number);
        entry.name->setAccessibleName(tr("Stage"));
        entry.name->setCursorPosition(0);
        entry.sftFile->setObjectName("sftFile" + number);
        entry.sftFile->setPlaceholderText(tr("none"));
        auto* selected = new ElidedLabel;
        selected->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        const auto follow = [entry, selected] {
            const QString filter = entry.run->shownFilter().trimmed();
            const QString count =
                Text::tr("%Ln episode(s)", nullptr, static_cast<int>(entry.run->shownRows()->size()));
            selected->setFullText(filter.isEmpty() ? count : tr("%1: %2").arg(count, filter));
            for (QWidget* part : std::initializer_list<QWidget*>{selected, entry.name, entry.sftFile}) {
                part->setEnabled(entry.isTaken->isChecked());
            }
        };
        entry.isTaken->setChecked(run == current);
        connect(entry.isTaken, &QCheckBox::toggled, this, follow);
        connect(run, &Document::rowsChanged, this, follow);
        follow();
        const int line = grid->rowCount();
        for (int place = 0; QWidget * part : std::initializer_list<QWidget*>{entry.isTaken, selected,
                                                                             entry.name, entry.sftFile}) {
            grid->addWidget(part, line, place++);
        }
    }
}

std::vector<DatasetPlan::Stage> StageList::stages() const {
    std::vector<DatasetPlan::Stage> all;
    for (const Entry& entry : entries_) {
        if (!entry.isTaken->isChecked()) {
            continue;
        }
        const QString name = entry.name->text().trimmed();
        if (name.isEmpty()) {
            throw Error(tr("The stage of %1 needs a name.").arg(entry.run->title()));
        }
        const auto known = std::ranges::find(all, name, &DatasetPlan::Stage::name);
        DatasetPlan::Stage& stage = known != all.end() ? *known : all.emplace_back(DatasetPlan::Stage{name});
        stage.sources.push_back(entry.run->filteredRun());
        if (const QString file = entry.sftFile->path(); !file.isEmpty()) {
            if (!stage.sftFile.isEmpty() && stage.sftFile != file) {
                throw Error(tr("The stage \"%1\" can have only one SFT file.").arg(name));
            }
            stage.sftFile = file;
        }
    }
    if (all.empty()) {
        throw Error(tr("Tick at least one run."));
    }
    return all;
}

} // namespace ks
