#pragma once

#include "models/documents/turn_comparison.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace ks {

class CodeView;
class DiffTools;
class Exporter;
class Notice;

/// A turn's diff with its tools: what to compare with, moving between changes, copying and saving.
class DiffPanel : public QWidget {
    Q_OBJECT

public:
    DiffPanel(Workspace* workspace, Exporter* exporter);

    /// Lists the episode's turns among the choices. Call it before asking against().
    void setEpisode(const Episode& episode, int turn);
    Against against() const { return against_; }

    void setComparison(std::shared_ptr<const TurnComparison> comparison);
    void showFailure(const QString& message);

    CodeView* view() const { return view_; }
    QList<QAction*> editActions() const { return {copy_, save_, pin_}; }
    QList<QAction*> viewActions() const;

Q_SIGNALS:
    void againstChanged();
    void tasksFolderRequested();

private:
    void createActions();
    QWidget* createToolBar();
    void fillChoices();
    void updateTools();
    void save();

    Workspace* workspace_;
    Exporter* exporter_;
    QComboBox* choices_;
    Notice* note_;
    Notice* absent_;
    QStackedWidget* stack_;
    CodeView* view_;
    DiffTools* tools_;
    QAction* copy_ = nullptr;
    QAction* save_ = nullptr;
    QAction* pin_ = nullptr;

    Against against_;
    std::vector<Against> offered_;
    int turnCount_ = 0;
    int turn_ = kNone;
    std::shared_ptr<const TurnComparison> comparison_;
};

} // namespace ks
