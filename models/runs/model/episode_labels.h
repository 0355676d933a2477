#pragma once

#include <QSharedData>
#include <QStringList>

namespace ks {

/// The words that a log has for an episode.
struct EpisodeLabels {
    QString mode;
    QString solution;
    QString model;
    QString bound;
    QString timingMethod;
    QStringList operators; ///< Those of PyTorch that its task uses.

    bool operator==(const EpisodeLabels&) const = default;
    friend std::size_t qHash(const EpisodeLabels& labels, std::size_t seed = 0) {
        return qHashMulti(seed, labels.mode, labels.solution, labels.model, labels.operators);
    }
};

/// Most episodes of a run have the same ones.
class SharedLabels {
public:
    SharedLabels() = default;
    explicit SharedLabels(EpisodeLabels labels) : data_(new Data{{}, std::move(labels)}) {}

    const EpisodeLabels& operator*() const {
        static const EpisodeLabels none;
        return data_ ? data_->labels : none;
    }
    const EpisodeLabels* operator->() const { return &**this; }

private:
    struct Data : QSharedData {
        EpisodeLabels labels;
    };

    QExplicitlySharedDataPointer<const Data> data_;
};

} // namespace ks
