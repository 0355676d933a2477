#include "app/commands/dashboard_text.h"

#include "models/benchmarks/model/measurement.h"
#include "models/core/format.h"
#include "models/core/markup.h"
#include "models/core/translate.h"
#include "models/table/table_export.h"

namespace ks {

QString tableText(const Dashboard::TitledTable& table, const Rows& rows) {
    constexpr std::size_t kMostRows = 60;
    QString text = withoutControls(joinParts({table.title, table.subtitle})) + u'\n' +
                   TableSnapshot::of(table.table, rows).cells(false, {}, kMostRows).toAligned();
    if (rows.size() > kMostRows) {
        text += Text::tr("… and %Ln more row(s)", nullptr, static_cast<int>(rows.size() - kMostRows)) + u'\n';
    }
    return text;
}

QString dashboardText(const Dashboard& dashboard) {
    QStringList parts{QString()};
    for (const Conclusion& conclusion : dashboard.conclusions) {
        parts.last() += withoutControls(conclusion.sentence()) + u'\n';
    }
    TextTable tiles{.headings = {{}, {{}, true}, {}}};
    for (const Tile& tile : dashboard.tiles) {
        tiles.rows.push_back({tile.title, orElse(tile.value, tile.absent), tile.detail});
    }
    parts << tiles.toAligned();
    if (!dashboard.gap.isEmpty()) {
        parts << withoutControls(dashboard.gap) + u'\n';
    }
    for (const Dashboard::TitledTable& table : dashboard.tables) {
        parts << tableText(table, allRows(table.table->rowCount));
    }
    parts.removeAll(QString());
    return parts.join(u'\n');
}

} // namespace ks
