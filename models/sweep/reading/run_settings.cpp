#include "models/sweep/reading/run_settings.h"

#include "models/core/files/beside.h"
#include "models/core/files/folder_entries.h"
#include "models/core/files/packed_name.h"
#include "models/core/files/source.h"
#include "models/core/json/json_repair.h"
#include "models/core/json/yaml.h"
#include "models/core/paths.h"
#include "models/core/strings.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace ks {
namespace {

Setting numberSetting(double number) {
    static const QRegularExpression padding("(?<=e-)0");
    const bool isWhole = number == std::round(number) && std::abs(number) < 1e15;
    // As people write learning rates.
    const char fractional = std::abs(number) < 1e-3 ? 'e' : 'g';
    return {QString::number(number + 0.0, isWhole ? 'f' : fractional, QLocale::FloatingPointShortest)
                .remove(padding),
            number, false};
}

/// Settings end up in exports. A key such as "input_key" is a setting like any other, unless its value is
/// opaque.
bool isSecret(const QString& key, const QString& value) {
    constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression secretKey(
        R"((?:api|access|private|wandb|openai|anthropic)[_-]?key|secret|passw(?:or)?d|credential|authorization|token$)",
        kAnyCase);
    static const QRegularExpression opaque(R"(^(?=.*\d)[\w+/=-]{16,}$)");
    static const QRegularExpression secretValue(
        R"(\b(?:sk-|hf_|ghp_)[\w-]{16,}|://[^/ ]+:[^/ ]+@|(?:api[_-]?key|[-_]token|password)[\"= ])",
        kAnyCase);
    return key.contains(secretKey) || (key.endsWith(u"key", Qt::CaseInsensitive) && value.contains(opaque)) ||
           value.contains(secretValue);
}

Setting settingOf(const nlohmann::ordered_json& json) {
    // PyYAML reads 1e-5 as a string, and writes it back in quotes. A version such as 3.10 stays text.
    static const QRegularExpression number(R"(^-?(?:0|[1-9]\d{0,14})(?:\.(?:\d*[1-9]|0))?(?:e-\d{1,2})?$)");
    if (json.is_string()) {
        const QString text = toQString(json.get<std::string>());
        return text.contains(number) ? numberSetting(text.toDouble()) : Setting{text};
    }
    return json.is_number_float()
               ? numberSetting(json.get<double>())
               : Setting{toQString(json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)),
                         json.is_number() ? json.get<double>() : kMissing, false};
}

void flatten(const nlohmann::ordered_json& json, const QString& key, int depthLeft, RunSettings& settings) {
    const bool isPlainList =
        json.is_array() && std::ranges::all_of(json, &nlohmann::ordered_json::is_primitive);
    if (json.is_null() || depthLeft == 0) {
        return;
    }
    if (!json.is_structured() || isPlainList) {
        if (const Setting setting = settingOf(json); !isSecret(key, setting.text)) {
            settings[key] = setting;
        }
        return;
    }
    // YAML's merge key gives values that the others replace.
    if (const auto merged = json.find("<<"); merged != json.end()) {
        for (const auto& each : merged->is_array()
                                    ? std::span(merged->get_ref<const nlohmann::ordered_json::array_t&>())
                                    : std::span(&*merged, 1)) {
            flatten(each, key, depthLeft - 1, settings);
        }
    }
    for (const auto& [name, value] : json.items()) {
        if (name != "<<") {
            flatten(value, (key.isEmpty() ? key : key + u'.') + toQString(name), depthLeft - 1, settings);
        }
    }
}

RunSettings settingsInFile(const QString& folder, const QString& path) {
    constexpr qint64 kLargest = 1 << 20;
    if (QFileInfo(path).isSymLink()) {
        checkNotPrivate(folder, path);
    }
    if (QFileInfo(path).size() > kLargest) {
        throw Error(BilingualText::tr("%1 is larger than 1 MiB.").arg(path));
    }
    constexpr int kDeepest = 16;
    // Copying a deep value overflows the stack.
    const auto isShallow = [](int depth, auto /*event*/, const auto& /*value*/) {
        return depth <= kDeepest + 1;
    };
    const auto json =
        path.endsWith(u".json", Qt::CaseInsensitive)
            ? nlohmann::ordered_json::parse(repairJson(readTextFile(path)), isShallow, false, true)
            : readYamlFile(path);
    if (!json.is_object() && !json.is_null()) {
        throw Error(BilingualText::tr("%1 holds no keys and values that can be read.").arg(path));
    }
    RunSettings settings;
    flatten(json, {}, kDeepest, settings);
    return settings;
}

QString stemOf(const QString& path) {
    return QFileInfo(unpackedName(path)).completeBaseName();
}

/// A file that is named after a run's own belongs to that run alone.
QStringList settingsFilesIn(const QString& folder, const Location& run, const QSet<QString>& neighbours) {
    static const QRegularExpression yaml(R"(\.ya?ml\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression json(
        R"((?:config|args|arguments|params|settings|options|meta(?:data)?)\.json\z)",
        QRegularExpression::CaseInsensitiveOption);
    const std::vector<FolderEntry> entries = entriesIn(folder);
    QStringList stems;
    for (const FolderEntry& entry : entries) {
        if (neighbours.contains(folder + u'/' + entry.name)) {
            stems << (entry.isFolder ? entry.name : stemOf(entry.name));
        }
    }
    std::ranges::stable_sort(stems, std::greater(), &QString::size);
    const QString ownName = run.path.sliced(std::min(folder.size() + 1, run.path.size()));
    const QString ownStem = run.files.contains(run.path) ? stemOf(ownName) : ownName;
    QStringList shared;
    QStringList own;
    for (const FolderEntry& entry : entries) {
        const QString path = folder + u'/' + entry.name;
        const auto owner = std::ranges::find_if(stems, [&](const QString& stem) {
            return entry.name.startsWith(stem) &&
                   QStringView(u"._-").contains(QStringView(entry.name).sliced(stem.size()).left(1));
        });
        const bool isOwn = owner != stems.end() && *owner == ownStem;
        if (!entry.isFolder && !neighbours.contains(path) && !run.files.contains(path) &&
            (entry.name.contains(yaml) || entry.name.contains(json) || entry.name == ownStem + ".json") &&
            (isOwn || owner == stems.end())) {
            (isOwn ? own : shared) << path;
        }
    }
    if (const QFileInfo hydra(folder + "/.hydra/config.yaml");
        hydra.canonicalFilePath() == QFileInfo(folder).canonicalFilePath() + "/.hydra/config.yaml") {
        shared << hydra.filePath();
    }
    return own + shared;
}

RunSettings settingsInName(const QString& name) {
    static const QRegularExpression assigned(
        R"((?:^|[,/_])\+*([A-Za-z][\w.]*?)=([^,/=]+?)(?=$|[,/]|_[A-Za-z][A-Za-z.]*=|\.(?:jsonl?|csv)\b))");
    static const QRegularExpression joined(
        R"((?<![^_,/-])([A-Za-z]+)[_-]?(\d+(?:\.\d+)?(?:e-?\d+)?)(?=$|[_,/-]|\.[a-z]))");
    RunSettings settings;
    for (const QRegularExpression* pattern : {&joined, &assigned}) {
        for (const QRegularExpressionMatch& match : pattern->globalMatch(name)) {
            const double number = parseNumber(match.captured(2).toStdString());
            settings[match.captured(1)] =
                isKnown(number) ? numberSetting(number) : Setting{match.captured(2)};
        }
    }
    const QStringList parts = name.split(u'/');
    for (qsizetype index = 0; index < parts.size() && parts.size() > 1; ++index) {
        settings[QStringLiteral("path.%1").arg(index + 1)] = {parts[index]};
    }
    return settings;
}

} // namespace

bool Setting::operator<(const Setting& other) const {
    const auto rank = [](const Setting& each) {
        return std::pair(each.text.isNull(), firstKnown(each.number, HUGE_VAL));
    };
    if (rank(*this) != rank(other)) {
        return rank(*this) < rank(other);
    }
    const int order = compareNaturally(text, other.text);
    return order != 0 ? order < 0 : text < other.text;
}

RunSettings settingsInFiles(const Location& run, const QString& root, const QSet<QString>& neighbours,
                            BilingualTexts& warnings) {
    RunSettings settings;
    for (QString folder = run.home();; folder = folderOf(folder)) {
        for (const QString& file : settingsFilesIn(folder, run, neighbours)) {
            try {
                RunSettings further = settingsInFile(folder, file);
                further.insert(settings);
                settings = further;
            } catch (const Error& error) {
                warnings << BilingualText::tr("Some settings are missing.").then(error.bilingual());
            }
        }
        if (!folder.startsWith(root + u'/')) {
            return settings;
        }
    }
}

void addSettingsInNames(const QStringList& names, const std::vector<RunSettings*>& settings) {
    QList<RunSettings> found;
    QHash<QString, qsizetype> counts;
    for (const QString& name : names) {
        found << settingsInName(name);
        for (const QString& key : found.last().keys()) {
            ++counts[key];
        }
    }
    const auto repeats = [&](const QString& key, const QString& inFiles) {
        return std::ranges::equal(found, settings, [&](const RunSettings& named, const RunSettings* own) {
            return named.value(key) == own->value(inFiles);
        });
    };
    const QStringList keysInFiles = settings.empty() ? QStringList() : settings.front()->keys();
    for (const auto& [key, count] : counts.asKeyValueRange()) {
        if (2 * count <= names.size() || std::ranges::any_of(keysInFiles, std::bind_front(repeats, key))) {
            continue;
        }
        for (qsizetype index = 0; RunSettings * own : settings) {
            if (const RunSettings& named = found[index++]; named.contains(key) && !own->contains(key)) {
                own->insert(key, named[key])->isFromPath = true;
            }
        }
    }
}

} // namespace ks
