#include "models/rerun/store/target_file.h"

#include "gpu/protocol/json_line.h"
#include "models/core/error.h"
#include "models/core/files/source.h"
#include "models/core/paths.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QDir>

namespace ks {
namespace {

constexpr const char* kFormatName = "kernelscope-targets";
constexpr std::array<std::pair<const char*, std::string Target::*>, 7> kTexts{{
    {"name", &Target::name},
    {"host", &Target::host},
    {"ssh_options", &Target::sshOptions},
    {"srun_options", &Target::srunOptions},
    {"runner", &Target::runner},
    {"python", &Target::python},
    {"readable", &Target::readable},
}};

/// A damaged remote target must never turn into this machine.
Target targetOf(const WireJson& entry) {
    Target target;
    for (const auto& [key, member] : kTexts) {
        if (!fieldOf(entry, key).is_null() && !fieldOf(entry, key).is_string()) {
            throw Error(Text::tr("A target's \"%1\" is not a string.").arg(key));
        }
        target.*member = textOf(entry, key);
    }
    const auto* kind = std::ranges::find(Target::kKindKeys, textOf(entry, "kind"));
    if (kind == Target::kKindKeys.end()) {
        throw Error(Text::tr("A target's \"kind\" is not local, ssh or slurm."));
    }
    target.kind = static_cast<Target::Kind>(kind - Target::kKindKeys.begin());
    for (const char* key : {"slots", "heartbeat_s"}) {
        if (!fieldOf(entry, key).is_null() && !fieldOf(entry, key).is_number_unsigned()) {
            throw Error(Text::tr("A target's \"%1\" is not a whole number from 0 up.").arg(key));
        }
    }
    if (const WireJson& field = fieldOf(entry, "unconfined"); !field.is_null() && !field.is_boolean()) {
        throw Error(Text::tr("A target's \"unconfined\" is neither true nor false."));
    }
    target.isUnconfined = flagOf(entry, "unconfined");
    target.slotCount = std::min(wholeOf(entry, "slots"), Target::kMostSlots);
    if (const int patienceS = wholeOf(entry, "heartbeat_s"); patienceS > 0) {
        target.patienceS = patienceS;
    }
    return target;
}

void check(const std::vector<Target>& targets) {
    for (const Target& target : targets) {
        const QString name = excerpt(toQString(target.name));
        if (name.isEmpty()) {
            throw Error(Text::tr("A target has no name."));
        }
        if (std::ranges::count(targets, target.name, &Target::name) > 1) {
            throw Error(Text::tr("Two targets are named %1.").arg(name));
        }
        if (target.kind == Target::Kind::Ssh && target.host.empty()) {
            throw Error(Text::tr("The target %1 has no host.").arg(name));
        }
        if (target.name == kLocalTargetName && target.kind != Target::Kind::Local) {
            throw Error(Text::tr("The name %1 stands for this machine.").arg(name));
        }
    }
}

std::vector<Target> targetsIn(const std::string& text) {
    const WireJson file = parseLine(text);
    if (numberOf(file, "version") > kTargetFileVersion) {
        throw Error(Text::tr("It was written by a newer Kernelscope."));
    }
    if (textOf(file, "format") != kFormatName || !fieldOf(file, "targets").is_array()) {
        throw Error(Text::tr("It is damaged, or no file of targets."));
    }
    std::vector<Target> targets;
    std::ranges::transform(fieldOf(file, "targets"), std::back_inserter(targets), targetOf);
    check(targets);
    return targets;
}

} // namespace

QString targetFilePath() {
    return configPath("targets.json");
}

std::vector<Target> savedTargets() {
    std::vector<Target> targets;
    if (QFile::exists(targetFilePath())) {
        const std::string text = readTextFile(targetFilePath());
        try {
            targets = targetsIn(text);
        } catch (const Error& error) {
            throw Error(
                Text::tr("Cannot use %1, which is left as it is. %2").arg(targetFilePath(), error.message()));
        }
    }
    const auto isLocal = [](const Target& target) { return target.name == kLocalTargetName; };
    if (std::ranges::none_of(targets, isLocal)) {
        targets.push_back({.name = kLocalTargetName});
    }
    std::ranges::stable_partition(targets, isLocal);
    return targets;
}

Target savedTarget(const QString& name) {
    QStringList names;
    for (const Target& target : savedTargets()) {
        names << toQString(target.name);
        if (names.last() == name) {
            return target;
        }
    }
    throw Error(Text::tr("No target is named \"%1\". There are: %2.").arg(name, names.join(", ")));
}

void saveTargets(const std::vector<Target>& targets) {
    check(targets);
    savedTargets();
    QDir().mkpath(QFileInfo(targetFilePath()).path());
    writeWhole(targetFilePath(), targetsAsJson(targets));
}

QByteArray targetsAsJson(const std::vector<Target>& targets) {
    WireJson entries = WireJson::array();
    for (const Target& target : targets) {
        WireJson entry{{"name", target.name}, {"kind", target.kindKey()}};
        for (const auto& [key, member] : kTexts) {
            entry[key] = target.*member;
        }
        entry.update({{"slots", target.slotCount},
                      {"heartbeat_s", target.patienceS},
                      {"unconfined", target.isUnconfined}});
        entries.push_back(std::move(entry));
    }
    const WireJson file{
        {"format", kFormatName}, {"version", kTargetFileVersion}, {"targets", std::move(entries)}};
    return QByteArray::fromStdString(file.dump(2, ' ', false, WireJson::error_handler_t::replace) + '\n');
}

} // namespace ks
