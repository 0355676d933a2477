#include "models/runs/model/annotated_run.h"

#include <algorithm>

namespace ks {

AnnotatedRunPointer annotate(const RunPointer& run, Annotations annotations, Numbers numbers) {
    const auto copies = std::make_shared<Run::Chunk>();
    for (const Episode* episode : run->episodes) {
        if (!annotations.covers(*episode)) {
            continue;
        }
        std::vector<Turn> turns = episode->turns.toVector();
        for (int index = 0; Turn & turn : turns) {
            if (const RerunMark* rerun = annotations.fillingRerunOf(*episode, index);
                rerun != nullptr && numbers == Numbers::Audited) {
                turn.isFromRerun = true;
                turn.stage = rerun->passes ? Stage::Correct : Stage::WrongOutput;
                turn.claimedSpeedup = rerun->speedup;
            }
            turn.leftOut = annotations.leftOut(*episode, index++);
            turn.stage = numbers == Numbers::Audited ? turn.glyph() : turn.stage;
        }
        if (std::ranges::any_of(turns,
                                [](const Turn& each) { return each.isLeftOut() || each.isFromRerun; })) {
            copies->push_back(episode->withTurns(std::move(turns)));
        }
    }
    AnnotatedRun annotated{run, std::move(annotations), numbers, run->episodes, copies};
    for (const Episode& copy : *copies) {
        annotated.episodes[static_cast<std::size_t>(copy.index)] = &copy;
    }
    return std::make_shared<const AnnotatedRun>(std::move(annotated));
}

AnnotatedRunPointer withFindings(AnnotatedRun run, std::shared_ptr<const TextFindings> findings) {
    run.annotations.findings = std::move(findings);
    return std::make_shared<const AnnotatedRun>(std::move(run));
}

} // namespace ks
