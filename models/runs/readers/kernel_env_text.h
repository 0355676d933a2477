#pragma once

#include "models/runs/model/text_reader.h"

namespace ks {

std::shared_ptr<const TextReader> kernelEnvText();

} // namespace ks
