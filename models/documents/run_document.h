#pragma once

#include "models/analysis/scoring.h"
#include "models/boards/board.h"
#include "models/documents/document.h"
#include "models/readers/load_options.h"
#include "models/run/rerun_mark.h"

namespace ks {

/// The two bundled runs, over the same tasks.
inline constexpr std::array kSamplePaths{":/sample/sample-cuda.jsonl", ":/sample/sample-triton.jsonl"};

inline bool isSample(const QString& path) {
    return path.startsWith(u":/");
}

/// A run in a tab, or on one side of a comparison. It loads in the background.
class RunDocument : public Document {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Loading,
        Loaded,
        Cancelled, ///< The episodes read until then stay.
        Failed,    ///< If it was a reload, the earlier episodes stay.
    };

    struct Failure {
        QString message;
        QStringList runsToOffer; ///< For a folder that holds several.
        bool isBaselineFile = false;
        bool isBenchmarkLog = false;
    };

    /// Starts loading at once.
    RunDocument(QString path, LoadOptions options);

    /// The same run with a filter of its own. One that has been loaded is not read again.
    RunDocument* duplicate() const;
    /// From now on, keeps an overview of what the filter selects.
    void keepOverview();

    void reload(LoadOptions options);
    void cancelLoad();
    /// Looks in the store for re-runs of its turns, now and after each load.
    void findReruns(const QString& tasksFolder);

    const QString& path() const { return path_; }
    const QString& title() const { return title_; }
    /// "2,000 episodes, 214 shown"; empty before the first.
    QString countText() const;
    /// Those of the run on show, or of the load under way.
    const LoadOptions& options() const { return options_; }
    State state() const { return state_; }
    double shareLoaded() const { return shareLoaded_; }
    const Failure& failure() const { return failure_; }
    const QStringList& nearbyBaselines() const { return nearbyBaselines_; }

    /// The snapshot that the model's rows index; null before the first.
    RunPointer run() const;
    /// The episodes on show. There must be a run.
    Entrant entrant() const;
    const BoardPointer& overview() const { return overview_; }
    bool isSettled() const override;

Q_SIGNALS:
    void stateChanged();
    void overviewChanged();
    void storeFailed(const QString& message);

private:
    explicit RunDocument(QString path);

    LatestJob::Work loading();
    void setState(State state);
    void fail(Failure failure);
    void updateOverview();

    QString path_;
    QString title_;
    LoadOptions options_;
    LoadOptions optionsOfTable_;
    State state_ = State::Loading;
    double shareLoaded_ = 0;
    Failure failure_;
    QStringList nearbyBaselines_;
    BoardPointer overview_;
    RunPointer loaded_; ///< Of the last load that ended.
    std::optional<QString> tasksFolder_;
    RerunMarks marks_;
    LatestJob loadJob_;
    LatestJob marksJob_;
    LatestJob overviewJob_;
};

} // namespace ks
