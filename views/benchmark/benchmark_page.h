#pragma once

#include "models/documents/benchmark_document.h"
#include "views/common/tab_page.h"

class QMenu;
class QSplitter;
class QTabWidget;

namespace ks {

class BenchmarkControls;
class DocumentView;
class Exporter;
class FilterBar;
class Notice;
class ProgressRow;

/// The tab of a benchmark log, or of two compared: controls, the filter and the tree, and the dashboards.
class BenchmarkPage : public TabPage {
    Q_OBJECT

public:
    /// Takes ownership of the document.
    BenchmarkPage(BenchmarkDocument* document, Exporter* exporter, QWidget* parent);

    BenchmarkDocument* document() const { return document_; }

    QString title() const override;
    QString location() const override;
    QList<QAction*> fileActions() const override;
    QList<QAction*> editActions() const override { return editActions_; }
    QList<QAction*> viewActions() const override { return viewActions_; }
    QList<QAction*> runActions() const override { return runActions_; }
    Status status() const override;
    void showWarnings() override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;
    bool isOpening() const override;

Q_SIGNALS:
    void comparisonRequested();

private:
    enum Page : std::uint8_t { OverviewTab, DetailTab, WarningsTab };

    void addList(QWidget* list);
    void addPages();
    void createActions();
    void showPage(Page page);

    void followState();
    void followRows();
    void arrangeFor(const BenchmarkTable& shown);
    void followWarnings(const BenchmarkTable& shown);
    void restoreSelection();
    void showSelection();
    void select(const QModelIndex& index);
    /// The snapshot of the history's current cell, if it can be a reference.
    QString currentSnapshot() const;

    BenchmarkDocument* document_;
    Exporter* exporter_;
    Document* warnings_;
    ProgressRow* progress_;
    Notice* problem_;
    Notice* doubts_;
    Notice* failure_;
    BenchmarkControls* controls_;
    FilterBar* filterBar_;
    DocumentView* tree_;
    QTabWidget* pages_;
    QSplitter* splitter_ = nullptr;
    QMenu* tableMenu_ = nullptr;
    QAction* report_ = nullptr;
    QAction* useAsReference_ = nullptr;
    QList<QAction*> editActions_;
    QList<QAction*> viewActions_;
    QList<QAction*> runActions_;
    std::vector<BenchmarkPointer> warnedLogs_;
    QString announcedTitle_;
    std::size_t warningCount_ = 0;

    /// What to select in the next table, where rows may have other numbers.
    QString wanted_;
    bool wantsGroup_ = false;
    bool selecting_ = false;
    QJsonObject awaitedState_; ///< Restored, but waiting for rows.
};

} // namespace ks
