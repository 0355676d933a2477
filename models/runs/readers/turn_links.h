#pragma once

#include "models/runs/readers/draft_batch.h"

namespace ks {

/// Sets each turn's parent by its id. One whose parent is not among those before it is a root; it gives a
/// warning for each kind of such.
BilingualTexts setParents(std::vector<Turn>& turns, const std::vector<TurnLinks>& links);

/// `order` is of places among `links`. A turn whose parent would come after it gets its ancestors before it.
std::vector<std::size_t> withParentsFirst(const std::vector<std::size_t>& order,
                                          const std::vector<TurnLinks>& links);

/// Adds to `turn` what another record says of it. Of two stages, the lesser holds.
void joinTurn(Turn& turn, Turn other);

} // namespace ks
