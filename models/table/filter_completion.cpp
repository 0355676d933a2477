#include "models/table/filter_completion.h"

#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/table/filter.h"
#include "models/table/filter_terms.h"

#include <QSet>

#include <algorithm>

namespace ks {
namespace {

constexpr qsizetype kMaxValues = 50;

QStringList valuesOf(const Table& table, const Column& column, const QString& typed,
                     const std::stop_token& stop) {
    if (!column.choices.isEmpty() || !column.text) {
        QStringList choices = column.choices.filter(typed, Qt::CaseInsensitive);
        std::ranges::stable_partition(
            choices, [&](const QString& each) { return each.startsWith(typed, Qt::CaseInsensitive); });
        return choices;
    }
    QSet<QString> found;
    for (Row row = 0; row < table.rowCount && found.size() < kMaxValues; ++row) {
        throwIfCancelled(stop);
        if (const QString text = column.text(row);
            !text.isEmpty() && text.contains(typed, Qt::CaseInsensitive)) {
            found.insert(text);
        }
    }
    QStringList values = found.values();
    std::ranges::sort(values, isNaturallyBefore);
    std::ranges::transform(values, values.begin(), quoteFilterValue);
    return values;
}

} // namespace

Completions completeFilter(const Table& table, const QString& query, qsizetype cursor,
                           const std::stop_token& stop) {
    FilterTerm term{.start = cursor, .valueStart = cursor, .end = cursor, .values = {QString()}};
    for (const FilterTerm& each : splitFilter(query)) {
        if (each.start < cursor && cursor <= each.end) {
            term = each;
        }
    }
    Completions found{term.valueStart, term.end};
    const QString typed = term.values.last();
    if (term.key.isEmpty()) {
        for (const QString& key : filterKeys(table)) {
            if (key.startsWith(typed, Qt::CaseInsensitive)) {
                const Column& column = table.column(table.columnIndex(key));
                found.candidates << key + (column.number && column.choices.isEmpty() ? u'>' : u':');
            }
        }
        if (!typed.isEmpty()) {
            found.candidates += valuesOf(table, table.columns.front(), typed, stop);
        }
    } else if (const int index = table.columnIndex(term.key); index != kNone) {
        found.candidates = valuesOf(table, table.column(index), typed, stop);
    }
    if (found.candidates == QStringList{query.sliced(found.start, found.end - found.start)}) {
        found.candidates.clear();
    }
    return found;
}

} // namespace ks
