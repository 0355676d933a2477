#pragma once

#include "models/runs/model/episode.h"

#include <QWidget>

namespace ks {

class TileView;

/// The figures of one turn, in a row. Those that the episode never logs are left out.
class TurnFacts : public QWidget {
public:
    TurnFacts();

    void setTurn(const Episode& episode, int turn);

private:
    std::vector<TileView*> tiles_;
};

} // namespace ks
