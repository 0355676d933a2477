#include "models/rerun/batch/audit_import.h"

#include "gpu/protocol/json_line.h"
#include "models/core/json/record_stream.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/batch/audit_log.h"

#include <QRegularExpression>

#include <set>

namespace ks {
namespace {

/// Throws Error, naming the field.
StoredRerun rerunOf(const WireJson& entry, const WireJson& code) {
    static const QRegularExpression sha256(R"(\A[0-9a-f]{64}\z)");
    const auto text = [&](const char* key) { return toQString(textOf(entry, key)); };
    StoredRerun rerun{
        {text("reference_sha256"), text("kernel_sha256")},
        text("settings"),
        QDateTime::fromString(text("measured_at"), Qt::ISODateWithMs),
        std::make_shared<const RerunResult>(RerunResult::parse(lineOf(fieldOf(entry, "result"))))};
    if (!code.is_string() || sourceHash(code.get_ref<const std::string&>()) != rerun.sources.kernel) {
        throw Error(Text::tr("the code is not what was measured"));
    }
    for (const auto& [key, isSound] :
         {std::pair{"reference_sha256", rerun.sources.reference.contains(sha256)},
          {"settings", !rerun.settings.isEmpty()},
          {"measured_at", rerun.measuredAt.isValid()},
          {"result",
           isOrdered(stageOfKey(toQString(rerun.result->stage))) && !rerun.result->device.empty()}}) {
        if (!isSound) {
            throw Error(Text::tr("\"%1\" is missing or wrong").arg(key));
        }
    }
    return rerun;
}

void takeReruns(const RawRecord& raw, std::vector<StoredRerun>& into, std::set<TaskReference>& tasks) {
    const WireJson record = parseLine(raw.value.bytes());
    if (!record.is_object()) {
        throw Error(Text::tr("it is cut off or damaged"));
    }
    if (numberOf(record, kAuditVersionKey) > kAuditLogVersion) {
        throw Error(Text::tr("it was written by a newer Kernelscope"));
    }
    const WireJson& history = fieldOf(record, "history");
    const WireJson& codes = fieldOf(record, "codes");
    const std::size_t before = into.size();
    if (wholeOf(record, kAuditVersionKey) > 0 && history.is_array() && codes.is_array() &&
        codes.size() == history.size()) {
        for (std::size_t turn = 0; turn < history.size(); ++turn) {
            if (history[turn].contains("rerun")) {
                into.push_back(rerunOf(history[turn]["rerun"], codes[turn]));
                if (!flagOf(history[turn]["rerun"], "other_version")) {
                    tasks.insert({toQString(textOf(record, "task_id")), into.back().sources.reference});
                }
            }
        }
    }
    if (into.size() == before) {
        throw Error(Text::tr("it is no episode of an exported audit"));
    }
}

} // namespace

QString AuditImport::sentence() const {
    const QString report = Text::tr("Imported %L1 of %Ln re-run(s).", nullptr, offered).arg(taken);
    return taken == offered ? report : report + u' ' + Text::tr("The store had the rest already.");
}

ExportedAudit readAudit(const QString& path, const std::stop_token& stop) {
    const auto refusal = [&](std::int64_t line, QString why) {
        why.remove(skipped({}).text());
        return Error(Text::tr("Cannot import line %1 of %2: %3. Nothing was imported.")
                         .arg(QString::number(line), path,
                              why.endsWith(u'.') || why.endsWith(u'。') ? why.chopped(1) : why));
    };
    const auto source = Source::open(path, stop);
    std::vector<StoredRerun> reruns;
    std::set<TaskReference> tasks;
    const std::vector<Warning> faults = forEachRecord(
        *source,
        [&](const RawRecord& raw) {
            try {
                takeReruns(raw, reruns, tasks);
            } catch (const Error& error) {
                throw refusal(raw.line, error.message());
            }
        },
        stop);
    if (!faults.empty()) {
        throw refusal(faults.front().line, faults.front().message);
    }
    if (reruns.empty() || !source->cutOffWarning().isEmpty()) {
        throw Error(Text::tr("%1 is empty or cut off. Nothing was imported.").arg(path));
    }
    // Turns with the same code carry the same result.
    std::set<std::tuple<SourceHashes, std::string, std::string, QString, QDateTime>> seen;
    std::erase_if(reruns, [&](const StoredRerun& each) {
        return !seen.insert({each.sources, each.result->workload, each.result->device, each.settings,
                             each.measuredAt})
                    .second;
    });
    return {std::move(reruns), std::move(tasks)};
}

AuditImport importAudit(const QString& path, const std::stop_token& stop) {
    const ExportedAudit audit = readAudit(path, stop);
    return {storeReruns(audit.reruns, audit.tasks), static_cast<int>(audit.reruns.size())};
}

} // namespace ks
