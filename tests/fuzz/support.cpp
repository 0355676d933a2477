#include "tests/fuzz/support.h"

#include "models/benchmarks/model/log.h"
#include "models/core/strings.h"
#include "models/dashboard/html_parts.h"
#include "models/logs/open_log.h"
#include "models/runs/analysis/summary.h"
#include "models/runs/mapping/reader.h"
#include "models/runs/model/text_cursor.h"
#include "models/runs/proposal/proposal.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include <cmath>

namespace ks::fuzz {
namespace {

const QString& home() {
    static const QTemporaryDir folder;
    static const QString path = [] {
        require(folder.isValid(), "there is a temporary folder");
        for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(variable, folder.filePath("home").toUtf8());
        }
        return folder.filePath("home");
    }();
    // Qt finds its driver for SQLite only through an application.
    static int noArguments = 0;
    static const QCoreApplication application(noArguments, nullptr);
    return path;
}

/// Null for a benchmark log.
RunPointer runAt(const QString& path) {
    try {
        const Log opened = openLog(path);
        if (const auto* run = std::get_if<RunFiles>(&opened)) {
            return run->read();
        }
        const BenchmarkPointer log = benchmarkIn(opened).read();
        for (const Measurement& each : log->measurements) {
            require(!std::isinf(each.value), "a measurement is finite");
        }
        return nullptr;
    } catch (const UnknownFormat&) {
        Proposal proposal = Proposal::of(path);
        require(!proposal.toJson().empty(), "a proposal can be written");
        // The likeliest choice has been tried by now.
        if (const Question* open = proposal.firstOpen()) {
            proposal = Proposal::of(path, {{open->key, open->choices.size() - 1}});
        }
        return previewMapped(proposal.mapping, path, proposal.peek, {}).run;
    }
}

} // namespace

std::pair<std::string_view, std::string_view> halvesOf(std::string_view input) {
    constexpr std::string_view kDivider = "\n===\n";
    const std::size_t at = input.find(kDivider);
    return {input.substr(0, at), at == kNotFound ? "" : input.substr(at + kDivider.size())};
}

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("does not hold: %s", what);
    }
}

QString emptyHome() {
    QDir(home()).removeRecursively();
    return home();
}

QString fileWith(const QString& name, std::string_view content) {
    QFile file(home() + u'/' + name);
    if (name.contains(u"..") || name.contains(QChar::Null) || !QDir().mkpath(QFileInfo(file).path())) {
        return {};
    }
    // Writing over a file would make some file systems wait for the disk.
    file.remove();
    if (!file.open(QIODevice::WriteOnly)) {
        return {};
    }
    require(file.write(content.data(), std::ssize(content)) == std::ssize(content),
            "the input can be written");
    return file.fileName();
}

void checkRun(const Run& run) {
    constexpr std::array kParts{TextPart::Code, TextPart::Feedback, TextPart::Reply, TextPart::Reasoning,
                                TextPart::Reference};
    const Summary::Funnel funnel = summarise(run.episodes).funnel;
    require(funnel.submitted == std::ssize(run.episodes) && funnel.correct <= funnel.ran &&
                !(funnel.faster > funnel.correct),
            "the funnel narrows");
    TextCursor cursor(run.info);
    for (const Episode* episode : run.episodes) {
        const double best = episode->bestSpeedup;
        require(!isKnown(best) || (best == measured(best) && episode->stage == Stage::Correct),
                "a best speedup is measured, and of a correct turn");
        EpisodeTexts texts = cursor.read(*episode, kParts);
        require(texts.size() == std::max(1, episode->turnCount()), "each turn has a text");
        // Reading one turn costs as much as reading all.
        for (const int turn : {std::min(0, episode->turnCount() - 1), episode->turnCount() - 1}) {
            const TurnText alone = run.info.text->read(*episode, turn);
            for (const FileChange& change : run.info.text->changes(*episode, kNone, turn)) {
                const std::string text = change.texts[kRight].value_or(change.edit);
                require(text == validUtf8(text), "a file is UTF-8");
            }
            for (const TextPart part : kParts) {
                require(alone.of(part) == validUtf8(alone.of(part)), "text is UTF-8");
                require(alone.of(part) == texts.at(std::max(turn, 0)).of(part),
                        "a turn reads the same alone");
            }
        }
    }
}

void checkLog(const QString& path) {
    if (const RunPointer run = unlessRefused([&] { return runAt(path); }).value_or(nullptr)) {
        checkRun(*run);
    }
}

QString checkPage(const Dashboard& page) {
    const QString html = dashboardHtml(page);
    require(!html.contains(u"<script"), "text stays text");
    return html;
}

} // namespace ks::fuzz
