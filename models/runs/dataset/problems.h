#pragma once

#include "models/runs/dataset/record.h"

#include <map>

namespace ks {

/// Gathers the reasons to refuse a set, so that one try shows them all.
class Problems {
public:
    /// Rows that share a reason are listed together.
    void add(const QString& reason, const QString& row = {});
    /// One sentence for each reason, in the order in which they came up.
    QStringList sentences() const;
    bool isEmpty() const { return reasons_.isEmpty(); }

private:
    struct Rows {
        QStringList first;
        int count = 0;
    };

    QStringList reasons_;
    std::map<QString, Rows> rows_;
};

/// Says where the user finds it.
QString rowName(const Pick& pick);

} // namespace ks
