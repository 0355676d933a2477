// Files, each after a line "=== path". Their folder is a log, a sweep, a task and a solution, or is refused
// as each with a message.

#include "models/core/strings.h"
#include "models/rerun/model/subject.h"
#include "models/sweep/pages/sweep_dashboards.h"
#include "models/sweep/pages/sweep_tables.h"
#include "models/sweep/reading/sweep_reader.h"
#include "tests/fuzz/support.h"

#include <algorithm>

using namespace ks;
using namespace ks::fuzz;

namespace {

QString pagesOf(const SweepPointer& sweep) {
    const SweepSelection selection =
        SweepSelection::of(GroupedSweep::of(sweep, {}, {}), allRows(sweep->runs.size()), {});
    return checkPage(
               {.tables = {{.table = makeRunsTable(selection.all)}, {.table = makeTaskMatrix(selection)}}}) +
           checkPage(groupsDashboard(selection)) + checkPage(sweepStepsDashboard(selection, {}));
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Parquet would only test DuckDB.
    if (contains(textOf(data, size), "PAR1")) {
        return -1;
    }
    const QString folder = emptyHome() + "/runs";
    constexpr std::string_view kDivider = "\n=== ";
    std::string_view rest = textOf(data, size);
    for (std::size_t at = rest.find(kDivider); at != kNotFound;) {
        rest.remove_prefix(at + kDivider.size());
        at = rest.find(kDivider);
        const std::string_view file = rest.substr(0, at);
        const std::string_view name = file.substr(0, file.find('\n'));
        fileWith("runs/" + toQString(name), file.substr(std::min(name.size() + 1, file.size())));
    }
    checkLog(folder);
    const auto look = [&] { return SweepReader({.sources = {{folder}}}).look(); };
    if (const auto sweep = unlessRefused(look)) {
        require(pagesOf(*sweep) == pagesOf(look()), "a sweep is the same from the cache");
    }
    if (const auto subject = unlessRefused([&] { return RerunSubject::of(KernelFiles{folder, folder}); })) {
        require(std::ranges::count(runLine(1, subject->request({}), kCpuDevice, {}), '\n') == 1,
                "a request is one line");
    }
    return 0;
}
