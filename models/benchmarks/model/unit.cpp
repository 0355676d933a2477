#include "models/benchmarks/model/unit.h"

#include "models/core/numbers.h"

#include <QHash>
#include <QRegularExpression>

namespace ks {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

/// "Ktok" is 1000 "tokens".
struct Amount {
    QString of;
    double count = 1;
};

Amount amountOf(const QString& written) {
    struct Noun {
        QRegularExpression spelling;
        QString name;
        double count = 1;
    };
    const auto prefixed = [](const QString& noun) {
        return QRegularExpression(
            R"(\A(?:([kmgtp])(?:(i|[ie]bi)|ilo|[ei]ga|era|eta)? ?)??(?:)" + noun + R"()\z)", kAnyCase);
    };
    static const std::vector<Noun> nouns{{prefixed("bits?"), "B", 0.125},
                                         {prefixed("b|bytes?"), "B"},
                                         {prefixed("f|flops?"), "FLOP"},
                                         {prefixed("macs?"), "MAC"},
                                         {prefixed("t|tok(?:en)?s?"), "tokens"},
                                         {prefixed("it(?:er(?:ation)?)?s?"), "iterations"},
                                         {prefixed("op(?:eration)?s?"), "ops"},
                                         {prefixed("samples?"), "samples"},
                                         {prefixed("(?:img|image)s?"), "images"},
                                         {prefixed("req(?:uest)?s?"), "requests"},
                                         {prefixed("(?:item|elem|element)s?|1|"), "items"}};
    for (const Noun& noun : nouns) {
        if (const auto match = noun.spelling.match(written); match.hasMatch()) {
            const qsizetype power =
                QStringView(u" kmgtp").indexOf(match.capturedView(1), 0, Qt::CaseInsensitive);
            return {noun.name, noun.count * std::pow(match.hasCaptured(2) ? 1024 : 1000, power)};
        }
    }
    return {written.toLower()};
}

/// "GBps", "TFLOPS" and "tokens per second", each with a stroke.
QString withStroke(QString unit) {
    static const std::vector<std::pair<QRegularExpression, QString>> rewrites{
        {QRegularExpression(R"((?:\A|[ _])per[ _]| ?/ ?)", kAnyCase), "/"},
        {QRegularExpression(R"([ ·*](\w+?)(?:\^-1|⁻¹)\z)"), R"(/\1)"},
        {QRegularExpression(R"(\A([KkMGT])bps\z)"), R"(\1b/s)"},
        {QRegularExpression(R"(\A([KkMGT])b/)"), R"(\1bit/)"},
        {QRegularExpression(R"(\A(\w*b)ps\z)", kAnyCase), R"(\1/s)"},
        {QRegularExpression(R"(\A(\w* ?flop|[kmgtp]op)s\z)", kAnyCase), R"(\1/s)"},
        {QRegularExpression(R"(\A([kmg]?)hz\z)", kAnyCase), R"(\1/s)"}};
    for (const auto& [from, to] : rewrites) {
        unit.replace(from, to);
    }
    return unit;
}

CommonUnit rateOf(const Amount& amount, double seconds) {
    const double perSecond = amount.count / seconds;
    if (amount.of == u"B") {
        return {Quantity::Rate, "GB/s", perSecond / 1e9};
    }
    if (amount.of == u"FLOP") {
        return {Quantity::Rate, "TFLOPS", perSecond / 1e12};
    }
    return {Quantity::Rate, amount.of + "/s", perSecond};
}

CommonUnit plainUnitOf(const QString& unit) {
    const QString above = unit.section(u'/', 0, 0);
    const QString below = unit.section(u'/', 1);
    const QString perItem = below.isEmpty() ? QString() : u'/' + amountOf(below).of;
    const double items = amountOf(below).count;
    if (const double seconds = secondsIn(above); isKnown(seconds)) {
        return {Quantity::Time, "ms" + perItem, seconds / secondsIn("ms") / items};
    }
    const Amount amount = amountOf(above);
    // As in "GB/s/GPU" and "tokens/GPU/s".
    QStringList divisors = below.split(u'/');
    for (qsizetype index = 0; index < divisors.size(); ++index) {
        if (isKnown(secondsIn(divisors[index]))) {
            CommonUnit rate = rateOf(amount, secondsIn(divisors.takeAt(index)));
            rate.name += divisors.isEmpty() ? QString() : u'/' + divisors.join(u'/').toLower();
            return rate;
        }
    }
    if (amount.of == u"B") {
        return {Quantity::Memory, "MB" + perItem, amount.count / 1e6 / items};
    }
    return {};
}

QString wordsOf(QString name) {
    static const QRegularExpression wordBreak(R"([_\-.()\[\]]|(?<=[a-z])(?=[A-Z][a-z]))");
    return name.replace(wordBreak, " ").simplified().toLower();
}

Quantity quantityNamed(const QString& name) {
    static const std::vector<std::pair<QRegularExpression, Quantity>> words{
        {QRegularExpression(R"(throughput|bandwidth|speedup|flops\b|(?:\bper |/ ?)s(?:ec(?:ond)?)?\b|)"
                            R"(\b(?:[kmgt]i?b[p ]?s|[kmgt]ops|[fqrt]ps|mfu|bw)\b|)"
                            R"(\b(?:flop|byte|item|sample|tok|token)s? (?:rate|s|sec)\b)"),
         Quantity::Rate},
        {QRegularExpression(R"(latency|\b(?:(?:run|wall)?time|duration|cycles|[nmu]s|seconds)\z)"),
         Quantity::Time},
        {QRegularExpression(R"(\b(?:mem(?:ory)?|bytes used|rss)(?: usage| [kmg]i?b| bytes)?\z)"),
         Quantity::Memory}};
    const QString plain = wordsOf(name);
    for (const auto& [word, quantity] : words) {
        if (plain.contains(word)) {
            return quantity;
        }
    }
    return Quantity::Other;
}

} // namespace

CommonUnit CommonUnit::of(const QString& written) {
    const QString unit = written.section(" (", 0, 0);
    CommonUnit common = plainUnitOf(withStroke(unit));
    // What follows, as in "GB/s (read)", tells metrics apart.
    common.name = common.quantity == Quantity::Other ? written : common.name + written.sliced(unit.size());
    return common;
}

Quantity quantityOf(const QString& name, const QString& unit) {
    const Quantity named = quantityNamed(name);
    Quantity quantity = CommonUnit::of(unit).quantity;
    quantity = quantity == Quantity::Other ? quantityNamed(unit) : quantity;
    // A throughput in bytes for each cycle is no memory.
    if (quantity == Quantity::Other || (quantity == Quantity::Memory && named == Quantity::Rate)) {
        quantity = named;
    }
    // More misses in a second, or less memory saved, is not better.
    static const QRegularExpression faults(R"(\b(?:error|miss|fail|fault|drop(?!out)))");
    static const QRegularExpression savings(R"(\b(?:saved|saving|free mem|memory free))");
    return wordsOf(name + u' ' + unit).contains(quantity == Quantity::Rate ? faults : savings)
               ? Quantity::Other
               : quantity;
}

double secondsIn(const QString& unit) {
    static const QHash<QString, double> seconds = [] {
        QHash<QString, double> all;
        for (const auto& [spellings, size] : {std::pair("ps picosecond", 1e-12),
                                              {"ns nsec nanosecond", 1e-9},
                                              {"us µs μs usec µsec μsec microsecond", 1e-6},
                                              {"ms msec milli millisecond", 1e-3},
                                              {"s sec second", 1.0},
                                              {"min minute", 60.0},
                                              {"h hr hour", 3600.0}}) {
            for (const QString& name : QString(spellings).split(u' ')) {
                all[name] = all[name + u's'] = size;
            }
        }
        return all;
    }();
    return seconds.value(unit.toLower(), kMissing);
}

} // namespace ks
