#include "views/turns/diff_panel.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "views/code/code_view.h"
#include "views/code/diff_tools.h"
#include "views/common/notice.h"
#include "views/common/widgets.h"
#include "views/export/exporter.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QStackedWidget>
#include <QToolButton>

namespace ks {

DiffPanel::DiffPanel(Workspace* workspace, Exporter* exporter)
    : workspace_(workspace),
      exporter_(exporter),
      choices_(new QComboBox),
      note_(new Notice(Notice::Look::Note)),
      absent_(new Notice(Notice::Look::Placeholder)),
      stack_(new QStackedWidget),
      view_(new CodeView(CodeView::Use::Code)),
      tools_(new DiffTools(view_)) {
    view_->setObjectName("diffView");
    note_->setObjectName("diffNote");
    absent_->setObjectName("diffAbsent");
    setRole(absent_, "surface");
    stack_->addWidget(absent_);
    stack_->addWidget(view_);
    stack_->setMinimumHeight(1);
    createActions();

    QBoxLayout* layout = column(this);
    layout->addWidget(createToolBar());
    layout->addWidget(note_);
    layout->addWidget(stack_, 1);

    connect(note_, &Notice::buttonClicked, this, &DiffPanel::tasksFolderRequested);
    connect(choices_, &QComboBox::activated, this, [this](int index) {
        against_ = offered_.at(static_cast<std::size_t>(index));
        Q_EMIT againstChanged();
    });
    connect(workspace, &Workspace::pinnedChanged, this, [this] {
        fillChoices();
        if (against_.kind == Against::Kind::Pinned) {
            Q_EMIT againstChanged();
        }
    });
    updateTools();
}

void DiffPanel::createActions() {
    copy_ = makeAction(
        this, "copyCode", tr("&Copy Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [this] { QGuiApplication::clipboard()->setText(toQString(comparison_->text.code())); }, "copy");
    save_ =
        makeAction(this, "saveCode", tr("&Save Code As…"), QKeySequence::Save, [this] { save(); }, "save");
    pin_ = makeAction(
        this, "pin", tr("&Pin Turn to Compare With"), Qt::CTRL | Qt::Key_P,
        [this] {
            against_ = {Against::Kind::Pinned};
            workspace_->pin({comparison_->name, comparison_->text.code()});
        },
        "pin");
}

QWidget* DiffPanel::createToolBar() {
    choices_->setObjectName("against");
    choices_->setAccessibleName(tr("Compare with"));
    choices_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choices_->setMinimumContentsLength(14);

    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* layout = row(bar, {12, 4, 8, 5}, 2);
    layout->addWidget(plainLabel(tr("Compare with"), "muted"));
    layout->addSpacing(6);
    layout->addWidget(choices_);
    layout->addWidget(toolButton(pin_));
    layout->addWidget(tools_, 1);
    for (QAction* action : {copy_, save_}) {
        layout->addWidget(toolButton(action));
    }
    return bar;
}

void DiffPanel::setEpisode(const Episode& episode, int turn) {
    turnCount_ = episode.turnCount();
    turn_ = turn;
    fillChoices();
}

void DiffPanel::fillChoices() {
    using Kind = Against::Kind;
    constexpr int kTurnsEachWay = 50;
    choices_->clear();
    offered_.clear();
    const auto offer = [this](Against against, const QString& text) {
        offered_.push_back(against);
        choices_->addItem(text);
    };
    offer({Kind::Previous}, tr("Previous turn"));
    offer({Kind::Reference}, tr("Reference"));
    offer({Kind::Nothing}, tr("Nothing"));
    if (workspace_->pinned()) {
        offer({Kind::Pinned}, tr("Pinned: %1").arg(workspace_->pinned()->title));
    }
    for (int turn = std::max(0, turn_ - kTurnsEachWay);
         turnCount_ > 1 && turn < std::min(turnCount_, turn_ + kTurnsEachWay); ++turn) {
        offer({Kind::Turn, turn}, tr("Turn %1").arg(turn + 1));
    }
    auto chosen = std::ranges::find(offered_, against_);
    chosen = chosen == offered_.end() ? offered_.begin() : chosen;
    against_ = *chosen;
    choices_->setCurrentIndex(static_cast<int>(chosen - offered_.begin()));
}

void DiffPanel::setComparison(std::shared_ptr<const TurnComparison> comparison) {
    comparison_ = std::move(comparison);
    const CodeComparison& code = *comparison_->code;
    QStringList notes;
    if (comparison_->text.lacks(TextPart::Code)) {
        absent_->setMessage(orElse(comparison_->text.codeNote, tr("The log has no code for this turn.")));
        stack_->setCurrentWidget(absent_);
    } else {
        if (comparison_->identicalToPrevious) {
            notes << tr("Identical to the previous submission.");
        } else if (code.hasLeft() && code.diff.isIdentical()) {
            notes << tr("Both sides are the same.");
        }
        notes << comparison_->note;
        stack_->setCurrentWidget(view_);
    }
    note_->setMessage(notes.join(u' ').trimmed(),
                      comparison_->wantsTasksFolder ? tr("Choose Tasks Folder…") : QString());
    view_->setComparison(comparison_->code, comparison_->titles);
    updateTools();
}

void DiffPanel::showFailure(const QString& message) {
    comparison_.reset();
    note_->setMessage({});
    absent_->setMessage(message);
    stack_->setCurrentWidget(absent_);
    updateTools();
}

void DiffPanel::updateTools() {
    const bool hasCode = comparison_ && !comparison_->text.lacks(TextPart::Code);
    for (QAction* action : editActions()) {
        action->setEnabled(hasCode);
    }
    tools_->follow(hasCode ? comparison_->code.get() : nullptr);
}

QList<QAction*> DiffPanel::viewActions() const {
    return tools_->viewActions();
}

void DiffPanel::save() {
    exporter_->save(comparison_->name, "py",
                    [comparison = comparison_](const std::stop_token&, const Exporter::Progress&) {
                        return QByteArray::fromStdString(withFinalNewline(comparison->text.code()));
                    });
}

} // namespace ks
