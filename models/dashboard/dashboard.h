#pragma once

#include "models/core/provenance.h"
#include "models/dashboard/charts/chart.h"
#include "models/dashboard/conclusion.h"
#include "models/dashboard/tile.h"
#include "models/table/table.h"

namespace ks {

/// The content of a page of results. A worker makes it; the window and the HTML report both show it.
struct Dashboard {
    struct TitledTable {
        QString name; ///< The object name of its view.
        QString title;
        QString subtitle;
        TablePointer table;
        bool leads = false; ///< It stands before the charts.
        /// For each of its rows, the row of the page's own table that it stands for. May be empty.
        Rows pageRows;
        bool showsAllRows = false; ///< Else the window scrolls a long one.
    };

    std::vector<Conclusion> conclusions;
    std::vector<Tile> tiles;
    std::vector<Chart> charts;
    QString gap; ///< Why charts are left out; or why there is nothing at all.
    std::vector<TitledTable> tables;
    Provenance provenance;
    /// Makes it anew in the language of the calling thread, for an export. It owns what it reads.
    std::function<Dashboard(const std::stop_token&)> remake;

    bool isEmpty() const { return conclusions.empty() && tiles.empty() && charts.empty() && tables.empty(); }
};

using DashboardPointer = std::shared_ptr<const Dashboard>;

inline DashboardPointer remakable(Dashboard dashboard, decltype(Dashboard::remake) remake) {
    dashboard.remake = std::move(remake);
    return std::make_shared<const Dashboard>(std::move(dashboard));
}

inline DashboardPointer makeDashboard(const decltype(Dashboard::remake)& make,
                                      const std::stop_token& stop = {}) {
    return remakable(make(stop), make);
}

} // namespace ks
