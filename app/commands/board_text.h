#pragma once

#include "models/boards/board.h"

namespace ks {

/// Its verdicts, tiles and tables, for a terminal.
QString boardText(const Board& board);
QString tableText(const Board::TitledTable& table, const Rows& rows);

} // namespace ks
