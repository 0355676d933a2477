#include "models/table/filter.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/table/filter_terms.h"

#include <algorithm>

namespace ks {
namespace {

RowTest numberTest(const Column& column, Comparison comparison, QString value) {
    if (comparison == Comparison::Is && value.compare(u"none", Qt::CaseInsensitive) == 0) {
        return [&column](Row row) { return !isKnown(column.number(row)); };
    }
    const QString typed = value;
    const bool isPercent = value.endsWith(u'%');
    if (isPercent || value.endsWith(u'x') || value.endsWith(u'×')) {
        value.chop(1);
    }
    const double operand = parseNumber(value.toStdString()) / (isPercent ? 100 : 1);
    if (!isKnown(operand)) {
        throw Error(Text::tr("\"%1\" takes a number or \"none\", not \"%2\".").arg(column.key, typed));
    }
    return [&column, comparison, operand](Row row) { return holds(comparison, column.number(row), operand); };
}

RowTest textTest(const Column& column, Comparison comparison, const QString& value, bool whole) {
    refuseOrder(column.key, comparison);
    return [&column, value, whole](Row row) {
        const QString text = column.text(row);
        return whole ? text.compare(value, Qt::CaseInsensitive) == 0
                     : text.contains(value, Qt::CaseInsensitive);
    };
}

const Column& columnOf(const Table& table, const FilterTerm& term) {
    if (term.key.isEmpty()) {
        return table.columns.front();
    }
    const int index = table.columnIndex(term.key);
    if (index == kNone) {
        throw UnknownFilterKey(Text::tr("Unknown filter key \"%1\". Known keys: %2.")
                                   .arg(term.key, filterKeys(table).join(", ")));
    }
    if (term.values.contains(QString())) {
        throw Error(Text::tr("\"%1\" needs a value.").arg(term.key));
    }
    return table.column(index);
}

RowTest testFor(const Column& column, const FilterTerm& term, const QString& value) {
    if (term.key.isEmpty()) {
        return textTest(column, term.comparison, value, false);
    }
    if (column.parseTerm) {
        return column.parseTerm(term.comparison, value);
    }
    return column.number ? numberTest(column, term.comparison, value)
                         : textTest(column, term.comparison, value, column.matchesWholeText);
}

} // namespace

Filter::Filter(const Table& table, const QString& query) : rowCount_(table.rowCount) {
    for (const FilterTerm& term : splitFilter(query)) {
        if (term.quoteIsOpen) {
            throw Error(Text::tr("A quote is not closed."));
        }
        if (term.negated && term.end == term.start + 1) {
            throw Error(Text::tr("\"-\" needs a term right after it."));
        }
        if (term.values.size() > 1 && term.comparison != Comparison::Is) {
            throw Error(Text::tr("A comparison takes one value. Write decimals with a point."));
        }
        const Column& column = columnOf(table, term);
        if (column.parseScan) {
            refuseOrder(column.key, term.comparison);
            SlowTerm& slow = slowTerms_.emplace_back(SlowTerm{.negated = term.negated});
            std::ranges::transform(term.values, std::back_inserter(slow.alternatives), column.parseScan);
            continue;
        }
        std::vector<RowTest> alternatives;
        for (const QString& value : term.values) {
            alternatives.push_back(testFor(column, term, value));
        }
        tests_.emplace_back([alternatives = std::move(alternatives), negated = term.negated](Row row) {
            return std::ranges::any_of(alternatives, [row](const RowTest& test) { return test(row); }) !=
                   negated;
        });
    }
}

Rows Filter::apply(const std::stop_token& stop, const ShareDone& onProgress) const {
    Rows rows;
    for (Row row = 0; row < rowCount_; ++row) {
        throwIfCancelled(stop);
        if (std::ranges::all_of(tests_, [row](const RowTest& test) { return test(row); })) {
            rows.push_back(row);
        }
    }
    for (const SlowTerm& term : slowTerms_) {
        const auto without = [](const Rows& all, const Rows& some) {
            Rows rest;
            std::ranges::set_difference(all, some, std::back_inserter(rest));
            return rest;
        };
        Rows unmatched = rows;
        for (const RowScan& scan : term.alternatives) {
            unmatched = without(unmatched, scan(unmatched, stop, onProgress));
        }
        rows = term.negated ? unmatched : without(rows, unmatched);
    }
    return rows;
}

void refuseOrder(const QString& key, Comparison comparison) {
    if (comparison != Comparison::Is) {
        throw Error(Text::tr("\"%1\" has no order; write %1:value.").arg(key));
    }
}

std::size_t chooseValue(const QString& key, const QStringList& choices, const QString& value) {
    const qsizetype index = choices.indexOf(value.toLower().replace(u' ', u'_').replace(u'-', u'_'));
    if (index < 0) {
        throw Error(ks::Text::tr("Unknown %1 \"%2\". Known values: %3.").arg(key, value, choices.join(", ")));
    }
    return static_cast<std::size_t>(index);
}

QStringList filterKeys(const Table& table) {
    QStringList keys;
    for (const Column& column : table.columns) {
        if (!column.key.isEmpty()) {
            keys << column.key;
        }
    }
    return keys;
}

} // namespace ks
