#include "views/sweep/sweep_controls.h"

#include "models/core/strings.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/figures/scoring_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace ks {

SweepControls::SweepControls(SweepDocument* document)
    : document_(document),
      groupBy_(new QPushButton(tr("Not grouped"))),
      episodes_(new QLineEdit(document->request().filter)),
      scoring_(new ScoringBar(document->request().scoring)),
      sharedTasks_(new QCheckBox(tr("Shared tasks only"))),
      baseline_(new QPushButton),
      level_(new QComboBox) {
    auto* groupMenu = new QMenu(groupBy_);
    groupMenu->setObjectName("groupBy");
    groupBy_->setMenu(groupMenu);
    episodes_->setObjectName("episodeFilter");
    episodes_->setAccessibleName(tr("The episodes that count in each run"));
    episodes_->setToolTip(episodes_->accessibleName());
    episodes_->setPlaceholderText(tr("All, or such as  level:2  step:500"));
    sharedTasks_->setObjectName("sharedOnly");
    sharedTasks_->setToolTip(tr("Count a task only if every run that has its level evaluated it"));
    auto* baselineMenu = new QMenu(baseline_);
    baselineMenu->addAction(tr("&Choose…"), this, &SweepControls::chooseBaseline);
    baselineMenu->addAction(tr("&None"), this, [this] { setBaseline({}); });
    baseline_->setMenu(baselineMenu);
    baseline_->hide();
    level_->setObjectName("level");
    level_->setAccessibleName(tr("Level"));
    level_->setToolTip(tr("The level of the tasks whose log names none"));
    level_->addItem(tr("Own levels"), kNone);
    for (const int level : {1, 2, 3, 4}) {
        level_->addItem(tr("Level %1").arg(level), level);
    }
    level_->hide();

    setAttribute(Qt::WA_StyledBackground);
    setRole(this, "bar");
    QBoxLayout* layout = row(this, {12, 5, 12, 6}, 8);
    layout->addWidget(groupBy_);
    layout->addSpacing(8);
    layout->addWidget(plainLabel(tr("Episodes"), "muted"));
    layout->addWidget(episodes_, 1);
    layout->addSpacing(8);
    layout->addWidget(scoring_);
    layout->addWidget(sharedTasks_);
    layout->addWidget(baseline_);
    layout->addWidget(level_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(groupMenu, &QMenu::aboutToShow, this, [this, groupMenu] { fillGroupMenu(groupMenu); });
    connect(episodes_, &QLineEdit::editingFinished, this, &SweepControls::applyCounting);
    connect(scoring_, &ScoringBar::changed, this, &SweepControls::applyCounting);
    connect(sharedTasks_, &QCheckBox::clicked, this, &SweepControls::applyCounting);
    connect(level_, &QComboBox::activated, this, [this] {
        changeOptions([this](LoadOptions& options) { options.level = level_->currentData().toInt(); });
    });
    connect(document, &Document::rowsChanged, this, &SweepControls::followRows);
}

void SweepControls::fillGroupMenu(QMenu* menu) {
    menu->clear();
    const GroupedPointer grouped = document_->grouped();
    if (!grouped) {
        return;
    }
    menu->addAction(tr("&Not Grouped"), this, [this] { document_->setGroupBy(QStringList()); });
    menu->addAction(tr("Group the &Seeds"), this, [this] { document_->setGroupBy({}); });
    menu->addSeparator();
    for (const QString& key : grouped->offeredKeys()) {
        QAction* action =
            menu->addAction(withoutMnemonic(excerpt(key)), this, [this, key, chosen = grouped->groupBy] {
                QStringList others = chosen;
                document_->setGroupBy(others.removeOne(key) ? others : others << key);
            });
        action->setCheckable(true);
        action->setChecked(grouped->groupBy.contains(key));
    }
}

void SweepControls::followRows() {
    const GroupedSweep& grouped = *document_->grouped();
    QStringList keys;
    for (const QString& key : grouped.groupBy) {
        keys << grouped.shortKey(key);
    }
    groupBy_->setText(keys.isEmpty()
                          ? tr("Not grouped")
                          : tr("Grouped by %1").arg(withoutMnemonic(excerpt(keys.join(", "), 32))));
    const QString baseline = grouped.sweep->request.sources.front().options.baselinePath;
    baseline_->setText(baseline.isEmpty() ? tr("No baseline")
                                          : withoutMnemonic(excerpt(baseline.section(u'/', -2), 24)));
    baseline_->setToolTip(toolTipOf(baseline));
    const auto anyRun = [&](const auto& holds) {
        return std::ranges::any_of(grouped.sweep->runs, [&](const SweepRun& run) {
            return run.digest && std::invoke(holds, *run.digest);
        });
    };
    baseline_->setVisible(!baseline.isEmpty() || anyRun(&RunDigest::takesBaseline));
    level_->setVisible(!baseline_->isHidden() && anyRun(&RunDigest::hasUnlevelledTasks));
    level_->setCurrentIndex(level_->findData(document_->request().sources.front().options.level));
}

void SweepControls::chooseBaseline() {
    askForPath(this, PathKind::File, tr("Choose a Baseline for All Runs"),
               document_->request().sources.front().path, [this](const QString& path) { setBaseline(path); });
}

void SweepControls::setBaseline(const QString& path) {
    changeOptions([&](LoadOptions& options) { options.baselinePath = path; });
}

void SweepControls::changeOptions(const std::function<void(LoadOptions&)>& change) {
    SweepRequest request = document_->request();
    for (LogRequest& source : request.sources) {
        change(source.options);
    }
    document_->setRequest(request);
}

void SweepControls::applyCounting() {
    const auto countingOf = [](SweepRequest& request) {
        return std::tie(request.filter, request.scoring, request.sharedTasksOnly);
    };
    const std::tuple wanted(episodes_->text().trimmed(), scoring_->scoring(), sharedTasks_->isChecked());
    if (SweepRequest request = document_->request(); countingOf(request) != wanted) {
        countingOf(request) = wanted;
        document_->setRequest(request);
    }
}

QJsonObject SweepControls::state() const {
    const std::optional<QStringList>& keys = document_->groupBy();
    return {{"episodes", document_->request().filter},
            {"scoring", scoring_->state()},
            {"shared_tasks", sharedTasks_->isChecked()},
            {"group_by", keys ? QJsonArray::fromStringList(*keys) : QJsonValue()}};
}

void SweepControls::restore(const QJsonObject& state) {
    episodes_->setText(state["episodes"].toString());
    sharedTasks_->setChecked(state["shared_tasks"].toBool());
    scoring_->restore(state["scoring"].toObject());
    if (state["group_by"].isArray()) {
        document_->setGroupBy(state["group_by"].toVariant().toStringList());
    }
}

} // namespace ks
