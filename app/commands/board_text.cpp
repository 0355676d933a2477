#include "app/commands/board_text.h"

#include "models/base/format.h"
#include "models/base/translate.h"
#include "models/benchmark/measurement.h"
#include "models/export/markup.h"
#include "models/export/table_export.h"

namespace ks {

QString tableText(const Board::TitledTable& table, const Rows& rows) {
    constexpr std::size_t kMostRows = 60;
    QString text = withoutControls(joinParts({table.title, table.subtitle})) + u'\n' +
                   TableSnapshot::of(table.table, rows).cells(false, {}, kMostRows).toAligned();
    if (rows.size() > kMostRows) {
        text += Text::tr("… and %Ln more row(s)", nullptr, static_cast<int>(rows.size() - kMostRows)) + u'\n';
    }
    return text;
}

QString boardText(const Board& board) {
    QStringList parts{QString()};
    for (const Verdict& verdict : board.verdicts) {
        parts.last() += withoutControls(verdict.sentence()) + u'\n';
    }
    TextTable tiles{.headings = {{}, {{}, true}, {}}};
    for (const Figure& tile : board.tiles) {
        tiles.rows.push_back({tile.title, orElse(tile.value, tile.absent), tile.detail});
    }
    parts << tiles.toAligned();
    if (!board.gap.isEmpty()) {
        parts << withoutControls(board.gap) + u'\n';
    }
    for (const Board::TitledTable& table : board.tables) {
        parts << tableText(table, allRows(table.table->rowCount));
    }
    parts.removeAll(QString());
    return parts.join(u'\n');
}

} // namespace ks
