#include "views/export/export_menus.h"

#include "models/base/translate.h"
#include "models/export/report.h"
#include "models/export/table_export.h"
#include "views/charts/chart_widget.h"
#include "views/charts/figure_file.h"
#include "views/common/document_view.h"
#include "views/common/icons.h"
#include "views/common/widgets.h"
#include "views/export/exporter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

namespace ks {
namespace {

QMenu* contextMenuOf(QWidget* widget, const QString& title, QWidget* origin) {
    auto* menu = new QMenu(title, widget);
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, menu,
                     [menu, origin](QPoint position) { menu->popup(origin->mapToGlobal(position)); });
    return menu;
}

TableSnapshot snapshotOf(const DocumentView& view, Provenance provenance) {
    const Document& document = *view.document();
    const auto& model = *static_cast<const TreeModel*>(view.model());
    TableSnapshot snapshot{
        .tree = model.tree(), .title = view.accessibleName(), .provenance = std::move(provenance)};
    for (int place = 0; place < view.header()->count(); ++place) {
        if (const int section = view.header()->logicalIndex(place); !view.isColumnHidden(section)) {
            snapshot.columns.push_back(model.tableColumn(section));
        }
    }
    if (snapshot.tree && document.shownRows()->size() < snapshot.tree->table()->rowCount) {
        snapshot.provenance.about << Text::tr("%L1 of %L2 rows")
                                         .arg(document.shownRows()->size())
                                         .arg(snapshot.tree->table()->rowCount);
    }
    return snapshot;
}

} // namespace

QMenu* chartExportMenu(ChartWidget* chart, Exporter* exporter, const ProvenanceSource& provenance) {
    QMenu* menu = contextMenuOf(chart, Text::tr("Export Chart"), chart);
    const auto figure = [=] { return FigureFile{chart->chart(), provenance(), chart->font()}; };
    const auto offer = [&](const char* suffix, const QString& text,
                           QByteArray (FigureFile::*render)() const) {
        menu->addAction(makeAction(menu, suffix, text, {}, [=] {
            exporter->save(chart->chart().title, suffix,
                           [file = figure(), render](const std::stop_token&, const Exporter::Progress&) {
                               return (file.*render)();
                           });
        }));
    };
    offer("png", Text::tr("Save as &PNG…"), &FigureFile::png);
    offer("svg", Text::tr("Save as &SVG…"), &FigureFile::svg);
    offer("pdf", Text::tr("Save as P&DF…"), &FigureFile::pdf);
    menu->addSeparator();
    menu->addAction(makeAction(menu, "copyImage", Text::tr("&Copy Image"), {}, [=] {
        exporter->copy([file = figure()](const LatestJob::Context&) {
            return [image = file.image()] { QGuiApplication::clipboard()->setImage(image); };
        });
    }));
    return menu;
}

QMenu* tableExportMenu(DocumentView* view, Exporter* exporter, const ProvenanceSource& provenance) {
    struct Offer {
        TableFormat format;
        const char* suffix;
        const char* copyName;
        const char* title;
    };
    constexpr std::array kOffers{Offer{TableFormat::Csv, "csv", "copyCsv", "CSV"},
                                 Offer{TableFormat::Markdown, "md", "copyMarkdown", "Markdown"},
                                 Offer{TableFormat::Latex, "tex", "copyLatex", "LaTeX"}};
    QMenu* menu = contextMenuOf(view, Text::tr("Export &Table"), view->viewport());
    for (const Offer& offer : kOffers) {
        menu->addAction(makeAction(menu, offer.suffix, Text::tr("Save as &%1…").arg(offer.title), {}, [=] {
            exporter->save(view->accessibleName(), offer.suffix,
                           [table = snapshotOf(*view, provenance()), offer](const std::stop_token& stop,
                                                                            const Exporter::Progress&) {
                               return table.text(offer.format, stop).toUtf8();
                           });
        }));
    }
    menu->addSeparator();
    for (const Offer& offer : kOffers) {
        menu->addAction(makeAction(menu, offer.copyName, Text::tr("Copy as %1").arg(offer.title), {}, [=] {
            exporter->copy(
                [table = snapshotOf(*view, provenance()), offer](const LatestJob::Context& context) {
                    return [text = table.text(offer.format, context.stop)] {
                        QGuiApplication::clipboard()->setText(text);
                    };
                });
        }));
    }
    const auto follow = [menu, view] {
        for (QAction* action : menu->actions()) {
            action->setEnabled(view->document()->shownTable() != nullptr);
        }
    };
    QObject::connect(view->document(), &Document::rowsChanged, menu, follow);
    follow();
    return menu;
}

QToolButton* exportButton(QMenu* menu) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon("save"));
    button->setToolTip(menu->menuAction()->toolTip());
    button->setAccessibleName(button->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

void exportReport(Exporter* exporter, const QString& name, std::function<Report(ReportOptions)> make) {
    exporter->save(name, "html",
                   [make = std::move(make)](const std::stop_token& stop, const Exporter::Progress& progress) {
                       return make({.stop = stop, .onProgress = progress}).html;
                   });
}

} // namespace ks
