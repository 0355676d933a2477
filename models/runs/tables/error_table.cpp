#include "models/runs/tables/error_table.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/runs/tables/review_table.h"

namespace ks {
namespace {

using Errors = std::shared_ptr<const ErrorGroups>;

// The filter reaches the rest, and a tree with more would open slowly.
constexpr int kMostExamples = 1'000;

Cell causeCell(const ErrorGroups& errors, const Place& place) {
    const ErrorGroup& group = errors.groups[place.row];
    if (place.isGroup()) {
        return {faultTitle(group.fault), Cell::Tone::Strong};
    }
    const ErrorGroup::Member& member = group.members[static_cast<std::size_t>(std::max(place.detail, 0))];
    if (place.detail != kNone) {
        return {.text = shortTurnName(*member.episode, member.failure->turn), .elidesMiddle = true};
    }
    return {.text = group.title, .note = group.meaning, .stages = {member.failure->stage}};
}

Column countColumn(Column column, const std::function<double(Row)>& number, QString (*format)(double),
                   bool addsUp) {
    column.number = number;
    column.alignsRight = true;
    column.cell = [number, format, addsUp](const Place& place) {
        if (place.detail != kNone || (place.isGroup() && !addsUp)) {
            return Cell();
        }
        double sum = 0;
        for (const Row row : place.rows) {
            sum += number(row);
        }
        return Cell{format(sum), place.isGroup() ? Cell::Tone::Strong : Cell::Tone::Normal};
    };
    return column;
}

} // namespace

std::shared_ptr<const ErrorTable> makeErrorTable(const AnnotatedRunPointer& run, ErrorGroups errors) {
    const Errors own = std::make_shared<const ErrorGroups>(std::move(errors));
    auto table = std::make_shared<ErrorTable>(ErrorTable{{.rowCount = own->groups.size()}, run, own});
    table->columns = {
        {.title = Text::tr("Cause"),
         .help =
             Text::tr("The first real compiler error or exception, without paths, numbers and addresses."),
         .text = [own](Row row) { return own->groups[row].title; },
         .cell = [own, run](const Place& place) { return causeCell(*own, place); }},
        countColumn(
            {.title = Text::tr("Failures"), .help = Text::tr("How often it happened."), .widthInDigits = 9},
            [own](Row row) { return own->groups[row].count(); }, formatCount, true),
        countColumn(
            {.title = Text::tr("Share"),
             .help = Text::tr("Of all failures, without failed tries."),
             .widthInDigits = 7},
            [own](Row row) {
                return own->groups[row].fault == Fault::Mended
                           ? kMissing
                           : shareOf(own->groups[row].count(), own->failures);
            },
            formatShare, true),
        countColumn(
            {.title = Text::tr("Episodes"),
             .help = Text::tr("In how many episodes it happened."),
             .widthInDigits = 9},
            [own](Row row) { return own->groups[row].episodes; }, formatCount, false)};
    const auto fault = [own](Row row) { return QString(faultKey(own->groups[row].fault)); };
    table->columns.push_back({.title = Text::tr("Fault"),
                              .startsHidden = true,
                              .text = fault,
                              .cell = [fault](const Place& place) { return Cell{fault(place.row)}; },
                              .isAlwaysExported = true});
    table->groupings = {{.key = [own](Row row) { return static_cast<std::uint32_t>(own->groups[row].fault); },
                         .sortsByKey = true,
                         .isKept = true}};
    table->detailCount = [own](Row row) { return std::min(own->groups[row].count(), kMostExamples); };
    table->counterpartOf = [own](const Table& earlier, Row row) {
        const ErrorGroup& wanted = static_cast<const ErrorTable&>(earlier).errors->groups[row];
        const auto found = std::ranges::find_if(own->groups, [&](const ErrorGroup& each) {
            return each.fault == wanted.fault &&
                   each.members.front().failure->cause->key == wanted.members.front().failure->cause->key;
        });
        return found == own->groups.end() ? kNone : static_cast<int>(found - own->groups.begin());
    };
    return table;
}

} // namespace ks
