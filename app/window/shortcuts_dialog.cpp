#include "app/window/shortcuts_dialog.h"

#include "models/core/translate.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScreen>
#include <QTreeWidget>

namespace ks {
namespace {

/// Without its key mark, which Chinese puts in brackets after the words.
QString plainTitle(const QAction& action) {
    static const QRegularExpression marks(R"(\(&\w\)|&(?!&)|…)");
    return action.text().remove(marks);
}

QTreeWidgetItem* addGroup(QTreeWidget* list, const QString& title) {
    auto* group = new QTreeWidgetItem(list, {title});
    group->setFont(0, scaled(list->font(), 1, QFont::DemiBold));
    group->setExpanded(true);
    return group;
}

void addKeysOf(const QMenu& menu, QTreeWidgetItem* group) {
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            addKeysOf(*inner, group);
        } else if (action->isVisible() && !action->shortcut().isEmpty()) {
            new QTreeWidgetItem(group,
                                {plainTitle(*action), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

void addKeysOfViews(QTreeWidget* list) {
    const auto add = [list](const QString& title, std::initializer_list<QStringList> keys) {
        QTreeWidgetItem* group = addGroup(list, title);
        for (const QStringList& key : keys) {
            new QTreeWidgetItem(group, key);
        }
    };
    add(Text::tr("In a tree or table"), {{Text::tr("Previous and next turn"), "←  →"},
                                         {Text::tr("Fold or unfold the row"), "Space"},
                                         {Text::tr("Copy the cell"), "Ctrl+C"},
                                         {Text::tr("Open the context menu"), "Menu"}});
    add(Text::tr("In the filter"), {{Text::tr("Complete the term"), "Tab, Ctrl+Space"},
                                    {Text::tr("Go on to the rows"), "Enter"},
                                    {Text::tr("Clear"), "Esc"}});
    add(Text::tr("In a chart"),
        {{Text::tr("Pick a bar or a point"), "←  →  ↑  ↓"}, {Text::tr("Filter to it"), "Enter"}});
    add(Text::tr("On the Review page"), {{Text::tr("Mark as genuine, false or unsure"), "G, F, U"},
                                         {Text::tr("Edit the note"), "N"},
                                         {Text::tr("Remove the verdict"), "Delete"}});
}

/// Also hides the groups that are left empty.
void showMatches(QTreeWidget* list, const QString& wanted) {
    for (int outer = 0; outer < list->topLevelItemCount(); ++outer) {
        QTreeWidgetItem* group = list->topLevelItem(outer);
        bool hasMatch = false;
        for (int inner = 0; inner < group->childCount(); ++inner) {
            QTreeWidgetItem* key = group->child(inner);
            key->setHidden(
                !(key->text(0) + u' ' + key->text(1)).contains(wanted.trimmed(), Qt::CaseInsensitive));
            hasMatch = hasMatch || !key->isHidden();
        }
        group->setHidden(!hasMatch);
    }
}

} // namespace

void showShortcuts(QMenuBar* menus) {
    auto* dialog = new QDialog(menus->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Keyboard Shortcuts"));
    auto* search = new QLineEdit;
    search->setObjectName("shortcutSearch");
    search->setAccessibleName(Text::tr("Find a command or a key"));
    search->setPlaceholderText(search->accessibleName());
    auto* list = new QTreeWidget;
    list->setObjectName("shortcuts");
    list->setAccessibleName(dialog->windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setItemsExpandable(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const QAction* menu : menus->actions()) {
        addKeysOf(*menu->menu(), addGroup(list, plainTitle(*menu)));
    }
    addKeysOfViews(list);
    showMatches(list, {});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QLabel* note = paragraph("muted");
    note->setText(Text::tr("Each kind of tab adds keys of its own."));
    QBoxLayout* top = row(nullptr, {12, 12, 12, 12});
    top->addWidget(search);
    QBoxLayout* layout = column(dialog);
    layout->addLayout(top);
    layout->addWidget(list, 1);
    QBoxLayout* footer = addFooter(layout);
    footer->addWidget(note, 1);
    footer->addWidget(buttons);

    QObject::connect(search, &QLineEdit::textChanged, list,
                     [list](const QString& text) { showMatches(list, text); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    const int line = dialog->fontMetrics().height();
    dialog->resize(QSize(32 * line, 42 * line).boundedTo(dialog->screen()->availableSize() * 0.9));
    dialog->open();
}

} // namespace ks
