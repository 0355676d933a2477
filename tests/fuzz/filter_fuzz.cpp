// Any query selects rows or is refused with a message, and any value can be quoted.

#include "models/core/strings.h"
#include "models/logs/open_log.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "models/table/filter_completion.h"
#include "models/table/filter_terms.h"
#include "tests/fuzz/support.h"

using namespace ks;
using namespace ks::fuzz;

namespace {

constexpr std::string_view kLog =
    R"({"task_id": "level1/1_a", "step": 1, "mode": "eval", "codes": ["x = wmma"], "turns": [{"stage": "timed", "speedup": 2}]})"
    "\n"
    R"({"task_id": "b c", "turns": [{"stage": "compile", "feedback": "no such file"}, {"stage": "timeout"}]})";

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto table = makeRunTable(annotate(runIn(openLog(fileWith("log", kLog))).read()));
    const QString query = toQString(textOf(data, size));
    const Rows rows = unlessRefused([&] { return Filter(*table, query).apply(); }).value_or(Rows());
    require(rows.size() <= table->rowCount && std::ranges::is_sorted(rows), "rows come once, in order");
    for (const qsizetype cursor : {query.size() / 2, query.size()}) {
        const Completions completions = completeFilter(*table, query, cursor);
        require(completions.start >= 0 && completions.start <= completions.end &&
                    completions.end <= query.size(),
                "a completion replaces a part of the query");
    }
    if (!query.isEmpty()) {
        const std::vector<FilterTerm> terms = splitFilter("task:" + quoteFilterValue(query));
        require(terms.size() == 1 && terms.front().values == QStringList{query}, "a quoted value reads back");
    }
    narrowFilter(query, withDemand(query, "task", demandedValue(query, "task")));
    return 0;
}
