#include "app/window/settings_dialog.h"

#include "app/window/settings.h"
#include "models/core/paths.h"
#include "models/core/translate.h"
#include "models/documents/rerun_queue.h"
#include "views/common/path_field.h"
#include "views/common/widgets.h"
#include "views/rerun/rerun_dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScreen>
#include <QScrollArea>

namespace ks {
namespace {

using Store = std::function<void()>;

void addHeading(QFormLayout* form, const QString& text) {
    QLabel* heading = plainLabel(text, "heading");
    heading->setContentsMargins(0, form->rowCount() > 0 ? 10 : 0, 0, 0);
    form->addRow(heading);
}

QComboBox* addChoice(QFormLayout* form, const char* name, const QString& label, const QStringList& entries,
                     int current) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(entries);
    box->setCurrentIndex(current);
    form->addRow(label, box);
    return box;
}

Store addWindowFields(QFormLayout* form, Settings* settings) {
    addHeading(form, Text::tr("Window"));
    const QComboBox* theme = addChoice(form, "theme", Text::tr("T&heme"),
                                       {Text::tr("As the system"), Text::tr("Light"), Text::tr("Dark")},
                                       static_cast<int>(settings->theme()));
    QStringList zooms;
    for (const int percent : Settings::kZooms) {
        zooms << QStringLiteral("%1%").arg(percent);
    }
    const QComboBox* zoom = addChoice(
        form, "zoom", Text::tr("Te&xt size"), zooms,
        static_cast<int>(std::ranges::find(Settings::kZooms, settings->zoom()) - Settings::kZooms.begin()));

    // Each language names itself, so that it can be found from the other.
    const std::optional<UiLanguage> stored = settings->language();
    const QComboBox* language =
        addChoice(form, "language", Text::tr("&Language"),
                  {Text::tr("As the system"), "English", "简体中文（模型翻译，model-translated）"},
                  stored ? static_cast<int>(*stored) + 1 : 0);
    form->addRow(QString(), plainLabel(Text::tr("From the next start. Files stay in English."), "muted"));

    auto* reopens = new QCheckBox(Text::tr("Re&open the last tabs at the start"));
    reopens->setObjectName("reopenTabs");
    reopens->setChecked(settings->reopensTabs());
    form->addRow(QString(), reopens);
    return [=] {
        settings->setTheme(static_cast<Theme::Mode>(theme->currentIndex()));
        settings->setZoom(Settings::kZooms.at(static_cast<std::size_t>(zoom->currentIndex())));
        settings->setLanguage(language->currentIndex() == 0
                                  ? std::nullopt
                                  : std::optional(static_cast<UiLanguage>(language->currentIndex() - 1)));
        settings->setReopensTabs(reopens->isChecked());
    };
}

Store addPathFields(QFormLayout* form, Settings* settings) {
    addHeading(form, Text::tr("Paths"));
    auto* tasks = new PathField(PathKind::Folder, Text::tr("Tasks folder"));
    tasks->setObjectName("tasksFolder");
    tasks->setPlaceholderText(Text::tr("The folder that holds level1, level2, …"));
    tasks->setText(settings->tasksFolder());
    form->addRow(Text::tr("Tasks &folder"), tasks);
    auto* duckDb = new PathField(PathKind::Program, Text::tr("DuckDB program"));
    duckDb->setObjectName("duckDb");
    duckDb->setPlaceholderText(Text::tr("For Parquet; by default the one on PATH"));
    duckDb->setText(settings->duckDb());
    form->addRow(Text::tr("&DuckDB program"), duckDb);
    return [=] {
        settings->setTasksFolder(absolutePath(tasks->path()));
        settings->setDuckDb(duckDb->path());
    };
}

} // namespace

void askForSettings(QWidget* parent, Settings* settings, RerunQueue* queue,
                    const std::function<void()>& onStored) {
    constexpr int kWidthInDigits = 72;
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("settingsDialog");
    dialog->setWindowTitle(Text::tr("Settings"));

    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins(16, 14, 16, 14);
    const Store storeWindow = addWindowFields(form, settings);
    const Store storePaths = addPathFields(form, settings);
    addHeading(form, Text::tr("Re-runs"));
    const auto withRerunFields = addRerunFields(form, queue->settings());

    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QBoxLayout* layout = column(dialog);
    layout->addWidget(scroll, 1);
    QBoxLayout* footer = addFooter(layout);
    footer->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, queue, [=] {
        storeWindow();
        storePaths();
        queue->setSettings(withRerunFields(queue->settings()));
        onStored();
    });
    dialog->ensurePolished();
    const int width = kWidthInDigits * dialog->fontMetrics().horizontalAdvance(u'0');
    dialog->resize(QSize(width, content->sizeHint().height() + footer->sizeHint().height() + 8)
                       .boundedTo(dialog->screen()->availableSize() * 0.94));
    dialog->open();
}

} // namespace ks
