#include "models/runs/mapping/mapped_record.h"

#include "models/core/numbers.h"
#include "models/core/strings.h"

#include <QStringList>

namespace ks {
namespace {

bool saysAnything(JsonSpan value) {
    return value.isSet() && value.bytes() != "NaN" &&
           !(value.isString() && trimmed(value.unquoted()).empty());
}

/// The same for 19, "19" and 19.0, which is what pandas makes of a column with a gap.
QString scalarName(JsonSpan value) {
    QString name = value.qtext().trimmed().normalized(QString::NormalizationForm_C);
    name.chop(name.endsWith(u".0") && isKnown(value.number()) ? 2 : 0);
    return name;
}

/// An object reads as "M=256 N=64", whatever the order of its keys.
QString nameOf(JsonSpan value) {
    if (!value.isObject() && !value.isArray()) {
        return scalarName(value);
    }
    QStringList parts;
    for (const JsonMember& member : value.children().members) {
        if (saysAnything(member.value)) {
            parts << (value.isObject() ? toQString(member.key) + u'=' : QString()) + scalarName(member.value);
        }
    }
    if (value.isObject()) {
        parts.sort();
    }
    return parts.join(u' ');
}

} // namespace

MappedRecord::MappedRecord(const Mapping& mapping, std::string_view bytes)
    : mapping_(mapping), fields_(JsonSpan::token(bytes)) {
    if (!mapping.has(Field::Turns)) {
        return;
    }
    fields_.forEach(mapping[Field::Turns].front(), [this](JsonSpan, RecordFields::Places places) {
        turns_.push_back(places.front());
        return true;
    });
    // Writers sort keys as text, which puts turn 10 before turn 2.
    if (std::ranges::all_of(turns_,
                            [](const StarPlace& each) { return std::ranges::any_of(each.key, isDigit); })) {
        std::ranges::stable_sort(turns_, [](const StarPlace& a, const StarPlace& b) {
            return compareNaturally(toQString(a.key), toQString(b.key)) < 0;
        });
        for (std::size_t index = 0; StarPlace & each : turns_) {
            each.index = index++;
        }
    }
}

JsonSpan MappedRecord::findOfTurn(Field field, std::size_t turn) {
    const StarPlace place = turn < turns_.size() ? turns_[turn] : StarPlace{turn};
    for (const std::string& path : mapping_[field]) {
        const JsonSpan value = fields_.at(path, {&place, 1});
        if (!value.bytes().empty()) {
            seen_.set(static_cast<std::size_t>(field));
        }
        if (saysAnything(value)) {
            return value;
        }
    }
    return {};
}

JsonSpan MappedRecord::findOfEpisode(Field field) {
    if (const JsonSpan first = ofTurn(field, 0); first.isSet()) {
        return first;
    }
    const auto [found, isNew] = ofLaterTurns_.try_emplace(field);
    for (std::size_t turn = 1; isNew && !found->second.isSet() && turn < turnCount(); ++turn) {
        found->second = ofTurn(field, turn);
    }
    return found->second;
}

QString MappedRecord::joined(Field field) {
    std::optional<QString> name;
    for (const std::string& path : mapping_[field]) {
        if (const JsonSpan value = fields_.at(path); saysAnything(value)) {
            name = name ? *name + u' ' + nameOf(value) : nameOf(value);
            seen_.set(static_cast<std::size_t>(field));
        } else if (!name) {
            break;
        }
    }
    return name ? name->trimmed() : QString();
}

} // namespace ks
