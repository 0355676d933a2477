#include "models/runs/dataset/sft_join.h"

#include "models/core/format.h"
#include "models/core/json/record_stream.h"
#include "models/core/translate.h"

#include <QFileInfo>

namespace ks {
namespace {

struct SftRow {
    TextHandle handle;
    std::int64_t line = 0;
    bool hasSource = false;
};

QString nameOf(std::int64_t index, std::int64_t line) {
    return Text::tr("index %1 (line %2)").arg(index).arg(line);
}

std::map<std::int64_t, SftRow> readRows(const QString& path, Problems& problems,
                                        const std::stop_token& stop) {
    constexpr double kLargestExact = 0x1p53;
    const QString file = QFileInfo(path).fileName();
    const auto source = Source::open(path, stop);
    std::map<std::int64_t, SftRow> rows;
    const auto take = [&](const RawRecord& record) {
        if (!record.value.isWhole()) {
            return;
        }
        const JsonObject row(record.value);
        const double number = row["index"].number();
        const bool hasIndex = std::abs(number) < kLargestExact && number == std::floor(number);
        if (!hasIndex || !row["instruction"].isString() || !row["output"].isString()) {
            problems.add(Text::tr("Rows of %1 lack a whole index, an instruction or an output").arg(file),
                         Text::tr("line %1").arg(record.line));
            return;
        }
        const auto index = static_cast<std::int64_t>(number);
        const SftRow own{TextHandle::of(source, record.offset, record.value.bytes()), record.line};
        if (!rows.emplace(index, own).second) {
            problems.add(Text::tr("An index is repeated in %1").arg(file), nameOf(index, record.line));
        }
    };
    for (const Warning& fault : forEachRecord(*source, take, stop)) {
        problems.add(Text::tr("%1 is cut off or damaged").arg(file), Text::tr("line %1").arg(fault.line));
    }
    if (const QString damage = source->cutOffWarning(); !damage.isEmpty()) {
        problems.add(damage);
    }
    return rows;
}

} // namespace

void joinSft(const DatasetPlan::Stage& stage, StagePicks& chosen, Problems& problems,
             const std::stop_token& stop) {
    const QString file = QFileInfo(stage.sftFile).fileName();
    std::map<std::int64_t, SftRow> rows = readRows(stage.sftFile, problems, stop);
    std::erase_if(rows, [&](const auto& each) { return chosen.passedOver.contains(each.first); });
    std::set<std::int64_t> indices;
    std::ranges::transform(chosen.picks, std::inserter(indices, indices.end()), &Pick::index);
    if (indices.size() != rows.size()) {
        problems.add(Text::tr("The counts of stage \"%1\" are unequal: %2 in %3, and %4 in its logs.")
                         .arg(stage.name, formatCount(static_cast<double>(rows.size())), file,
                              formatCount(static_cast<double>(indices.size()))));
    }
    for (Pick& pick : chosen.picks) {
        if (const auto row = rows.find(pick.index); row != rows.end()) {
            pick.sftRow = row->second.handle;
            row->second.hasSource = true;
        } else {
            problems.add(Text::tr("Correct kernels have no row in %1").arg(file), rowName(pick));
        }
    }
    for (const auto& [index, row] : rows) {
        if (!row.hasSource) {
            problems.add(Text::tr("Rows of %1 have no source among the correct kernels").arg(file),
                         nameOf(index, row.line));
        }
    }
}

} // namespace ks
