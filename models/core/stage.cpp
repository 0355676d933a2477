#include "models/core/stage.h"

#include "models/core/translate.h"

#include <algorithm>
#include <numeric>

namespace ks {

const char* stageKey(Stage stage) {
    switch (stage) {
    case Stage::NotEvaluated: return "not_evaluated";
    case Stage::HarnessError: return "harness_error";
    case Stage::Rejected: return "rejected";
    case Stage::CompileError: return "compile_error";
    case Stage::RuntimeError: return "runtime_error";
    case Stage::Timeout: return "timeout";
    case Stage::WrongOutput: return "wrong_output";
    case Stage::Correct: return "correct";
    case Stage::Unknown: break;
    }
    return "unknown";
}

Stage stageOfKey(const QString& key) {
    const auto* found = std::ranges::find_if(kStages, [&](Stage each) { return key == stageKey(each); });
    return found == kStages.end() ? Stage::Unknown : *found;
}

QString stageTitle(Stage stage) {
    switch (stage) {
    case Stage::NotEvaluated: return Text::tr("not evaluated");
    case Stage::HarnessError: return Text::tr("harness error");
    case Stage::Rejected: return Text::tr("rejected");
    case Stage::CompileError: return Text::tr("compile error");
    case Stage::RuntimeError: return Text::tr("runtime error");
    case Stage::Timeout: return Text::tr("timeout");
    case Stage::WrongOutput: return Text::tr("wrong output");
    case Stage::Correct: return Text::tr("correct");
    case Stage::Unknown: break;
    }
    return Text::tr("unknown");
}

int StageCounts::atLeast(Stage lowest) const {
    return std::accumulate(counts_.begin() + static_cast<int>(lowest), counts_.end(), 0);
}

} // namespace ks
