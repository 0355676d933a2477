#pragma once

#include "models/documents/latest_job.h"
#include "models/documents/turn_comparison.h"
#include "models/runs/model/text_place.h"

#include <QWidget>

class QStackedLayout;

namespace ks {

class CodeView;
class DetailTabs;
class DiffPanel;
class ElidedLabel;
class Exporter;
class Notice;
class TurnFacts;
class TurnStrip;

/// One turn of one episode: its figures, its diff and its text.
class TurnsPage : public QWidget {
    Q_OBJECT

public:
    TurnsPage(Workspace* workspace, Exporter* exporter);

    /// The figures show at once, and the text when it has been read.
    void showTurn(AnnotatedRunPointer run, const Episode* episode, int turn);
    /// Goes to a line of the turn on show.
    void showLine(TextPart part, int line);
    void showNothing(const QString& reason);

    const Episode* episode() const { return request_.episode; }
    int turn() const { return request_.turn; }
    TurnChoice choice() const { return {request_.run, request_.episode, request_.turn}; }
    /// The text that has the focus, or else the code.
    CodeView* searchedView() const;
    QList<QAction*> editActions() const;
    QList<QAction*> viewActions() const;

Q_SIGNALS:
    void turnChosen(int turn);
    void choiceChanged();
    void episodeStepRequested(int direction);
    void tasksFolderRequested();
    /// The text of the latest turn is on show.
    void turnShown();

private:
    QWidget* createHeader();
    void showFlags();
    void fetch();

    Workspace* workspace_;
    QStackedLayout* stack_;
    Notice* nothing_;
    ElidedLabel* title_;
    ElidedLabel* position_;
    TurnStrip* strip_;
    TurnFacts* facts_;
    Notice* flags_;
    DiffPanel* diff_;
    DetailTabs* details_;
    TurnRequest request_;
    std::optional<TextPlace> wantedLine_; ///< Until its text has been read.
    LatestJob job_{this};
};

} // namespace ks
