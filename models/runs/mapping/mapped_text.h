#pragma once

#include "models/runs/mapping/mapping.h"
#include "models/runs/model/text_reader.h"

namespace ks {

std::shared_ptr<const TextReader> mappedText(const MappingPointer& mapping);

} // namespace ks
