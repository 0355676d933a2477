#include "models/benchmarks/readers/labels.h"

#include "models/core/numbers.h"
#include "models/core/strings.h"

#include <QDir>
#include <QLocale>

namespace ks {
namespace {

constexpr int kDeepestSetting = 8;

QString settingValue(JsonSpan value) {
    if (value.isString()) {
        return value.qtext();
    }
    // 1e-06 and 0.000001 are one setting. Whole numbers stay as written, since a double may not hold them.
    const double number = value.number();
    if (isKnown(number) && value.bytes().find_first_of(".eE") != kNotFound) {
        return toIndex(number) != kNone ? QString::number(toIndex(number))
                                        : QString::number(number, 'g', QLocale::FloatingPointShortest);
    }
    return toQString(value.bytes()).simplified().remove(u' ');
}

void addSettings(JsonSpan object, const QString& prefix, const QStringList& omitted, int depth,
                 QStringList& into) {
    const JsonObject members(object);
    for (const JsonMember& member : members.members()) {
        const QString key = prefix + toQString(member.key);
        if (omitted.contains(key)) {
            continue;
        }
        if (member.value.isObject() && depth < kDeepestSetting) {
            addSettings(member.value, key + u'.', omitted, depth + 1, into);
        } else {
            into << key + u'=' + settingValue(member.value);
        }
    }
}

} // namespace

QStringList distinctNames(const QStringList& paths) {
    QList<QStringList> parts;
    for (const QString& path : paths) {
        parts << QDir::cleanPath(QFileInfo(path).absoluteFilePath()).split(u'/');
    }
    qsizetype shared = 0;
    while (!parts.isEmpty() && std::ranges::all_of(parts, [&](const QStringList& each) {
        return shared + 2 < each.size() && each[shared] == parts.first()[shared];
    })) {
        ++shared;
    }
    const bool inOneFolder = std::ranges::all_of(parts, [&](const QStringList& each) {
        return each.size() > shared + 1 && each[shared] == parts.first()[shared];
    });
    QStringList names;
    QStringList whole;
    for (QStringList own : parts) {
        own.remove(0, shared);
        whole << own.join(u'/');
        const QString file = QFileInfo(own.last()).completeBaseName();
        if (own.size() > 1 && QStringList{"result", "results", "progress"}.contains(file)) {
            own.removeLast();
        }
        names << own.mid(inOneFolder && own.size() > 1 ? 1 : 0).join(u'/');
    }
    return names.removeDuplicates() == 0 ? names : whole;
}

QString settingsText(JsonSpan object, const QStringList& omitted) {
    QStringList settings;
    addSettings(object, {}, omitted, 0, settings);
    settings.sort();
    return settings.join(", ");
}

} // namespace ks
