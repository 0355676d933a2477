#include "views/run/baseline_bar.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>

#include <set>

namespace ks {

BaselineBar::BaselineBar(RunDocument* document)
    : document_(document),
      baselines_(new QComboBox),
      levelLabel_(plainLabel(tr("Level"), "muted")),
      levels_(new QComboBox),
      note_(new ElidedLabel("muted")) {
    setRole(this, "bar");
    baselines_->setObjectName("baseline");
    baselines_->setAccessibleName(tr("Baseline"));
    baselines_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    baselines_->setMinimumContentsLength(26);
    levels_->setObjectName("level");
    levels_->setAccessibleName(tr("Level"));
    levels_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QBoxLayout* layout = row(this, {12, 5, 12, 6}, 8);
    layout->addWidget(plainLabel(tr("Baseline"), "muted"));
    layout->addWidget(baselines_);
    layout->addWidget(levelLabel_);
    layout->addWidget(levels_);
    layout->addWidget(note_, 1);
    hide();

    connect(baselines_, &QComboBox::activated, this, [this](int index) {
        if (index == baselines_->count() - 1) {
            fillBaselines();
            browse();
        } else {
            useBaseline(baselines_->itemData(index).toString());
        }
    });
    connect(levels_, &QComboBox::activated, this, [this](int index) {
        document_->reload({document_->options().baselinePath, levels_->itemData(index).toInt()});
    });
    connect(document, &Document::rowsChanged, this, &BaselineBar::followDocument);
    connect(document, &RunDocument::stateChanged, this, &BaselineBar::followDocument);
}

bool BaselineBar::isNeededFor(const RunDocument& document) {
    return document.run() &&
           (document.run()->info.takesBaseline || !document.options().baselinePath.isEmpty());
}

void BaselineBar::setRecentBaselines(const QStringList& paths) {
    recent_ = paths;
    followDocument();
}

void BaselineBar::hideNote() {
    note_->hide();
    baselines_->setMinimumContentsLength(8);
    static_cast<QBoxLayout*>(layout())->setStretchFactor(baselines_, 1);
}

void BaselineBar::browse() {
    askForPath(this, PathKind::File, tr("Choose Baseline"),
               QFileInfo(recent_.value(0, document_->path())).absolutePath(),
               [this](const QString& path) { useBaseline(path); });
}

void BaselineBar::useBaseline(const QString& path) {
    document_->reload({path, document_->options().level});
}

void BaselineBar::followDocument() {
    const AnnotatedRunPointer run = document_->run();
    const bool needed = isNeededFor(*document_);
    setVisible(needed);
    if (needed) {
        fillBaselines();
        fillLevels(run->info);
        note_->setFullText(orElse(run->info.baselineNote,
                                  tr("A baseline supplies PyTorch's times where the log has none.")));
        baselines_->setToolTip(note_->toolTip());
    }
}

void BaselineBar::fillBaselines() {
    const QString current = document_->options().baselinePath;
    QStringList paths = document_->nearbyBaselines() + recent_ + QStringList{current};
    paths.removeAll(QString());
    paths.removeDuplicates();
    baselines_->clear();
    baselines_->addItem(tr("None"), QString());
    for (const QString& path : paths) {
        // KernelBench names the folder after the GPU, and all files alike.
        baselines_->addItem(path.section(u'/', -2), path);
        baselines_->setItemData(baselines_->count() - 1, toolTipOf(path), Qt::ToolTipRole);
    }
    baselines_->addItem(tr("Choose a file…"));
    baselines_->setCurrentIndex(static_cast<int>(paths.indexOf(current)) + 1);
}

void BaselineBar::fillLevels(const RunInfo& info) {
    levelLabel_->setVisible(info.hasUnlevelledTasks);
    levels_->setVisible(info.hasUnlevelledTasks);
    const int chosen = document_->options().level;
    const QString inferred = info.assumedLevel == kNone
                                 ? tr("Unknown")
                                 : tr("%1, from %2").arg(info.assumedLevel).arg(info.levelOrigin);
    levels_->clear();
    levels_->addItem(chosen == kNone ? inferred : tr("As the run says"), kNone);
    for (const int level : std::set{1, 2, 3, 4, chosen}) {
        if (level != kNone) {
            levels_->addItem(QString::number(level), level);
        }
    }
    levels_->setCurrentIndex(levels_->findData(chosen));
}

} // namespace ks
