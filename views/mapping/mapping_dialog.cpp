#include "views/mapping/mapping_dialog.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/logs/open_log.h"
#include "models/logs/recogniser.h"
#include "models/runs/mapping/library.h"
#include "models/runs/mapping/proposal.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/mapping/mapping_form.h"
#include "views/mapping/mapping_preview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>

namespace ks {

MappingDialog::MappingDialog(const QString& logFile, const QString& mappingFile, QWidget* parent)
    : QDialog(parent),
      intro_(paragraph("bar")),
      scroll_(new QScrollArea),
      preview_(new MappingPreview),
      name_(new QLineEdit),
      save_(new QPushButton(tr("&Save and Open"))) {
    constexpr int kFormDigits = 76;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Mapping for %1").arg(runTitle(logFile)));
    resize(QSize(1200, 780).boundedTo(screen()->availableSize() * 0.94));
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::NoFocus);
    name_->setObjectName("mappingName");
    save_->setObjectName("saveMapping");
    save_->setProperty("primary", true);
    save_->setEnabled(false);

    intro_->setContentsMargins(16, 10, 16, 10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(save_, QDialogButtonBox::AcceptRole);
    auto* nameLabel = new QLabel(tr("&Name of the format"));
    nameLabel->setBuddy(name_);
    QBoxLayout* layout = column(this);
    layout->addWidget(intro_);
    layout->addWidget(listBesidePages(scroll_, preview_, kFormDigits), 1);
    QBoxLayout* footer = addFooter(layout);
    footer->addWidget(nameLabel);
    footer->addWidget(name_, 1);
    footer->addStretch(1);
    footer->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &MappingDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(preview_, &MappingPreview::usabilityChanged, this,
            [this] { save_->setEnabled(preview_->isUsable()); });
    connect(&outlining_, &LatestJob::failed, preview_, &MappingPreview::showProblem);
    connect(&saving_, &LatestJob::failed, this,
            [this](const QString& message) { showError(this, tr("Not Saved"), message); });
    outlining_.start([this, logFile, mappingFile](const LatestJob::Context& context) {
        const FileOutline outline = FileOutline::of(logFile, context.stop);
        Mapping start = mappingFile.isEmpty() ? proposeMapping(outline) : Mapping::read(mappingFile);
        start.insteadOf = orElse(formatKeyOf(logFile, context.stop), start.insteadOf);
        return [this, outline, start] { showForm(outline, start); };
    });
}

void MappingDialog::showForm(const FileOutline& outline, const Mapping& start) {
    form_ = new MappingForm(outline, start);
    scroll_->setWidget(form_);
    name_->setText(start.name);
    if (!start.file.isEmpty()) {
        intro_->setText(tr("Saving changes %1.").arg(start.file));
    } else if (!start.insteadOf.isEmpty()) {
        intro_->setText(
            tr("This file opens without a mapping, as %1. If you save one, it is used instead for every "
               "such file that it fits.")
                .arg(start.insteadOf));
    } else {
        intro_->setText(
            tr("Say where this file keeps each thing. The choices are guesses from its field names, so "
               "check them against the preview. Once saved, such files open by themselves."));
    }
    const auto refresh = [this, peek = outline.peek] { preview_->preview(form_->mapping(), peek); };
    connect(form_, &MappingForm::changed, this, refresh);
    refresh();
    form_->findChild<QWidget*>(fieldKey(Field::Task))->setFocus();
}

void MappingDialog::save() {
    if (saving_.isBusy()) {
        return;
    }
    Mapping mapping = form_->mapping();
    mapping.name = orElse(name_->text().trimmed(), mapping.name);
    saving_.start([this, mapping](const LatestJob::Context&) {
        return [this, file = SavedMappings::save(mapping)] {
            Q_EMIT saved(file);
            accept();
        };
    });
}

} // namespace ks
