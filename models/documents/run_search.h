#pragma once

#include "models/documents/document.h"
#include "models/runs/review/search.h"

namespace ks {

/// The hits of a search through some episodes, which stream in from a worker.
class RunSearch : public Document {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Searching, Done, Full, Cancelled, Failed };

    explicit RunSearch(QObject* parent);

    /// If they only add to the earlier ones, only those added are searched.
    void setEpisodes(AnnotatedRunPointer run, std::vector<const Episode*> episodes);
    void setQuery(Pattern pattern, std::vector<TextPart> parts);
    void cancel();

    State state() const { return state_; }
    double shareDone() const { return shareDone_; }
    /// "12 lines in 3 of 97 episodes", or what went wrong.
    QString statusText() const;

Q_SIGNALS:
    void stateChanged();

private:
    void restart();
    void searchOn();
    void add(const std::vector<SearchHit>& hits, double shareDone);
    void setState(State state);

    AnnotatedRunPointer run_;
    std::vector<const Episode*> episodes_;
    std::size_t searched_ = 0;
    Pattern pattern_;
    std::vector<TextPart> parts_;
    std::vector<SearchHit> hits_;
    State state_ = State::Idle;
    double shareDone_ = 0;
    QString failure_;
    LatestJob job_{this};
};

} // namespace ks
