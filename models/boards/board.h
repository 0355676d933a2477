#pragma once

#include "models/analysis/verdict.h"
#include "models/base/provenance.h"
#include "models/boards/figure.h"
#include "models/charts/chart.h"
#include "models/table/table.h"

namespace ks {

/// The content of a page of results. A worker makes it; the window and the HTML report both show it.
struct Board {
    struct TitledTable {
        QString name; ///< The object name of its view.
        QString title;
        QString subtitle;
        TablePointer table;
        bool leads = false; ///< It stands before the charts.
        /// For each of its rows, the row of the page's own table that it stands for. May be empty.
        Rows pageRows;
    };

    std::vector<Verdict> verdicts;
    std::vector<Figure> tiles;
    std::vector<Chart> charts;
    QString gap; ///< Why charts are left out; or why there is nothing at all.
    std::vector<TitledTable> tables;
    Provenance provenance;
    /// Makes it anew in the language of the calling thread, for an export. It owns what it reads.
    std::function<Board(const std::stop_token&)> remake;

    bool isEmpty() const { return verdicts.empty() && tiles.empty() && charts.empty() && tables.empty(); }
};

using BoardPointer = std::shared_ptr<const Board>;

inline BoardPointer remakable(Board board, decltype(Board::remake) remake) {
    board.remake = std::move(remake);
    return std::make_shared<const Board>(std::move(board));
}

inline BoardPointer makeBoard(const decltype(Board::remake)& make, const std::stop_token& stop = {}) {
    return remakable(make(stop), make);
}

} // namespace ks
