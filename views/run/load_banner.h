#pragma once

#include "models/documents/run_document.h"

#include <QWidget>

namespace ks {

class Notice;
class ProgressRow;

/// What a reader must know before trusting the numbers: that the run is still loading, partial,
/// deleted, synthetic, a sample, or set against a doubtful baseline.
class LoadBanner : public QWidget {
    Q_OBJECT

public:
    enum class Shows : std::uint8_t { Everything, LoadOnly };

    explicit LoadBanner(RunDocument* document, Shows shows = Shows::Everything);

private:
    void showProgress();
    void followDocument();

    RunDocument* document_;
    Shows shows_;
    ProgressRow* progress_;
    Notice* state_;
    Notice* study_;
    Notice* baseline_;
    Notice* origin_;
};

} // namespace ks
