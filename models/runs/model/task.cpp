#include "models/runs/model/task.h"

#include "models/core/translate.h"

namespace ks {
namespace {

/// Removes a leading `word` and number, each with an optional separator after it.
int takeNumber(QStringView& text, QStringView word) {
    if (!text.startsWith(word, Qt::CaseInsensitive)) {
        return kNone;
    }
    const auto isSeparator = [&](qsizetype at) {
        return at < text.size() && QStringView(u"_- ").contains(text[at]);
    };
    const qsizetype start = word.size() + (!word.isEmpty() && isSeparator(word.size()) ? 1 : 0);
    qsizetype end = start;
    while (end < text.size() && text[end].isDigit()) {
        ++end;
    }
    bool valid = false;
    const int number = text.sliced(start, end - start).toInt(&valid);
    if (!valid || (end < text.size() && !isSeparator(end))) {
        return kNone;
    }
    text = text.sliced(end + (isSeparator(end) ? 1 : 0));
    return number;
}

/// Equal for "19_ReLU", "19 relu" and problem 19's "ReLU", but not for "gemm_1_28" and "gemm_12_8".
QString comparableName(const TaskId& task) {
    const QString shared = task.sharedName();
    QStringView name = shared;
    if (QStringView rest = name; takeNumber(rest, u"") == task.problem) {
        name = rest;
    }
    QString comparable;
    comparable.reserve(name.size());
    bool followsSeparator = false;
    for (const QChar each : name) {
        const bool isSeparator = each == u'_' || each == u'-' || each == u' ';
        if (followsSeparator && each.isDigit() && !comparable.isEmpty() && comparable.back().isDigit()) {
            comparable += u'_';
        }
        if (!isSeparator) {
            comparable += each.toCaseFolded();
        }
        followsSeparator = isSeparator;
    }
    return comparable;
}

} // namespace

int parseLevel(QStringView text) {
    text = text.trimmed();
    const int level = takeNumber(text, text.startsWith(u"level", Qt::CaseInsensitive) ? u"level" : u"");
    return text.isEmpty() ? level : kNone;
}

TaskId TaskId::parse(const QString& text) {
    TaskId id;
    QStringView rest = text;
    if (const qsizetype slash = rest.lastIndexOf(u'/'); slash >= 0) {
        const QStringView folders = rest.first(slash);
        const QStringView folder = folders.sliced(folders.lastIndexOf(u'/') + 1);
        id.level = folder.startsWith(u"level", Qt::CaseInsensitive) ? parseLevel(folder) : kNone;
        if (id.level == kNone) {
            return {.name = text, .logged = text};
        }
        rest = rest.sliced(slash + 1);
    }
    if (rest.endsWith(u".py")) {
        rest.chop(3);
    }

    QStringView spelt = rest;
    const int speltLevel = takeNumber(spelt, u"level");
    if (const int problem = takeNumber(spelt, u"problem"); problem != kNone && spelt.isEmpty()) {
        return {.level = speltLevel == kNone ? id.level : speltLevel, .problem = problem};
    }

    QStringView afterNumber = rest;
    id.problem = takeNumber(afterNumber, u"");
    if (id.problem == kNone || !afterNumber.isEmpty()) {
        id.name = rest.toString();
    }
    if (id.level != kNone) {
        id.logged = text;
    }
    return id;
}

TaskId::Identity TaskId::identity() const {
    if (isNumbered()) {
        return {{level, problem}, comparableName(*this) + variant};
    }
    return {{kNone, kNone}, variant.isEmpty() ? text() : generalIdentity().second + u'\n' + variant};
}

TaskId::Identity TaskId::generalIdentity() const {
    if (isNumbered()) {
        return {{level, problem}, {}};
    }
    return {{kNone, kNone}, variant.isEmpty() ? text() : TaskId{level, problem, sharedName()}.text()};
}

QString TaskId::sharedName() const {
    return name.left(name.lastIndexOf(kVariantMark));
}

bool isSameTask(const TaskId& a, const TaskId& b) {
    if (a.level != b.level && a.level != kNone && b.level != kNone) {
        return false;
    }
    if (a.problem == kNone || b.problem == kNone) {
        return a.sharedName() == b.sharedName();
    }
    return a.problem == b.problem &&
           (a.name.isEmpty() || b.name.isEmpty() || comparableName(a) == comparableName(b));
}

QString TaskId::text() const {
    if (!logged.isEmpty()) {
        return logged;
    }
    const QString last = name.isEmpty() && problem != kNone ? QString::number(problem) : name;
    return level == kNone ? last : QStringLiteral("level%1/").arg(level) + last;
}

QString TaskId::title() const {
    return name.isEmpty() && problem != kNone ? Text::tr("Problem %1").arg(problem) : name;
}

} // namespace ks
