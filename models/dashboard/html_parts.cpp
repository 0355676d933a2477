#include "models/dashboard/html_parts.h"

#include "models/core/format.h"
#include "models/core/markup.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/dashboard/charts/layout.h"
#include "models/dashboard/svg.h"
#include "models/table/table_export.h"

#include <QFile>

namespace ks {
namespace {

constexpr double kChartWidth = 520;
constexpr std::size_t kMostTableRows = 2'000;
constexpr int kLongestCell = 300;

QString styleSheet() {
    QString light = "color-scheme:light;";
    QString dark = "color-scheme:dark;";
    for (const Shades& shades : allShades()) {
        light += QStringLiteral("--%1:%2;").arg(shades.name, hexOf(shades.light));
        dark += QStringLiteral("--%1:%2;").arg(shades.name, hexOf(shades.dark));
    }
    QFile file(":/report.css");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return sheet.replace("--light: 1;", light).replace("--dark: 1;", dark);
}

QString themeSwitch() {
    const auto choice = [](const char* id, const QString& text, const char* more) {
        return QStringLiteral(R"(<label><input type="radio" name="theme" id="%1"%2>%3</label>)")
            .arg(id, more, escapeXml(text));
    };
    return element("nav", choice("system", Text::tr("System"), " checked") +
                              choice("light", Text::tr("Light"), "") + choice("dark", Text::tr("Dark"), ""));
}

QString tileHtml(const Tile& tile) {
    const char* tone = tile.tone == Tile::Tone::Bad ? "bad" : nullptr;
    return QStringLiteral(R"(<div class="card tile" title="%1">%2%3%4</div>)")
        .arg(escapeXml(tile.rule), textElement("span", tile.title),
             tile.value.isEmpty() ? textElement("b", tile.absent, "absent")
                                  : textElement("b", tile.value, tone),
             textElement("span", tile.detail) +
                 (tile.other.isEmpty() ? QString() : textElement("strong", tile.other)));
}

QString card(const QString& title, const QString& subtitle, const QString& html) {
    return element("section", textElement("h3", title) + textElement("p", subtitle, "muted") + html, "card");
}

QString chartHtml(const Chart& chart) {
    const Lettering lettering = Lettering::estimated();
    const Drawing drawing =
        layOutChart(chart, {kChartWidth, naturalHeight(chart, kChartWidth, lettering)}, lettering);
    return card(chart.title, chart.subtitle, svgElement(drawing, chart, lettering.size));
}

template <typename Items, typename ToHtml>
QString grid(const char* style, const Items& items, ToHtml toHtml) {
    QString html;
    for (const auto& item : items) {
        html += toHtml(item);
    }
    return html.isEmpty() ? html : element("div", html, style);
}

} // namespace

QString element(const char* tag, const QString& html, const char* style) {
    const QString attribute = style != nullptr ? QStringLiteral(" class=\"%1\"").arg(style) : QString();
    return u'<' + QLatin1String(tag) + attribute + u'>' + html + "</" + tag + u'>';
}

QString textElement(const char* tag, const QString& text, const char* style) {
    return element(tag, escapeXml(text), style);
}

QString disclosure(const QString& summaryHtml, const QString& html, const char* style, bool isOpen) {
    return QStringLiteral("<details class=\"%1\"%2><summary>%3</summary>%4</details>\n")
        .arg(style, isOpen ? " open" : "", summaryHtml, html);
}

QString pageStart(const QString& title, const Provenance& provenance) {
    QString html = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
)";
    html += textElement("title", title) + element("style", styleSheet()) + "</head>\n<body><main>\n";
    html += element("header", textElement("h1", title) + themeSwitch());
    for (const QString& line : provenance.about) {
        html += textElement("p", line, "muted about");
    }
    return html + grid("warnings", provenance.warnings, [](const QString& warning) {
               return textElement("p", Text::tr("Warning: %1").arg(warning));
           });
}

QString pageEnd() {
    return textElement("footer", Text::tr("Written by Kernelscope.")) + "</main></body></html>\n";
}

QString tableHtml(const Dashboard::TitledTable& table, const std::optional<Rows>& only) {
    const std::size_t rowCount = only ? only->size() : table.table->rowCount;
    const TextTable cells = (only ? TableSnapshot::of(table.table, *only) : TableSnapshot::whole(table.table))
                                .cells(false, {}, kMostTableRows);
    const auto rowHtml = [&](const QStringList& row, const char* tag) {
        QString html;
        for (std::size_t column = 0; const QString& cell : row) {
            html += textElement(tag, excerpt(cell, kLongestCell),
                                cells.headings[column++].isNumber ? "n" : nullptr);
        }
        return element("tr", html) + u'\n';
    };
    QString rows;
    for (const QStringList& row : cells.rows) {
        rows += rowHtml(row, "td");
    }
    QString html = element(
        "div", element("table", element("thead", rowHtml(cells.titles(), "th")) + element("tbody", rows)),
        "rows");
    if (rowCount > kMostTableRows) {
        html += textElement("p",
                            Text::tr("These are the first %1 of %2 rows.")
                                .arg(formatCount(kMostTableRows), formatCount(static_cast<double>(rowCount))),
                            "note");
    }
    return card(table.title, table.subtitle, html);
}

QString dashboardHtml(const Dashboard& dashboard) {
    const auto tables = [&](bool leading) {
        return grid("tables", dashboard.tables, [&](const Dashboard::TitledTable& table) {
            return table.leads == leading ? tableHtml(table) : QString();
        });
    };
    return grid("card verdicts", dashboard.conclusions,
                [](const Conclusion& conclusion) {
                    return element("p", textElement("b", conclusion.finding,
                                                    conclusion.isAlarm ? "bad" : nullptr) +
                                            u' ' + escapeXml(conclusion.evidence)) +
                           textElement("p", conclusion.method, "muted");
                }) +
           grid("tiles", dashboard.tiles, tileHtml) + tables(true) +
           grid("charts", dashboard.charts, chartHtml) +
           (dashboard.gap.isEmpty() ? QString() : textElement("p", dashboard.gap, "note")) + tables(false) +
           u'\n';
}

} // namespace ks
