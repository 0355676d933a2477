// Any file is a run, a benchmark log, or refused with a message. One of an unknown format gets a proposal.

#include "tests/fuzz/support.h"

using namespace ks::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Parquet would only test DuckDB.
    if (textOf(data, size).starts_with("PAR1")) {
        return -1;
    }
    checkLog(fileWith("log", textOf(data, size)));
    return 0;
}
