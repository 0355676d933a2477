#pragma once

#include "models/documents/run_document.h"

#include <QWidget>

class QLabel;

namespace ks {

class BaselineBar;
class ElidedLabel;
class FilterBar;
class Notice;

/// One run of a comparison: its name, its filter, its baseline, and how its load is going.
class SideHeader : public QWidget {
    Q_OBJECT

public:
    explicit SideHeader(RunDocument* document);

    void setSide(std::size_t side);
    FilterBar* filterBar() const { return filter_; }
    void setRecentBaselines(const QStringList& paths) { recentBaselines_ = paths; }

private:
    void followDocument();

    RunDocument* document_;
    QLabel* letter_;
    QLabel* count_;
    FilterBar* filter_;
    BaselineBar* baseline_ = nullptr; ///< Until the run turns out to need one.
    QStringList recentBaselines_;
    Notice* failure_;
};

} // namespace ks
