#include "models/documents/run_search.h"

#include "models/core/format.h"
#include "models/runs/tables/hit_table.h"

#include <QDeadlineTimer>

namespace ks {
namespace {

constexpr std::size_t kMostHits = kUsualMostHits;

} // namespace

RunSearch::RunSearch(QObject* parent) : Document(parent) {
    connect(&job_, &LatestJob::failed, this, [this](const QString& message) {
        failure_ = message;
        setState(State::Failed);
    });
}

void RunSearch::setEpisodes(AnnotatedRunPointer run, std::vector<const Episode*> episodes) {
    const bool onlyAdds = run_ && run->logged->loadId == run_->logged->loadId &&
                          std::ranges::mismatch(episodes_, episodes).in1 == episodes_.end();
    run_ = std::move(run);
    episodes_ = std::move(episodes);
    if (!onlyAdds) {
        restart();
    } else if (state_ == State::Done) {
        searchOn();
    }
}

void RunSearch::setQuery(Pattern pattern, std::vector<TextPart> parts) {
    if (pattern != pattern_ || parts != parts_ || state_ == State::Cancelled || state_ == State::Failed) {
        pattern_ = std::move(pattern);
        parts_ = std::move(parts);
        restart();
    }
}

void RunSearch::cancel() {
    if (state_ == State::Searching) {
        job_.cancel();
        setState(State::Cancelled);
    }
}

void RunSearch::restart() {
    job_.cancel();
    hits_.clear();
    searched_ = 0;
    setTable(makeHitTable(run_, {}));
    if (run_ && !pattern_.text.isEmpty()) {
        searchOn();
    } else {
        setState(State::Idle);
    }
}

void RunSearch::searchOn() {
    if (searched_ == episodes_.size()) {
        setState(State::Done);
        return;
    }
    std::vector rest(episodes_.begin() + static_cast<std::ptrdiff_t>(searched_), episodes_.end());
    job_.start([this, run = run_, rest = std::move(rest), pattern = pattern_, parts = parts_,
                room = kMostHits - hits_.size()](const LatestJob::Context& context) {
        constexpr std::chrono::milliseconds kBetweenBatches(60);
        std::vector<SearchHit> batch;
        std::size_t found = 0;
        QDeadlineTimer nextBatch;
        const auto take = [&](const std::vector<SearchHit>& hits, double share) {
            batch.insert(batch.end(), hits.begin(), hits.end());
            found += hits.size();
            if (nextBatch.hasExpired()) {
                context.post([this, full = std::exchange(batch, {}), share] { add(full, share); });
                nextBatch.setRemainingTime(kBetweenBatches);
            }
            return found <= room;
        };
        searchEpisodes(*run, rest, Matcher(pattern), parts, room + 1, take, context.stop);
        return [this, batch, isFull = found > room, count = rest.size()] {
            add(batch, 1);
            searched_ += count;
            isFull ? setState(State::Full) : searchOn();
        };
    });
    shareDone_ = 0;
    setState(State::Searching);
}

void RunSearch::add(const std::vector<SearchHit>& hits, double shareDone) {
    shareDone_ = shareDone;
    if (!hits.empty()) {
        std::ranges::copy(std::span(hits).first(std::min(hits.size(), kMostHits - hits_.size())),
                          std::back_inserter(hits_));
        setTable(makeHitTable(run_, hits_));
    }
    Q_EMIT stateChanged();
}

void RunSearch::setState(State state) {
    state_ = state;
    Q_EMIT stateChanged();
}

QString RunSearch::statusText() const {
    int episodes = 0;
    for (const Episode* last = nullptr; const SearchHit& hit : hits_) {
        episodes += std::exchange(last, hit.episode) != hit.episode ? 1 : 0;
    }
    const QString lines = tr("%Ln line(s)", nullptr, static_cast<int>(hits_.size()));
    switch (state_) {
    case State::Idle: return {};
    case State::Failed: return failure_;
    case State::Searching: return tr("%1 so far").arg(lines);
    case State::Cancelled: return tr("%1, until the search was cancelled").arg(lines);
    case State::Full: return tr("The first %1. Narrow the search or the filter to see the rest.").arg(lines);
    case State::Done: break;
    }
    return tr("%1, in %2 of %Ln episode(s)", nullptr, static_cast<int>(episodes_.size()))
        .arg(lines, formatCount(episodes));
}

} // namespace ks
