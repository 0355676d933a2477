#include "views/figures/scoring_bar.h"

#include "models/core/strings.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>

namespace ks {

ScoringBar::ScoringBar(Scoring scoring) : rules_(new QComboBox), turns_(new QComboBox) {
    rules_->setObjectName("rule");
    rules_->setAccessibleName(tr("Rule"));
    QStringList help;
    for (const Rule rule : kRules) {
        rules_->addItem(ruleKey(rule));
        help << tr("%1: %2").arg(ruleKey(rule), ruleHelp(rule));
    }
    rules_->setToolTip(toolTipOf(help.join("\n\n")));
    rules_->setCurrentIndex(static_cast<int>(scoring.rule));
    turns_->setObjectName("countedTurn");
    turns_->setAccessibleName(tr("The turn that an episode counts as"));
    turns_->setToolTip(turns_->accessibleName());
    turns_->addItems({tr("Best turn"), tr("Last turn")});
    turns_->setCurrentIndex(scoring.lastTurn ? 1 : 0);

    QBoxLayout* layout = row(this, {}, 8);
    layout->addWidget(plainLabel(tr("Rule"), "muted"));
    for (QComboBox* box : {rules_, turns_}) {
        layout->addWidget(box);
        connect(box, &QComboBox::activated, this, &ScoringBar::changed);
    }
}

QJsonObject ScoringBar::state() const {
    return {{"rule", ruleKey(scoring().rule)}, {"last_turn", scoring().lastTurn}};
}

void ScoringBar::restore(const QJsonObject& state) {
    rules_->setCurrentIndex(std::max(0, rules_->findText(state["rule"].toString())));
    turns_->setCurrentIndex(state["last_turn"].toBool() ? 1 : 0);
    Q_EMIT changed();
}

Scoring ScoringBar::scoring() const {
    return {static_cast<Rule>(rules_->currentIndex()), turns_->currentIndex() == 1};
}

} // namespace ks
