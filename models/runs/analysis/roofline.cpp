#include "models/runs/analysis/roofline.h"

#include "models/core/statistics.h"
#include "models/table/value_table.h"

#include <map>

namespace ks {

std::vector<TaskRoofline> rooflineByTask(Episodes episodes) {
    struct Gathered {
        TaskRoofline task;
        std::vector<double> floors;
        std::vector<double> referenceShares;
    };
    std::map<int, Gathered> byTask;
    for (const Episode* episode : episodes) {
        Gathered& gathered = byTask[episode->task->index];
        TaskRoofline& task = gathered.task;
        task.task = episode->task->text();
        task.bound = orElse(task.bound, episode->labels->bound);
        task.bestShare = std::fmax(task.bestShare, episode->bestRooflineShare());
        for (const Turn& turn : episode->turns) {
            if (isKnown(turn.metrics[FloorMs])) {
                gathered.floors.push_back(turn.metrics[FloorMs]);
            }
            if (isKnown(turn.metrics[ReferenceRooflineShare])) {
                gathered.referenceShares.push_back(turn.metrics[ReferenceRooflineShare]);
            }
        }
    }
    std::vector<TaskRoofline> tasks;
    for (auto& [index, gathered] : byTask) {
        TaskRoofline& task = gathered.task;
        task.floorMs = median(gathered.floors);
        task.referenceShare = median(gathered.referenceShares);
        if (isKnown(task.floorMs) || isKnown(task.referenceShare) || isKnown(task.bestShare)) {
            tasks.push_back(std::move(task));
        }
    }
    return tasks;
}

TablePointer rooflineTable(std::vector<TaskRoofline> tasks) {
    ValueTable table(std::move(tasks));
    table.addText({.key = "task", .title = Text::tr("Task")}, &TaskRoofline::task);
    table.addText({.title = Text::tr("Bound"),
                   .help = Text::tr("What sets the floor: memory traffic or arithmetic."),
                   .widthInDigits = 10},
                  &TaskRoofline::bound);
    table.addNumber(
        {.title = Text::tr("Floor"),
         .help = Text::tr("The least time that this GPU needs for the task; the median over its turns."),
         .widthInDigits = 11},
        &TaskRoofline::floorMs, formatMilliseconds);
    table.addNumber({.title = Text::tr("PyTorch"),
                     .help = Text::tr("The floor over PyTorch's time; the median over the task's turns."),
                     .widthInDigits = 10},
                    &TaskRoofline::referenceShare, formatShare);
    table.addNumber(
        {.title = Text::tr("Best kernel"),
         .help = Text::tr("The floor over the kernel's time; the highest among the task's correct turns."),
         .widthInDigits = 12},
        &TaskRoofline::bestShare, formatShare, Text::tr("not timed"));
    table.addNumber({.title = Text::tr("Most possible"),
                     .help = Text::tr("The speedup of a kernel at the floor: 1 over PyTorch's share."),
                     .widthInDigits = 14},
                    &TaskRoofline::mostSpeedup, formatSpeedup);
    constexpr int kBestKernelColumn = 4;
    return table.finish({{kBestKernelColumn, true}});
}

} // namespace ks
