#pragma once

#include "models/documents/run_document.h"
#include "models/runs/analysis/comparison.h"

namespace ks {

/// Two runs in a tab, each with a filter of its own. Its own rows and filter are those of the joined tasks.
class ComparisonDocument : public Document {
    Q_OBJECT

public:
    /// Takes ownership of the sides.
    ComparisonDocument(BothSides<RunDocument*> sides, Scoring scoring);

    RunDocument* side(std::size_t side) const { return sides_[side]; }
    void swapSides();
    void setScoring(Scoring scoring);

    /// The one that the model's rows index; null before the first.
    std::shared_ptr<const RunComparison> comparison() const;
    const DashboardPointer& dashboard() const { return dashboard_; }
    /// Whether a newer comparison is on its way.
    bool isComparing() const { return job_.isBusy(); }

Q_SIGNALS:
    void comparingChanged();
    void dashboardChanged();
    void failed(const QString& message);

private:
    void compare();

    BothSides<RunDocument*> sides_;
    Scoring scoring_;
    std::pair<BothSides<std::shared_ptr<const Rows>>, Scoring> compared_;
    DashboardPointer dashboard_;
    LatestJob job_{this};
};

} // namespace ks
