#include "views/benchmark/benchmark_controls.h"

#include "models/benchmarks/analysis/pooling.h"
#include "models/core/strings.h"
#include "models/table/filter_terms.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

#include <ranges>

namespace ks {
namespace {

using Kind = BenchmarkLog::Kind;

constexpr int kSpacing = 8;
constexpr int kLongestChoice = 40;

} // namespace

BenchmarkControls::BenchmarkControls(BenchmarkDocument* document)
    : document_(document), lines_(column(this, {8, 6, 8, 7}, 6)) {
    setRole(this, "bar");
    hide();
    connect(document, &Document::rowsChanged, this, &BenchmarkControls::follow);
}

void BenchmarkControls::follow() {
    const BenchmarkTablePointer shown = document_->benchmarkTable();
    if (line_ == nullptr) {
        groups_ = row(nullptr, {}, kSpacing);
        allowBreak();
        if (shown->isComparison()) {
            addComparisonControls();
        } else if (shown->is(Kind::History)) {
            addHistoryControls();
        } else if (shown->is(Kind::Curves) && shown->providers.size() > 1) {
            addChoice(
                "over", tr("The provider that speedups and savings are over"),
                [](const BenchmarkTable& each) {
                    Choices choices{{tr("Over each kernel's usual baseline"), {}}};
                    for (const QString& provider : each.providers) {
                        choices.push_back({tr("Over %1").arg(provider), provider});
                    }
                    return choices;
                },
                [](const BenchmarkTable& each) { return each.options.over; },
                [this](const QString& value) {
                    edit([&](BenchmarkOptions& options) { options.over = value; });
                });
        } else if (shown->is(Kind::Results) || shown->is(Kind::Autotuning)) {
            addCount("total", tr("Total results"), tr("unknown"),
                     tr("How many results an evaluation will write. It gives the time left."),
                     &BenchmarkOptions::total);
            addSwitch("withoutZeroRewards", tr("Leave out zero rewards"),
                      tr("Do not count results whose reward is 0, nor their walltimes"),
                      &BenchmarkOptions::withoutZeroRewards);
        }
        if (shown->is(Kind::Autotuning)) {
            addSwitch("perFolder", tr("A row for each folder"),
                      tr("Keep apart the folders of one experiment, time and config"),
                      &BenchmarkOptions::perFolder);
        }
        setVisible(line_->count() > 0);
        QBoxLayout* whole = row();
        whole->addLayout(groups_);
        whole->addStretch(1);
        lines_->addLayout(whole);
    }
    for (const auto& follower : followers_) {
        follower(*shown);
    }
}

void BenchmarkControls::allowBreak() {
    line_ = row(nullptr, {}, kSpacing);
    line_->setAlignment(Qt::AlignLeft);
    groups_->addLayout(line_);
}

void BenchmarkControls::wrap() {
    int needed = 0;
    for (int index = 0; groups_ != nullptr && index < groups_->count(); ++index) {
        needed += groups_->itemAt(index)->sizeHint().width() + kSpacing;
    }
    if (needed > 0) {
        groups_->setDirection(needed + kSpacing > width() ? QBoxLayout::TopToBottom
                                                          : QBoxLayout::LeftToRight);
    }
}

bool BenchmarkControls::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        wrap();
    }
    return QWidget::event(event);
}

void BenchmarkControls::addHistoryControls() {
    addViewChoice("metric", tr("Metric"), &BenchmarkTable::metrics, &BenchmarkOptions::metric);
    addViewChoice("mode", tr("Mode"), &BenchmarkTable::modes, &BenchmarkOptions::mode);
    addViewChoice("provider", tr("Provider"), &BenchmarkTable::providers, &BenchmarkOptions::provider);
    addChoice(
        "category", tr("Category of kernels"),
        [](const BenchmarkTable& each) {
            Choices choices{{tr("All categories"), {}}};
            for (const QString& category : each.logs.front()->categories) {
                choices.push_back({category, category});
            }
            return choices;
        },
        [this](const BenchmarkTable&) { return demandedValue(document_->shownFilter(), "category"); },
        [this](const QString& value) {
            document_->setFilter(withDemand(document_->filterInForce(), "category", value));
        });
    addChoice(
        "listed", tr("Which snapshots are listed"),
        [](const BenchmarkTable&) {
            return Choices{{tr("Commits and releases"), "0"}, {tr("Commits"), "1"}, {tr("Releases"), "2"}};
        },
        [](const BenchmarkTable& each) { return QString::number(static_cast<int>(each.options.listed)); },
        [this](const QString& value) {
            edit([&](BenchmarkOptions& options) {
                options.listed = static_cast<BenchmarkOptions::Listed>(value.toInt());
            });
        });
    allowBreak();
    addCount("last", tr("Last", "so many snapshots"), tr("all"),
             tr("How many snapshots are shown; 0 for all"), &BenchmarkOptions::last);
    line_->addWidget(plainLabel(tr("Against"), "muted"));
    addChoice(
        "reference", tr("The reference that cells are held against"),
        [](const BenchmarkTable& each) {
            const BenchmarkLog& log = *each.logs.front();
            Choices choices;
            if (!log.golden.isEmpty()) {
                choices.push_back({tr("Golden commits"), BenchmarkOptions::kGolden});
            }
            choices.push_back({tr("Oldest comparable"), BenchmarkOptions::kOldest});
            for (const Snapshot& snapshot : log.snapshots | std::views::reverse) {
                if (!snapshot.isGap()) {
                    choices.push_back({snapshot.name, snapshot.name});
                }
            }
            return choices;
        },
        [](const BenchmarkTable& each) { return each.options.reference; },
        [this](const QString& value) {
            edit([&](BenchmarkOptions& options) { options.reference = value; });
        });
    addThreshold();
}

void BenchmarkControls::addComparisonControls() {
    QBoxLayout* sides = row(nullptr, {}, kSpacing);
    lines_->addLayout(sides);
    addSide(sides, kLeft);
    sides->addWidget(toolButton(parentWidget()->findChild<QAction*>("swapSides")));
    addSide(sides, kRight);
    addThreshold();
    addSwitch("acrossGpus", tr("Pair across GPUs"), tr("Also pair cases that differ only in their GPU"),
              &BenchmarkOptions::acrossGpus);
    addSwitch("acrossConfigs", tr("Pair across configs"),
              tr("Also pair cases that differ only in their config"), &BenchmarkOptions::acrossConfigs);
    if (document_->benchmarkTable()->providers.size() < 2) {
        return;
    }
    addChoice(
        "control",
        tr("Divides each ratio by that of these providers for the same case, which takes out the machine's "
           "drift"),
        [](const BenchmarkTable& each) {
            const QString usual = usualProvider(each.providers);
            QStringList others = each.providers;
            others.removeIf([&](const QString& provider) { return areRelated(provider, usual); });
            Choices choices{{tr("No control"), {}}};
            if (others.size() > 1) {
                choices.push_back({tr("Control: all but %1").arg(usual), others.join(u'\n')});
            }
            for (const QString& provider : each.providers) {
                choices.push_back({tr("Control: %1").arg(provider), provider});
            }
            return choices;
        },
        [](const BenchmarkTable& each) { return each.options.control.join(u'\n'); },
        [this](const QString& value) {
            edit(
                [&](BenchmarkOptions& options) { options.control = value.split(u'\n', Qt::SkipEmptyParts); });
        });
}

void BenchmarkControls::addSide(QBoxLayout* line, std::size_t side) {
    auto* title = new ElidedLabel("heading");
    auto* filter = new QLineEdit;
    filter->setObjectName(side == kLeft ? "filterA" : "filterB");
    filter->setAccessibleName(tr("Filter of %1").arg(kSideLetters[side]));
    filter->setPlaceholderText(tr("Filter %1, such as  gpu:H100").arg(kSideLetters[side]));
    line->addWidget(plainLabel(kSideLetters[side], side == kLeft ? "sideA" : "sideB"));
    line->addWidget(title);
    line->addWidget(filter, 1);
    connect(filter, &QLineEdit::editingFinished, this, [this, filter, side] {
        edit([&](BenchmarkOptions& options) { options.sideFilters[side] = filter->text(); });
        filter->setModified(false);
    });
    followers_.emplace_back([this, title, filter, side](const BenchmarkTable& shown) {
        title->setFullText(shown.logs[side]->title);
        if (!filter->isModified()) {
            filter->setText(document_->options().sideFilters[side]);
        }
    });
}

void BenchmarkControls::addThreshold() {
    constexpr double kMostPercent = 1'000;
    auto* box = new QDoubleSpinBox;
    box->setRange(0, kMostPercent);
    box->setDecimals(1);
    box->setSuffix(QStringLiteral("%"));
    box->setValue(100 * document_->options().threshold);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    line_->addWidget(plainLabel(tr("Threshold"), "muted"));
    place(box, "threshold", tr("The least change that counts, either way"));
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        edit([&](BenchmarkOptions& options) { options.threshold = percent / 100; });
    });
}

void BenchmarkControls::addChoice(const char* name, const QString& help,
                                  std::function<Choices(const BenchmarkTable&)> choices,
                                  std::function<QString(const BenchmarkTable&)> current,
                                  std::function<void(const QString&)> choose) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(8 * fontMetrics().horizontalAdvance(u'0'));
    box->setMaxVisibleItems(20);
    place(box, name, help);
    connect(box, &QComboBox::activated, this,
            [box, choose = std::move(choose)] { choose(box->currentData().toString()); });
    followers_.emplace_back([box, choices = std::move(choices),
                             current = std::move(current)](const BenchmarkTable& shown) {
        const Choices wanted = choices(shown);
        if (!std::ranges::equal(wanted, std::views::iota(0, box->count()), {}, &Choice::value,
                                [box](int index) { return box->itemData(index).toString(); })) {
            box->clear();
            for (const Choice& choice : wanted) {
                box->addItem(excerpt(choice.text, kLongestChoice), choice.value);
            }
        }
        box->setCurrentIndex(std::max(0, box->findData(current(shown), Qt::UserRole, Qt::MatchFixedString)));
    });
}

void BenchmarkControls::addViewChoice(const char* name, const QString& help,
                                      QStringList BenchmarkTable::* choices,
                                      QString BenchmarkOptions::* option) {
    addChoice(
        name, help,
        [choices](const BenchmarkTable& shown) {
            Choices own;
            for (const QString& value : shown.*choices) {
                own.push_back({value, value});
            }
            return own;
        },
        [option](const BenchmarkTable& shown) { return shown.options.*option; },
        [this, name, option](const QString& value) {
            edit([&](BenchmarkOptions& options) { options.*option = value; });
            if (!demandedValue(document_->filter(), name).isEmpty()) {
                document_->setFilter(withDemand(document_->filter(), name, {}));
            }
        });
}

void BenchmarkControls::addCount(const char* name, const QString& label, const QString& none,
                                 const QString& help, int BenchmarkOptions::* option) {
    auto* box = new QSpinBox;
    box->setRange(0, std::numeric_limits<int>::max());
    box->setSpecialValueText(none);
    box->setValue(document_->options().*option);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    const auto fit = [box, none] {
        box->setFixedWidth(
            QFontMetrics(QApplication::font()).horizontalAdvance(none + QStringLiteral("0000")));
    };
    fit();
    connect(&Theme::instance(), &Theme::changed, box, fit);
    line_->addWidget(plainLabel(label, "muted"));
    place(box, name, help);
    connect(box, &QSpinBox::valueChanged, this,
            [this, option](int value) { edit([&](BenchmarkOptions& options) { options.*option = value; }); });
}

void BenchmarkControls::addSwitch(const char* name, const QString& text, const QString& help,
                                  bool BenchmarkOptions::* option) {
    auto* box = new QCheckBox(text);
    box->setChecked(document_->options().*option);
    place(box, name, help);
    connect(box, &QCheckBox::toggled, this,
            [this, option](bool isOn) { edit([&](BenchmarkOptions& options) { options.*option = isOn; }); });
}

void BenchmarkControls::place(QWidget* control, const char* name, const QString& help) {
    control->setObjectName(name);
    control->setAccessibleName(help);
    control->setToolTip(toolTipOf(help));
    line_->addWidget(control);
    if (focusProxy() == nullptr) {
        setFocusProxy(control);
    }
}

void BenchmarkControls::edit(const Edit& change) {
    BenchmarkOptions options = document_->options();
    change(options);
    document_->setOptions(options);
}

} // namespace ks
