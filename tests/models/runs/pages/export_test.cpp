#include "models/core/markup.h"
#include "models/dashboard/charts/clipping.h"
#include "models/dashboard/charts/layout.h"
#include "models/dashboard/svg.h"
#include "models/logs/output_file.h"
#include "models/runs/pages/comparison_dashboard.h"
#include "models/runs/pages/report.h"
#include "models/runs/tables/run_table.h"
#include "models/table/table_export.h"
#include "tests/support/test_class.h"

#include <QXmlStreamReader>

#include <sys/resource.h>

#include <csignal>
#include <map>

using namespace ks;
using namespace ks::test;

class ExportTest : public QObject {
    Q_OBJECT

    Folder folder_;

    static QByteArray markupLog() {
        return episode("<img src=x onerror=y>&amp;%1", {"1.5"}) + episode("=1+1", {"2.123456789"}) +
               episode("[50%_a&b|{c}", {"compile"});
    }

    static ScoredRun whole(const AnnotatedRunPointer& run) {
        return applyScoring({run->info.title, run, run->episodes}, {});
    }

    static std::shared_ptr<const RunComparison> compare(const AnnotatedRunPointer& a,
                                                        const AnnotatedRunPointer& b) {
        return std::make_shared<const RunComparison>(
            compareRuns({FilteredRun{"<b>\x1b%2", a, a->episodes}, FilteredRun{"b", b, b->episodes}}, {}));
    }

    TableSnapshot markupTable() const {
        TableSnapshot table = TableSnapshot::whole(makeRunTable(folder_.load(markupLog())));
        table.title = "Episodes";
        table.provenance = {{"run_1"}, {"GPUs differ"}};
        return table;
    }

    static QStringList textsOf(const Drawing& drawing) {
        QStringList texts;
        for (const Drawing::Shape& shape : drawing.inFront) {
            if (const auto* label = std::get_if<Drawing::Label>(&shape)) {
                texts << label->text;
            }
        }
        return texts;
    }

private Q_SLOTS:
    void csvHasFullNumbersAndNoFormulas() {
        QCOMPARE(markupTable().text(TableFormat::Csv),
                 "Task,Stages,Best,Sample,Notes\n"
                 "'=1+1,correct,2.123456789,0,run_1 | Warning: GPUs differ\n"
                 "\"<img src=x onerror=y>&amp;%1\",correct,1.5,0,\n"
                 "[50%_a&b|{c},compile_error,,0,\n");
    }

    void csvHeadingsFromALogStayText() {
        QCOMPARE((TextTable{.headings = {{"=a"}, {"b,c", true}}}).toCsv(), "'=a,\"b,c\"\n");
    }

    void aTitleWithoutSpacesIsWrappedWhole() {
        const QString warning = QStringLiteral("两次运行的硬件不同").repeated(30);
        const Drawing figure =
            layOutFigure({.spec = BarChartSpec()}, {.title = warning}, Lettering::estimated());
        VERIFY_CONTAINS(textsOf(figure).join(QString()), warning);
    }

    void labelsKeepApartAtAnyWidth() {
        BarChartSpec columns{.fullScale = 1, .valuesAreShares = true};
        BarChartSpec bins;
        for (int index = 0; index < 12; ++index) {
            columns.bars.push_back({QString::number(100 + index), "100%", {{1}}});
            bins.bars.push_back({.segments = {{1}}});
            bins.edges.push_back({index, "1/16×"});
        }
        const PlotSpec plot{.x = {.unit = PlotSpec::Axis::Unit::Count, .from = 99, .to = 900}};
        const Lettering lettering = Lettering::estimated();
        for (const Chart& chart : {Chart{.spec = columns}, Chart{.spec = bins}, Chart{.spec = plot}}) {
            for (int width = 200; width < 900; width += 7) {
                std::map<double, double> startOfRoom;
                for (const Drawing::Shape& shape :
                     layOutChart(chart, QSizeF(width, 200), lettering).inFront) {
                    const auto* label = std::get_if<Drawing::Label>(&shape);
                    if (label != nullptr && !label->text.isEmpty() &&
                        label->anchor == Drawing::Label::Anchor::Middle) {
                        const double half = lettering.widthOf(label->text) / 2;
                        QVERIFY2(label->at.x() - half >= startOfRoom[label->at.y()],
                                 qPrintable(QString("%1 at %2").arg(label->text).arg(width)));
                        startOfRoom[label->at.y()] = label->at.x() + half + 5;
                    }
                }
            }
        }
    }

    void aFigureOfRowsWrapsItsLabelsAndEndsWithItsBars() {
        const QString cause = "identifier is undefined in device code";
        const Chart chart{.spec = BarChartSpec{.orientation = Qt::Horizontal, .bars = {{cause, "1", {{1}}}}}};
        VERIFY_CONTAINS(textsOf(layOutFigure(chart, {}, Lettering::estimated())).join(u' '), cause);
        const Drawing slide = layOutFigure(chart, {.size = FigureStyle::Size::Slide}, Lettering::estimated());
        QVERIFY(slide.size.height() - slide.plot.bottom() < 2 * Lettering().line);
    }

    void whatLiesBeyondARangeIsCutOffAndNotBent() {
        using Points = QList<QPointF>;
        const QRectF area(0, 0, 10, 10);
        QCOMPARE(clippedLine({{-2, 2}, {2, 6}, {4, 14}, {6, 6}}, area),
                 QList<Points>({{{0, 4}, {2, 6}, {3, 10}}, {{5, 10}, {6, 6}}}));
        const Points outline = clippedOutline({{-10, 2}, {10, 4}, {10, 20}, {-10, 20}}, area);
        QVERIFY(outline.contains(QPointF(0, 3)) && outline.contains(QPointF(0, 10)) &&
                outline.contains(QPointF(10, 10)));
        QVERIFY(std::ranges::all_of(outline, [&](QPointF point) { return area.contains(point); }));
    }

    void aTableWithoutRowsKeepsItsWarning() {
        TableSnapshot table = markupTable();
        table.tree = std::make_shared<const RowTree>(table.tree->table(), Rows());
        for (const TableFormat format : {TableFormat::Csv, TableFormat::Markdown, TableFormat::Latex}) {
            VERIFY_CONTAINS(table.text(format), "Warning: GPUs differ");
        }
    }

    void markdownKeepsTextAsText() {
        const QString text = markupTable().text(TableFormat::Markdown);
        VERIFY_CONTAINS(text, "|---|---|--:|--:|\n| =1+1 | correct | 2.12× | 0 |\n");
        VERIFY_CONTAINS(text, "| \\<img src=x onerror=y\\>\\&amp;%1 |");
        VERIFY_CONTAINS(text, "| \\[50%\\_a\\&b\\|{c} |");
        QCOMPARE(escapeMarkdown("a\nhttp://b www.c"), "a http\\://b www\\.c");
    }

    void latexKeepsTextAsText() {
        const QString text = markupTable().text(TableFormat::Latex);
        VERIFY_CONTAINS(text, "\\begin{tabular}{llrr}");
        VERIFY_CONTAINS(text, "=1+1 & correct & 2.12$\\times$ & 0 \\\\\n");
        VERIFY_CONTAINS(text, "\n{[}50\\%\\_a\\&b\\textbar{}\\{c\\} & compile\\_error");
        QCOMPARE(escapeLatex("\\input x\n\n^^5c--"),
                 "\\textbackslash{}input x \\textasciicircum{}\\textasciicircum{}5c-{}-");
        QVERIFY(!text.contains("XeLaTeX"));
        VERIFY_CONTAINS(
            TableSnapshot::whole(makeRunTable(folder_.load(episode("α", {"1"})))).text(TableFormat::Latex),
            "XeLaTeX");
        const auto many = makeRunTable(folder_.load(episode("a", {"1"}).repeated(51)));
        VERIFY_CONTAINS(TableSnapshot::whole(many).text(TableFormat::Latex), "\\begin{longtable}");
    }

    void everyFigureIsWellFormedAndCarriesItsWarning() {
        const Dashboard dashboard =
            comparisonDashboard(compare(folder_.load(markupLog() + episode("far", {"1e308"})),
                                        folder_.load(markupLog().repeated(2) + episode("far", {"1e-300"}))));
        QCOMPARE(dashboard.charts.size(), 5);
        for (const Chart& chart : dashboard.charts) {
            const QString svg =
                svgFile(layOutFigure(chart, {}, Lettering::estimated()), 3, chart.title,
                        dashboard.provenance.caption(chart.title, chart.subtitle), "Sans", 13);
            QVERIFY2(!svg.contains("nan") && !svg.contains("inf"), qPrintable(chart.name));
            QXmlStreamReader reader(svg);
            QVERIFY(reader.readNextStartElement());
            const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
            QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
            VERIFY_CONTAINS(text, "A: <b>␛%2");
            VERIFY_CONTAINS(text, "rule default, best turn");
            VERIFY_CONTAINS(text, "Warning: The numbers of samples differ");
        }
    }

    void aReportHoldsEveryTurnAndNoMarkupFromTheLog() {
        const AnnotatedRunPointer run = folder_.load(
            markupLog() +
            json("{'task_id': 't', 'turns': [{'stage': 'compile', 'feedback': '</pre><script>1</script>'},"
                 "{'stage': 'timed', 'speedup': 2}], 'completions': ['```\\nold<float>\\n```',"
                 "'<iframe src=y>\\n```\\nnew<float>\\n```']}"));
        const ReportOptions options{.title = "</title><script>"};
        for (const Report& report :
             {runReport(whole(run), options), comparisonReport(compare(run, run), options)}) {
            QCOMPARE(report.episodesShown, report.episodes);
            for (const char* markup : {"<script", "<img", "<iframe", "<float", "url(", "://"}) {
                QVERIFY2(!report.html.contains(markup), markup);
            }
            for (const char* text :
                 {"&lt;img src=x onerror=y&gt;&amp;amp;%1", "&lt;/pre&gt;&lt;script&gt;", "&lt;iframe",
                  "Diff against turn 1", "<mark>old</mark>", "Funnel", "prefers-color-scheme: dark"}) {
                QVERIFY2(report.html.contains(text), text);
            }
        }
    }

    void aLargeReportKeepsTheTopEpisodesAndSaysSo() {
        QByteArray log;
        for (int number = 1; number <= 40; ++number) {
            log += episode("task" + QByteArray::number(number), {QByteArray::number(number)},
                           "'reasoning': ['" + QByteArray(100'000, 'r') + "']");
        }
        const AnnotatedRunPointer run = folder_.load(log);
        const Report report = runReport(whole(run), {.mostMegabytes = 1});
        QCOMPARE(report.episodesShown, 9);
        QVERIFY(report.html.contains("only the top 9 of 40 episodes"));
        QVERIFY(report.html.contains("<b>task40</b>") && !report.html.contains("<b>task31</b>"));
        QVERIFY(
            comparisonReport(compare(run, run), {.mostMegabytes = 1}).html.contains("only the top 8 of 80"));
    }

    void aReportSaysWhenTheLogHasChanged() {
        const QString path = folder_.write("changing", episode("a", {"1"}));
        const ScoredRun run = whole(loadRun(path));
        folder_.write("changing", episode("b", {"2"}));
        QVERIFY(runReport(run, {}).html.contains("has changed"));
    }

    void noExportHarmsAnInput() {
        const QString log = folder_.write("logs/run.csv", "log");
        const QString kernel = folder_.write("run/problem/kernel.py", "kernel");
        const QString reply = folder_.write("run/reply.txt", "reply");
        const QStringList inputs{log, folder_.path("run")};
        QVERIFY(QFile::link(log, folder_.path("link.html")) &&
                QFile::link(folder_.path("logs"), folder_.path("alias")));
        for (const QString& path :
             {log, kernel, reply, folder_.path("logs/new.py"), folder_.path("link.html"),
              folder_.path("alias/run.csv"), folder_.path("alias/new.yaml"), folder_.path("run/new.json")}) {
            VERIFY_CONTAINS(errorOf([&] { writeOutput(path, "x", inputs); }), "never writes");
        }
        QCOMPARE(readTextFile(log), "log");
        for (const char* name :
             {"run.py", "logs/report.html", "logs/report.html", "run/figure.svg", "logs/new.jsonl"}) {
            writeOutput(folder_.path(name), name, inputs);
            QCOMPARE(readTextFile(folder_.path(name)), name);
        }
        VERIFY_CONTAINS(errorOf([&] { writeOutput(folder_.path("gone/x.py"), "x", inputs); }),
                        "does not exist");
        VERIFY_CONTAINS(errorOf([&] { writeOutput(folder_.path("logs"), "x", inputs); }), "not a plain file");
    }

    void aFailedOrCancelledExportLeavesTheOldFile() {
        const QString path = folder_.write("out/table.csv", "old");
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeOutput(path, "new", {}, stop.get_token()));

        // A limit on the size of files stands in for a full disk.
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit small{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        QStringList errors;
        setrlimit(RLIMIT_FSIZE, &small);
        for (const int size : {200, 1'000'000}) {
            errors << errorOf([&] { writeOutput(path, QByteArray(size, 'x'), {}); });
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(errors.filter("Cannot write").size(), 2);
        QCOMPARE(readTextFile(path), "old");
        QCOMPARE(QDir(folder_.path("out")).entryList(QDir::Files | QDir::Hidden), QStringList{"table.csv"});
    }
};

KS_TEST(ExportTest)

#include "export_test.moc"
