#include "models/table/table_export.h"

#include "models/core/error.h"
#include "models/core/markup.h"
#include "models/core/translate.h"

#include <QLocale>

#include <algorithm>

namespace ks {
namespace {

bool holdsNumbers(const Column& column) {
    return column.number && !column.text && !column.exportedText;
}

QString cellText(const Column& column, const Place& place, bool exact) {
    if (!holdsNumbers(column)) {
        return column.exportedText ? column.exportedText(place.row) : column.text(place.row);
    }
    if (!exact) {
        return column.cell(place).text;
    }
    const double number = column.number(place.row);
    if (toIndex(number) != kNone) {
        return QString::number(toIndex(number));
    }
    return isKnown(number) ? QString::number(number, 'g', QLocale::FloatingPointShortest) : QString();
}

QStringList notesOf(const Provenance& provenance) {
    QStringList notes{provenance.about.join(" · ")};
    for (const QString& warning : provenance.warnings) {
        notes << Text::tr("Warning: %1").arg(warning);
    }
    notes.removeAll(QString());
    return notes;
}

/// CSV has no comments, and a line of prose would break the programs that read it.
QString csvOf(TextTable table, const QStringList& notes) {
    if (!notes.isEmpty()) {
        if (table.rows.empty()) {
            table.rows.emplace_back(std::ssize(table.headings));
        }
        table.headings.push_back({Text::tr("Notes")});
        for (QStringList& row : table.rows) {
            row << (&row == &table.rows.front() ? notes.join(" | ") : QString());
        }
    }
    return table.toCsv();
}

QString joined(const QStringList& cells, QString (*escape)(const QString&), const char* separator) {
    QStringList escaped;
    std::ranges::transform(cells, std::back_inserter(escaped), escape);
    return escaped.join(separator);
}

QString markdownOf(const TextTable& table, const QString& title, const QStringList& notes) {
    const auto line = [](const QStringList& cells) {
        return "| " + joined(cells, escapeMarkdown, " | ") + " |\n";
    };
    QString out = "**" + escapeMarkdown(title) + "**\n\n" + line(table.titles()) + u'|';
    for (const TextTable::Heading& heading : table.headings) {
        out += heading.isNumber ? "--:|" : "---|";
    }
    out += u'\n';
    for (const QStringList& row : table.rows) {
        out += line(row);
    }
    for (const QString& note : notes) {
        out += "\n*" + escapeMarkdown(note) + "*\n";
    }
    return out;
}

QString latexOf(const TextTable& table, const QString& title, const QStringList& notes) {
    // A float cannot break across pages, and a long table cannot be scaled to fit one.
    constexpr std::size_t kMostRowsInFloat = 40;
    const bool isLong = table.rows.size() > kMostRowsInFloat;
    const auto line = [](const QStringList& cells) { return joined(cells, escapeLatex, " & ") + " \\\\\n"; };
    const auto breakable = [](QString text) { return text.replace("\\_", "\\_\\allowbreak{}"); };
    QString alignment;
    for (const TextTable::Heading& heading : table.headings) {
        alignment += heading.isNumber ? u'r' : u'l';
    }
    const QString caption = "\\caption{" + escapeLatex(title) + u'}';
    const QString head = "\\toprule\n" + line(table.titles()) + "\\midrule\n";
    QString body;
    for (const QStringList& row : table.rows) {
        body += line(row);
    }
    body += "\\bottomrule\n";
    QString foot = "\\par\\smallskip\\footnotesize\\raggedright\n";
    for (const QString& note : notes) {
        foot += breakable(escapeLatex(note)) + "\\par\n";
    }
    QString latex;
    if (isLong) {
        latex = "\\begingroup\\scriptsize\\setlength{\\tabcolsep}{3pt}\n\\begin{longtable}{" +
                alignment.replace(0, 1, ">{\\raggedright}p{0.3\\linewidth}") + "}\n" + caption + " \\\\\n" +
                head + "\\endfirsthead\n" + head + "\\endhead\n" + breakable(body) + "\\end{longtable}\n" +
                foot + "\\endgroup\n";
    } else {
        latex =
            "\\begin{table}\n\\centering\n" + caption +
            "\n\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n\\begin{tabular}{" +
            alignment + "}\n" + head + body + "\\end{tabular}}\n" + foot + "\\end{table}\n";
    }
    const bool isLatin = std::ranges::all_of(latex, [](QChar c) { return c.unicode() <= 0xff; });
    return QStringLiteral("% Needs \\usepackage{booktabs,%1}%2\n")
               .arg(isLong ? "array,longtable" : "graphicx",
                    isLatin ? "" : ", and XeLaTeX or LuaLaTeX for its non-Latin letters") +
           latex;
}

} // namespace

TableSnapshot TableSnapshot::whole(const TablePointer& table) {
    return of(table, allRows(table->rowCount));
}

TableSnapshot TableSnapshot::of(const TablePointer& table, const Rows& rows) {
    TableSnapshot snapshot{std::make_shared<const RowTree>(table, rows)};
    for (int index = 0; const Column& column : table->columns) {
        if (column.cell && !column.startsHidden) {
            snapshot.columns.push_back(index);
        }
        ++index;
    }
    return snapshot;
}

TextTable TableSnapshot::cells(bool exact, const std::stop_token& stop, std::size_t mostRows) const {
    const Table& table = *tree->table();
    std::vector<int> exported = columns;
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        if (table.column(index).isAlwaysExported && std::ranges::count(columns, index) == 0) {
            exported.push_back(index);
        }
    }
    TextTable text;
    for (const int index : exported) {
        text.headings.push_back({table.column(index).title, holdsNumbers(table.column(index))});
    }
    for (int node = tree->neighbourRow(RowTree::kRoot, 1); node != kNone && text.rows.size() < mostRows;
         node = tree->neighbourRow(node, 1)) {
        throwIfCancelled(stop);
        QStringList& row = text.rows.emplace_back();
        for (const int index : exported) {
            row << cellText(table.column(index), tree->placeOf(node), exact);
        }
    }
    return text;
}

QString TableSnapshot::text(TableFormat format, const std::stop_token& stop) const {
    const QStringList notes = notesOf(provenance);
    switch (format) {
    case TableFormat::Markdown: return markdownOf(cells(false, stop), title, notes);
    case TableFormat::Latex: return latexOf(cells(false, stop), title, notes);
    case TableFormat::Csv: break;
    }
    return csvOf(cells(true, stop), notes);
}

} // namespace ks
