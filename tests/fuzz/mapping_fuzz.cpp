// A mapping, "===", and a log. The mapping survives being saved, and the two give a run or a message.

#include "models/logs/open_log.h"
#include "models/runs/mapping/mapping.h"
#include "tests/fuzz/support.h"

using namespace ks;
using namespace ks::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto [json, log] = halvesOf(textOf(data, size));
    if (log.starts_with("PAR1")) {
        return -1;
    }
    std::string saved;
    RunPointer run;
    try {
        saved = Mapping::fromJson(json).toJson();
        run = runIn(openLog(fileWith("log", log), fileWith("mapping.json", json))).read();
    } catch (const Error& error) {
        require(!error.message().isEmpty(), "a refusal has a message");
    }
    require(saved.empty() || Mapping::fromJson(saved).toJson() == saved, "a saved mapping reads back");
    if (run) {
        checkRun(*run);
    }
    return 0;
}
