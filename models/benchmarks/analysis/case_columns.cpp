#include "models/benchmarks/analysis/case_columns.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/table/filter.h"

#include <QHash>

namespace ks {
namespace {

Column sizeColumn(const CaseAccess& access) {
    Column column = textColumn({.key = "x",
                                .title = Text::tr("Size"),
                                .help = Text::tr("The parameter that is swept"),
                                .widthInDigits = 15},
                               [caseOf = access.caseOf](Row row) { return caseOf(row).x; });
    column.number = [caseOf = access.caseOf](Row row) { return caseOf(row).xNumber; };
    column.exportedText = [caseOf = access.caseOf](Row row) { return caseOf(row).size(); };
    column.cell = [size = column.exportedText](const Place& place) {
        return place.isGroup() ? Cell() : Cell{size(place.row)};
    };
    column.parseTerm = [caseOf = access.caseOf](Comparison comparison, const QString& value) -> RowTest {
        Case wanted;
        wanted.setX(value);
        if (comparison == Comparison::Is) {
            return [caseOf, wanted, isNumber = wanted.isXPlainNumber()](Row row) {
                const Case& own = caseOf(row);
                return own.matchX == wanted.matchX || own.x.compare(wanted.x, Qt::CaseInsensitive) == 0 ||
                       (isNumber && own.xNumber == wanted.xNumber && own.isXPlainNumber());
            };
        }
        if (!isKnown(wanted.xNumber)) {
            throw Error(Text::tr("A comparison with \"x\" takes a number, not \"%1\".").arg(value));
        }
        return [=, operand = wanted.xNumber](Row row) {
            return holds(comparison, caseOf(row).xNumber, operand);
        };
    };
    return column;
}

bool saysAnything(const Column& column, std::size_t rowCount) {
    for (Row row = 0; row < rowCount; ++row) {
        if (!column.text(row).isEmpty()) {
            return true;
        }
    }
    return false;
}

} // namespace

Column textColumn(Column column, std::function<QString(Row)> text) {
    column.text = std::move(text);
    column.cell = [text = column.text](const Place& place) {
        return place.isGroup() ? Cell() : Cell{text(place.row)};
    };
    return column;
}

Column choiceColumn(Column column, const QStringList& keys, std::function<QString(Row)> keyOf) {
    column = textColumn(std::move(column), std::move(keyOf));
    column.choices = keys;
    column.parseTerm = [key = column.key, keys, keyOf = column.text](Comparison comparison,
                                                                     const QString& value) -> RowTest {
        refuseOrder(key, comparison);
        return [keyOf, wanted = keys.at(static_cast<qsizetype>(chooseValue(key, keys, value)))](Row row) {
            return keyOf(row) == wanted;
        };
    };
    return column;
}

Column nameColumn(const CaseAccess& access, const QString& title) {
    Column column = textColumn({.key = "name", .title = title},
                               [caseOf = access.caseOf](Row row) { return caseOf(row).name; });
    column.parseTerm = [caseOf = access.caseOf](Comparison comparison, const QString& value) -> RowTest {
        refuseOrder("name", comparison);
        return [=](Row row) {
            const Case& own = caseOf(row);
            return own.name.compare(value, Qt::CaseInsensitive) == 0 ||
                   own.family.compare(value, Qt::CaseInsensitive) == 0;
        };
    };
    return column;
}

void addCaseColumns(Table& table, const CaseAccess& access) {
    const auto add = [&](Column column) {
        column.startsHidden = true;
        column.isAlwaysExported = saysAnything(column, table.rowCount);
        table.columns.push_back(std::move(column));
    };
    const auto addPart = [&](const char* key, const QString& title, QString Case::* part, int width,
                             bool whole) {
        add(textColumn({.key = key, .title = title, .widthInDigits = width, .matchesWholeText = whole},
                       [caseOf = access.caseOf, part](Row row) { return caseOf(row).*part; }));
    };
    addPart("provider", Text::tr("Provider"), &Case::provider, 13, true);
    addPart("mode", Text::tr("Mode"), &Case::mode, 10, true);
    add(textColumn(
        {.key = "metric", .title = Text::tr("Metric"), .widthInDigits = 16, .matchesWholeText = true},
        [metricOf = access.metricOf](Row row) { return metricOf(row).name; }));
    add(textColumn({.title = Text::tr("Unit")},
                   [metricOf = access.metricOf](Row row) { return metricOf(row).unit; }));
    addPart("axes", Text::tr("Axes"), &Case::axes, 20, false);
    add(sizeColumn(access));
    addPart("config", Text::tr("Config"), &Case::config, 30, false);
    addPart("gpu", Text::tr("GPU"), &Case::device, 24, false);
    addPart("category", Text::tr("Category"), &Case::category, 13, true);
}

void addLevels(Table& table, const std::vector<std::function<QString(Row)>>& levels,
               std::function<QString(Row)> rowLabel) {
    std::vector<std::function<QString(Row)>> labels;
    for (const auto& label : levels) {
        QHash<QString, std::uint32_t> keyOfLabel;
        auto keys = std::make_shared<std::vector<std::uint32_t>>();
        for (Row row = 0; row < table.rowCount; ++row) {
            const QString text = label(row);
            keys->push_back(keyOfLabel.value(text, static_cast<std::uint32_t>(keyOfLabel.size())));
            keyOfLabel.insert(text, keys->back());
        }
        if (keyOfLabel.size() > 1) {
            table.groupings.push_back({[keys](Row row) { return (*keys)[row]; }});
            labels.push_back(label);
        }
    }
    labels.push_back(std::move(rowLabel));
    // A group that would have one child gives way to it, so a line also names the levels that it stands for.
    table.columns.front().cell = [labels, name = table.columns.front().text](const Place& place) {
        const int last = place.isGroup() ? place.grouping : static_cast<int>(labels.size()) - 1;
        QStringList parts;
        for (int level = place.parentGrouping + 1; level <= last; ++level) {
            parts << labels[static_cast<std::size_t>(level)](place.row);
        }
        return Cell{orElse(joinParts(parts), name(place.row))};
    };
}

} // namespace ks
