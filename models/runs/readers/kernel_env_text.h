#pragma once

#include "models/runs/model/episode.h"

namespace ks {

TurnText readKernelEnvText(const Episode& episode, int turn);
/// See RunInfo::decodeTurns.
std::vector<TurnText> decodeKernelEnvTurns(std::string_view record, int turnCount,
                                           std::span<const TextPart> parts);

} // namespace ks
