#include "models/runs/tables/hit_table.h"

#include "models/runs/tables/review_table.h"
#include "models/table/value_table.h"

namespace ks {

std::shared_ptr<const HitTable> makeHitTable(const AnnotatedRunPointer& run, std::vector<SearchHit> hits) {
    ValueTable make(std::move(hits));
    make.addText({.title = Text::tr("Match")}, &SearchHit::text);
    make.addText({.title = Text::tr("Turn"), .widthInDigits = 28},
                 [run](const SearchHit& each) { return shortTurnName(*each.episode, each.turn); });
    Column& turn = make.table().columns.back();
    turn.cell = [text = turn.text](const Place& place) {
        return Cell{.text = text(place.row), .tone = Cell::Tone::Muted, .elidesMiddle = true};
    };
    make.addText({.title = Text::tr("In"), .widthInDigits = 10},
                 [](const SearchHit& each) { return partTitle(each.part); });
    make.addNumber(
        {.title = Text::tr("Line"), .widthInDigits = 6}, [](const SearchHit& each) { return each.line + 1; },
        formatCount);
    return std::make_shared<const HitTable>(HitTable{*make.finish(), run, make.values()});
}

} // namespace ks
