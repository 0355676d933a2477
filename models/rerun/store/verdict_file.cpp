#include "models/rerun/store/verdict_file.h"

#include "models/core/error.h"
#include "models/core/json/json_span.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QDateTime>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace ks {
namespace {

constexpr const char* kVerdictFormatName = "kernelscope-verdicts";

/// Throws Error, naming the field.
StoredVerdict verdictOf(const JsonObject& entry) {
    static const QRegularExpression sha256(R"(\A[0-9a-f]{64}\z)");
    const QString kernel = entry["kernel_sha256"].qtext().trimmed().toLower();
    const QString task = entry["task"].qtext().trimmed();
    const auto kind = Verdict::kindOfKey(entry["verdict"].qtext());
    const QDateTime time = QDateTime::fromString(entry["marked_at"].qtext().trimmed(), Qt::ISODateWithMs);
    if (!kernel.contains(sha256)) {
        throw Error(Text::tr("\"kernel_sha256\" is not 64 hexadecimal digits"));
    }
    if (task.isEmpty()) {
        throw Error(Text::tr("it has no \"task\""));
    }
    if (!kind) {
        throw Error(Text::tr("\"verdict\" is not genuine, false or unsure"));
    }
    if (!time.isValid()) {
        throw Error(Text::tr("\"marked_at\" is not an ISO 8601 time"));
    }
    return {kernel.toLatin1(), task, {*kind, entry["note"].qtext(), time.toMSecsSinceEpoch()}};
}

} // namespace

QByteArray verdictsAsJson(const StoredVerdicts& verdicts) {
    using Json = nlohmann::ordered_json;
    Json entries = Json::array();
    for (const auto& [kernel, task, verdict, isRemoved] : verdicts) {
        entries.push_back({{"kernel_sha256", kernel.toStdString()},
                           {"task", task.toStdString()},
                           {"verdict", verdict.key()},
                           {"note", verdict.note.toStdString()},
                           {"marked_at", QDateTime::fromMSecsSinceEpoch(verdict.markedAtMs)
                                             .toUTC()
                                             .toString(Qt::ISODateWithMs)
                                             .toStdString()}});
    }
    const Json file{
        {"format", kVerdictFormatName}, {"version", kVerdictFileVersion}, {"verdicts", std::move(entries)}};
    return QByteArray::fromStdString(file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

StoredVerdicts readVerdictFile(const QString& path) {
    const std::string text = readTextFile(path);
    const JsonSpan root = JsonSpan::first(skipToJson(text));
    const JsonObject file(root);
    const JsonChildren entries = file["verdicts"].children();
    if (root.isObject() &&
        (!root.isWhole() || root.children().fault != nullptr || entries.fault != nullptr)) {
        throw Error(Text::tr("%1 is cut off or damaged. Nothing was imported.").arg(path));
    }
    const bool isOurs = equalsIgnoringCase(trimmed(file["format"].text()), kVerdictFormatName);
    if (isOurs && file["version"].number() > kVerdictFileVersion) {
        throw Error(Text::tr("%1 was written by a newer Kernelscope. Nothing was imported.").arg(path));
    }
    if (!isOurs || !file["verdicts"].isArray()) {
        throw Error(Text::tr("%1 is not a file of exported verdicts.").arg(path));
    }
    if (contains(std::string_view(root.bytes().end(), std::to_address(text.end())), "{")) {
        throw Error(Text::tr("%1 holds more than one JSON document. Nothing was imported.").arg(path));
    }
    StoredVerdicts verdicts;
    for (const JsonMember& entry : entries.members) {
        try {
            if (entry.value.children().fault != nullptr) {
                throw Error(Text::tr("it is not valid JSON"));
            }
            verdicts.push_back(verdictOf(JsonObject(entry.value)));
        } catch (const Error& error) {
            throw Error(Text::tr("Verdict %1 in %2 is wrong: %3. Nothing was imported.")
                            .arg(QString::number(verdicts.size() + 1), path, error.message()));
        }
    }
    return verdicts;
}

QStringList importReport(const VerdictImport& import) {
    QStringList sentences{
        Text::tr("Imported %L1 of %Ln verdict(s).", nullptr, import.offered).arg(import.taken)};
    if (import.stayRemoved > 0) {
        sentences << Text::tr("Not brought back: %Ln verdict(s) that you removed later.", nullptr,
                              import.stayRemoved);
    }
    if (import.taken + import.stayRemoved < import.offered) {
        sentences << Text::tr("For the rest, the store has the same or a newer one.");
    }
    if (!import.disputed.empty()) {
        sentences << Text::tr(
            "The file and the store disagree on %Ln kernel(s). The newer verdict stands, with both notes:",
            nullptr, static_cast<int>(import.disputed.size()));
    }
    QStringList lines{sentences.join(u' ')};
    for (const StoredVerdict& each : import.disputed) {
        constexpr int kLongestNote = 200;
        lines << Text::tr("%1 is %2. %3")
                     .arg(excerpt(each.task), Verdict::titleOf(each.verdict.kind),
                          excerpt(each.verdict.note, kLongestNote))
                     .trimmed();
    }
    return lines;
}

} // namespace ks
