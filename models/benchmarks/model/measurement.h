#pragma once

#include "models/benchmarks/model/unit.h"
#include "models/core/numbers.h"

#include <QStringList>

#include <cstdint>

namespace ks {

/// A place in one of a benchmark log's lists.
using Index = std::uint32_t;

enum class Better : std::uint8_t { Lower, Higher, Neither };

struct Metric {
    QString name;
    QString unit;
    Better better = Better::Neither;
    bool isExact = false; ///< It counts passes or failures, so any change matters.
    Quantity quantity = Quantity::Other;
    QString matchName; ///< What it pairs by: the name before a unit was added to it.

    /// Logs also spell "not measured" as a time of 0, or as a negative amount.
    bool admits(double value) const;
};

/// What is measured. Parts that a format lacks are empty.
struct Case {
    QString name;
    QString provider;
    QString mode;
    QString axes; ///< The parameters that are swept beside x.
    QString config;
    QString device;
    QString xName;
    QString x; ///< As written.

    QString matchName; ///< What it pairs by, where a name has several spellings.
    QString matchX;    ///< The same for x: 1024.0 is 1024, but 2.10 is not 2.1.
    QString family;    ///< The name without its parameters. Cases that share it are listed together.
    QString category;
    QString xLabel;
    double xNumber = kMissing;

    /// Sets x, matchX and xNumber.
    void setX(const QString& written, QChar decimalMark = u'.');
    /// Whether xNumber can stand for x. For "2.10", "007" or "1,5" it only gives the order.
    bool isXPlainNumber() const;

    /// Parts to leave out of an identity.
    struct Except {
        bool provider = false;
        bool config = false;
        bool device = false;
    };
    /// Equal for cases that are the same.
    QString identity(Except except) const;
    QString identity() const { return identity({}); }

    /// "V=4096"
    QString size() const;
    /// Tells it from the other curves of its chart.
    QString curve() const;
};

/// Numbers in order of size, then text in natural order.
bool isSmallerSize(const Case& a, const Case& b);

/// What a log says about a measurement that takes no part in pairing.
struct Circumstances {
    QString file;
    QString version;
    QString time;
    QString command;
    int leftOut = 0; ///< For a value that is a geomean: how many values of 0 or less it omits.
};

struct Measurement {
    Index caseIndex = 0;
    Index metric = 0;
    Index snapshot = 0;
    Index circumstances = 0;
    std::int64_t line = 0;
    double value = kMissing;
    double low = kMissing; ///< With `high`, the spread that the log gives.
    double high = kMissing;
};

/// The parts that are not empty, set apart by dots.
QString joinParts(QStringList parts);

} // namespace ks
