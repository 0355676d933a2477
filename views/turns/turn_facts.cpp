#include "views/turns/turn_facts.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "views/common/tile_view.h"
#include "views/common/widgets.h"

#include <QBoxLayout>

namespace ks {
namespace {

constexpr int kMostTiles = 6;

QString filled(const QString& pattern, const QString& value) {
    return value.isEmpty() ? value : pattern.arg(value);
}

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// Against the nearest ancestor that has a speedup.
QString changeOf(const Episode& episode, int index) {
    const double speedup = episode.turn(index).speedup();
    const int parent = episode.turn(index).parent;
    for (int earlier = parent; earlier != kNone; earlier = episode.turn(earlier).parent) {
        const double before = episode.turn(earlier).speedup();
        if (!isKnown(before)) {
            continue;
        }
        const QString origin = earlier == parent
                                   ? formatSpeedup(before)
                                   : Text::tr("%1 (turn %2)").arg(formatSpeedup(before)).arg(earlier + 1);
        if (!isKnown(speedup) || speedup == before) {
            return Text::tr("was %1").arg(origin);
        }
        const QString change = (speedup > before ? u'+' : u'−') + formatShare(std::abs(speedup / before - 1));
        return Text::tr("%1 from %2").arg(change, origin);
    }
    return {};
}

Tile speedupTile(const Episode& episode, int index) {
    const Turn& turn = episode.turn(index);
    Tile tile{
        .name = "speedupFact",
        .title = Text::tr("Speedup"),
        .value = formatSpeedup(turn.speedup()),
        .absent = whyNoSpeedup(turn.kernelMs),
        .detail = changeOf(episode, index),
        .rule = Text::tr("As logged, or else PyTorch's time over the kernel's. Only correct turns have one."),
        .tone = turn.speedup() > 1 ? Tile::Tone::Good : Tile::Tone::Normal};
    if (turn.isLeftOut()) {
        tile.tone = Tile::Tone::Bad;
        tile.absent = Text::tr("left out");
        tile.detail = turn.isCorrect() ? Text::tr("as claimed")
                                       : filled(Text::tr("claimed %1"), formatSpeedup(turn.claimedSpeedup));
    } else if (!turn.isCorrect()) {
        tile.absent = isKnown(turn.claimedSpeedup)
                          ? Text::tr("%1, refused").arg(formatSpeedup(turn.claimedSpeedup))
                          : Text::tr("none");
    }
    return tile;
}

std::vector<Tile> tilesOf(const Episode& episode, int index) {
    if (index == kNone) {
        return {{.name = "stageFact",
                 .title = Text::tr("Stage"),
                 .value = stageTitle(episode.stage),
                 .detail = Text::tr("no turns"),
                 .stage = episode.stage}};
    }
    const Turn& turn = episode.turn(index);
    const QString notLogged = Text::tr("not logged");
    std::vector<Tile> tiles{{.name = "stageFact",
                             .title = Text::tr("Stage"),
                             .value = turn.title(),
                             .detail = filled(Text::tr("reward %1"), formatNumber(turn.metrics[Reward])),
                             .rule = Text::tr("Where this turn stopped."),
                             .stage = turn.glyph()},
                            speedupTile(episode, index)};
    const auto addIfEverLogged = [&](MetricId one, MetricId other, Tile tile) {
        if (std::ranges::any_of(episode.turns, [&](const Turn& each) {
                return isKnown(each.metrics[one]) || isKnown(each.metrics[other]);
            })) {
            tiles.push_back(std::move(tile));
        }
    };
    if (std::ranges::any_of(episode.turns, [](const Turn& each) {
            return isKnown(each.kernelMs) || isKnown(each.referenceMs);
        })) {
        tiles.push_back({"timeFact", Text::tr("Kernel time"), formatMilliseconds(turn.kernelMs),
                         Text::tr("not timed"),
                         filled(Text::tr("PyTorch %1"), formatMilliseconds(turn.referenceMs)),
                         Text::tr("For one call, as logged.")});
    }
    addIfEverLogged(
        RooflineShare, FloorMs,
        {"rooflineFact", Text::tr("Roofline"), formatShare(turn.metrics[RooflineShare]),
         Text::tr("not timed"), filled(Text::tr("floor %1"), formatMilliseconds(turn.metrics[FloorMs])),
         joined(
             {Text::tr("The hardware floor over the kernel's time"),
              filled(Text::tr("bound: %1"), excerpt(episode.bound)),
              filled(Text::tr("PyTorch reaches %1"), formatShare(turn.metrics[ReferenceRooflineShare]))})});
    addIfEverLogged(Tokens, GenerationS,
                    {"tokensFact", Text::tr("Tokens"), formatCount(turn.metrics[Tokens]), notLogged,
                     filled(Text::tr("in %1"), formatSeconds(turn.metrics[GenerationS])),
                     Text::tr("Completion tokens, and the time to generate them.")});
    addIfEverLogged(StepS, EvaluationS,
                    {"stepFact", Text::tr("Environment step"), formatSeconds(turn.metrics[StepS]), notLogged,
                     joined({filled(Text::tr("GPU %1"), formatSeconds(turn.metrics[EvaluationS])),
                             filled(Text::tr("queue %1"), formatSeconds(turn.metrics[QueueWaitS]))}),
                     Text::tr("The whole step, its evaluation on the GPU, and its wait for one.")});
    return tiles;
}

} // namespace

TurnFacts::TurnFacts() {
    QBoxLayout* layout = row(this);
    for (int count = 0; count < kMostTiles; ++count) {
        layout->addWidget(tiles_.emplace_back(new TileView(TileView::Look::Bare)));
    }
    layout->addStretch();
}

void TurnFacts::setTurn(const Episode& episode, int turn) {
    const std::vector<Tile> tiles = tilesOf(episode, turn);
    for (std::size_t index = 0; TileView * tileView : tiles_) {
        tileView->setTile(index < tiles.size() ? tiles[index] : Tile());
        tileView->setVisible(index++ < tiles.size());
    }
}

} // namespace ks
