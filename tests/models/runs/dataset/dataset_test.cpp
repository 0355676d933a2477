#include "models/rerun/store/rerun_store.h"
#include "models/rerun/store/verdict_store.h"
#include "models/runs/dataset/export.h"
#include "tests/support/formats.h"
#include "tests/support/test_class.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ks;
using namespace ks::test;

namespace {

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QJsonObject objectOf(const QByteArray& text) {
    return QJsonDocument::fromJson(text).object();
}

QByteArray sftFile(const QByteArrayList& rows) {
    return "[\n" + rows.join(",\n") + "\n]";
}

} // namespace

class DatasetTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> logs_;
    std::unique_ptr<Folder> out_;
    DatasetPlan plan_;

    DatasetPlan::Stage& addStage(const QString& name, const QByteArrayList& logs,
                                 const QByteArray& sft = {}) {
        DatasetPlan::Stage& stage = plan_.stages.emplace_back(DatasetPlan::Stage{name});
        const QString stem = QString::number(plan_.stages.size());
        for (const QByteArray& log : logs) {
            const AnnotatedRunPointer run =
                loadRun(logs_->write(stem + "-" + QString::number(stage.sources.size()), log));
            stage.sources.push_back({name, run, run->episodes});
        }
        stage.sftFile = sft.isEmpty() ? QString() : logs_->write(stem + ".sft", sft);
        return stage;
    }

    QJsonObject exportAndReport() {
        exportDataset(plan_);
        return objectOf(contentOf(plan_.folder + "/validation_report.json"));
    }

    QList<QJsonObject> rows() const {
        QList<QJsonObject> all;
        for (const QByteArray& line :
             contentOf(plan_.folder + "/data/train-00000-of-00001.jsonl").trimmed().split('\n')) {
            all << objectOf(line);
        }
        return all;
    }

    QVariantList column(const char* name) const {
        QVariantList values;
        for (const QJsonObject& row : rows()) {
            values << row[name].toVariant();
        }
        return values;
    }

    bool isNothingLeft() const {
        return QDir(out_->path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    QString refusal() const {
        try {
            exportDataset(plan_);
        } catch (const DatasetRefused& refused) {
            return isNothingLeft() ? refused.problems().join(u'\n') : "something was written";
        }
        return "it was not refused";
    }

private Q_SLOTS:
    void init() {
        logs_ = std::make_unique<Folder>();
        out_ = std::make_unique<Folder>();
        plan_ = {.folder = out_->path("new/set"), .format = DatasetPlan::Format::JsonLines, .shards = 1};
        QFile::remove(storePath());
    }

    void joinsKernelZeroLogsToTheirSftRows() {
        const QByteArray bare =
            kernelZero(7, "4", "'gelu'").replace("```python\\nk = 7\\n```", "Try:\\n```\\nk\\n```");
        addStage("first", {kernelZero(10, "1.25"), kernelZero(3, "2")}, sftFile({sftRow(3), sftRow(10)}));
        addStage("second", {kernelZero(10, "0.5", "[]") + bare});
        plan_.expected = 4;
        QJsonObject report = exportAndReport();
        QCOMPARE(rows().first(),
                 objectOf(json("{'input': 'do 10', 'output': '<think>why 10</think>\\n```python\\nk = "
                               "10\\n```', 'torch_module': 'm = 10', "
                               "'cuda_code': 'k = 10', 'speedup': 1.25, 'operators': ['add'], "
                               "'source_stage': 'first', 'source_index': 10}")));
        QCOMPARE(column("source_index"), (QVariantList{10, 3, 10, 7}));
        QCOMPARE(rows().last()["cuda_code"], "Try:\n```\nk\n```");

        const QByteArray shard = contentOf(plan_.folder + "/data/train-00000-of-00001.jsonl");
        QCOMPARE(
            report.take("shards").toArray().first().toObject(),
            (QJsonObject{
                {"path", "data/train-00000-of-00001.jsonl"},
                {"records", 4},
                {"bytes", shard.size()},
                {"sha256", QString(QCryptographicHash::hash(shard, QCryptographicHash::Sha256).toHex())}}));
        QJsonObject speedup = report.take("speedup").toObject();
        QCOMPARE(speedup.take("geomean").toDouble(), std::pow(5.0, 0.25));
        QCOMPARE(speedup, objectOf(json("{'min': 0.5, 'max': 4, 'mean': 1.9375, 'median': 1.625}")));
        QCOMPARE(report,
                 objectOf(json(
                     "{'version': 1, 'source_warnings': 0, 'record_count': 4, 'stage_counts': {'first': 2, "
                     "'second': 2}, 'unique_source_identities': 4, "
                     "'unique_training_records': 4, 'output_mismatches': 0, "
                     "'missing_speedup': 0, 'unfenced_answers': 1, "
                     "'empty_fields': {'input': 2, 'output': 0, 'reasoning': 0, "
                     "'torch_module': 0, 'cuda_code': 0, 'operators': 1}, "
                     "'left_out': {'untimed': 0, 'marked_false': 0, 'refuted': 0, 'qualified': 0, "
                     "'without_code': 0, 'duplicates': 0}}")));
    }

    void eachCheckStopsTheBuild_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QByteArray>("sft");
        QTest::addColumn<QString>("problem");
        const QByteArray two = kernelZero(1, "2") + kernelZero(2, "3");
        const auto row = [](const char* name, const QByteArray& log, const QByteArray& sft,
                            const char* problem) { QTest::newRow(name) << log << sft << problem; };
        row("repeated index", two + kernelZero(1, "2").replace("why", "other"), {},
            "repeated in stage \"s\": index 1 (1-0, line 1) and index 1 (1-0, line 3)");
        row("repeated SFT index", two, sftFile({sftRow(1), sftRow(2), sftRow(1)}),
            "repeated in 1.sft: index 1 (line 4)");
        row("unequal counts", two, sftFile({sftRow(1)}), "unequal: 1 in 1.sft, and 2 in its logs");
        row("no source", two, sftFile({sftRow(1), sftRow(9)}),
            "no source among the correct kernels: index 9 (line 3)");
        row("failed source",
            kernelZero(1, "2") + kernelZero(2, "3").replace("\"passed\": true", "\"passed\": false"),
            sftFile({sftRow(1), sftRow(2)}), "no source among the correct kernels: index 2");
        row("other output", two, sftFile({sftRow(1), sftRow(2).replace("why", "Why")}),
            "differs from the log's reasoning and answer: index 2 (1-0, line 2)");
        row("missing speedup", two + kernelZero(3, "null"), {}, "not above 0: index 3");
        row("non-finite speedup", two + kernelZero(3, "Infinity, 'torch_time': 2, 'cuda_time': 1"), {},
            "not above 0: index 3");
        row("duplicates", two + kernelZero(2, "5").replace("\"index\": 2", "\"index\": 8"), {},
            "equal input, output and module: index 2 (1-0, line 2) and index 8");
        row("cut-off SFT file", two, sftFile({sftRow(1), sftRow(2)}).chopped(9),
            "1.sft is cut off or damaged: line 3");
        row("SFT row without a field", two, sftFile({sftRow(1), sftRow(2).replace("instruction", "prompt")}),
            "or an output: line 3");
        row("nothing correct", episode("a", {"compile"}), {}, "No record is left");
    }

    void eachCheckStopsTheBuild() {
        QFETCH(QByteArray, log);
        QFETCH(QByteArray, sft);
        QFETCH(QString, problem);
        addStage("s", {log}, sft);
        const QString found = refusal();
        VERIFY_CONTAINS(found, problem);
    }

    void duplicatesCanBeDroppedAndTheTotalIsCheckedAfterThat() {
        addStage("a", {kernelZero(1, "2") + kernelZero(1, "2")});
        addStage("b", {kernelZero(1, "3") + kernelZero(2, "4")});
        plan_.dropsDuplicates = true;
        plan_.expected = 4;
        QCOMPARE(refusal(), "The total is 2, not the 4 expected.");
        plan_.expected = 2;
        QCOMPARE(exportAndReport()["left_out"].toObject()["duplicates"], 2);
        QCOMPARE(column("speedup"), (QVariantList{2, 4}));
    }

    void sftRowsFollowTheFilter() {
        addStage("s", {kernelZero(1, "2") + kernelZero(2, "0.5")}, sftFile({sftRow(1), sftRow(2)}))
            .sources.front()
            .episodes.pop_back();
        QCOMPARE(exportAndReport()["record_count"], 1);
    }

    void takesTheBestTurnOrAll() {
        addStage("s", {episode("a", {"compile", "3", "2"}, "'reference': 'ra', 'reasoning': ['', ' so ']") +
                           episode("b", {"-1", "timeout"}),
                       episode("level1/1_c", {"0.5"})});
        logs_->write("tasks/level1/1_c.py", "rc");
        plan_.tasksFolder = logs_->path("tasks");
        const QJsonObject report = exportAndReport();
        QCOMPARE(column("source_index"), (QVariantList{1, 5}));
        QCOMPARE(column("cuda_code"), (QVariantList{"x = 2", "x = 1"}));
        QCOMPARE(column("torch_module"), (QVariantList{"ra", "rc"}));
        QCOMPARE(column("output"), (QVariantList{"<think>so</think>\n```python\nx = 2\n```",
                                                 "<think></think>\n```python\nx = 1\n```"}));
        QCOMPARE(report["missing_speedup"], 1);
        QCOMPARE(report["empty_fields"].toObject()["reasoning"], 1);

        plan_.folder = out_->path("all");
        plan_.takesAllTurns = true;
        exportDataset(plan_);
        QCOMPARE(column("speedup"), (QVariantList{3, 2, 0.5}));
    }

    void aKernelMarkedFalseGivesWayToTheNextBest() {
        addStage("s", {episode("a", {"2", "9"})});
        editVerdicts({{sourceHash("x = 2").toLatin1(), "a"}}, {Verdict::Kind::False});
        QCOMPARE(exportAndReport()["left_out"].toObject()["marked_false"], 1);
        QCOMPARE(column("speedup"), QVariantList{2});
    }

    void thoughtsAreNotDoubledAndDamageIsCounted() {
        const auto line = [](const QByteArray& texts) {
            return json("{'task_id': 'a', 'turns': [{'correct': true, 'speedup': 2}], " + texts + "}\n");
        };
        addStage("s", {line("'completions': ['hm</think>\\nk1']") + "{\"cut\n" +
                       line("'completions': ['k2'], 'reasoning': ['<think>so</think>']")});
        QCOMPARE(exportAndReport()["source_warnings"], 1);
        QCOMPARE(column("output"), (QVariantList{"<think>hm</think>\nk1", "<think>so</think>\nk2"}));
    }

    void eachTurnKeepsItsOwnIndex() {
        const QByteArray mapping =
            "{'task': 't', 'group_by': 't', 'index': 'i', 'correct': 'ok', 'speedup': 'i', 'code': 't'}";
        const AnnotatedRunPointer run =
            logs_->load(json("{'t': 'a', 'i': 5, 'ok': false}\n{'t': 'a', 'i': 6, 'ok': true}"),
                        {.mappingPath = logs_->write("mapping", json(mapping))});
        plan_.stages = {{"s", {{"s", run, run->episodes}}}};
        exportDataset(plan_);
        QCOMPARE(column("source_index"), QVariantList{6});
    }

    void whatALogLacksStaysEmpty() {
        const auto line = [](const QByteArray& codes) {
            return json("{'task_id': 'a', 'turns': [{'correct': true, 'speedup': 2}], 'codes': [" + codes +
                        "]}\n");
        };
        addStage("s", {line("'k1'") + line("'k2'") + line("")});
        const QJsonObject report = exportAndReport();
        QCOMPARE(column("output"), (QVariantList{"", ""}));
        QCOMPARE(report["empty_fields"].toObject()["output"], 2);
        QCOMPARE(report["left_out"].toObject()["without_code"], 1);
    }

    void parquetFollowsTheConventionAndOpensAgain() {
        NEED_DUCKDB()
        QByteArray log = kernelZero(0, "0.1234567890123")
                             .replace("k = 0", "'); DROP \\ud800\\u0000" + QByteArray(17'000'000, 'k'));
        for (int index = 1; index < 20; ++index) {
            log += kernelZero(index, QByteArray::number(index / 7.0, 'g', 17));
        }
        const AnnotatedRunPointer source = addStage("it's \"one\"", {log}).sources.front().run;
        plan_ = {.stages = plan_.stages, .folder = out_->path("a'[1] ü*")};
        const QJsonObject report = exportAndReport();
        QCOMPARE(report["shards"].toArray().last().toObject()["path"], "data/train-00007-of-00008.parquet");
        QCOMPARE(askDuckDb(*out_, "SELECT string_agg(n, ' ' ORDER BY f) FROM (SELECT filename f, count(*) n "
                                  "FROM '*/data/*.parquet' GROUP BY f)"),
                 "3 3 3 3 2 2 2 2");
        QCOMPARE(askDuckDb(*out_, "SELECT string_agg(column_name || ' ' || column_type, '; ') FROM (DESCRIBE "
                                  "FROM '*/data/*.parquet')"),
                 "input VARCHAR; output VARCHAR; torch_module VARCHAR; cuda_code VARCHAR; speedup DOUBLE; "
                 "operators VARCHAR[]; "
                 "source_stage VARCHAR; source_index BIGINT");
        QCOMPARE(askDuckDb(*out_, "SELECT DISTINCT compression FROM parquet_metadata('*/data/*.parquet')"),
                 "ZSTD");

        const AnnotatedRunPointer again = loadRun(plan_.folder);
        QCOMPARE(again->info.formatKey, "training_set");
        QCOMPARE(warningText(*again), "");
        QVERIFY(std::ranges::equal(again->episodes, source->episodes, {}, &Episode::bestSpeedup,
                                   &Episode::bestSpeedup));
        QCOMPARE(again->episodes[0]->labels->operators, QStringList{"add"});
        QCOMPARE(again->episodes[0]->labels->solution, "it's \"one\"");
        QVERIFY(textOf(*again, 0, 0).code() == textOf(*source, 0, 0).code());
        QCOMPARE(textOf(*again, 19, 0).of(TextPart::Reasoning), "why 19");

        QVERIFY(QFile::resize(plan_.folder + "/data/train-00003-of-00008.parquet", 50));
        QVERIFY(QFile::remove(plan_.folder + "/data/train-00004-of-00008.parquet"));
        const QString warnings = warningText(*loadRun(plan_.folder));
        VERIFY_CONTAINS(warnings, "Only 7 of the 8 shards");
        VERIFY_CONTAINS(warnings, "could not read " + plan_.folder + "/data/train-00003");
    }

    void aFailureOrACancellationLeavesNothing() {
        addStage("s", {kernelZero(1, "2") + kernelZero(2, "2") + kernelZero(3, "2")});
        plan_.shards = 3;
        const std::stop_source stop;
        const auto stopLate = [&](double share) {
            if (share > 0.6) {
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportDataset(plan_, stopLate, stop.get_token()));
        QVERIFY(isNothingLeft());

        const QString broken = logs_->write("duckdb", "#!/bin/sh\necho 'No space left' >&2; exit 1\n");
        QVERIFY(QFile::setPermissions(broken, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("KERNELSCOPE_DUCKDB", broken.toUtf8());
        plan_.format = DatasetPlan::Format::Parquet;
        const QString message = errorOf([&] { exportDataset(plan_); });
        qunsetenv("KERNELSCOPE_DUCKDB");
        VERIFY_CONTAINS(message, "No space left");
        QVERIFY(isNothingLeft());
    }

    void neverWritesOverASetOrIntoALog() {
        logs_->write("run/rollouts-rank0.jsonl", episode("a", {"2"}));
        const AnnotatedRunPointer run = loadRun(logs_->path("run"));
        plan_.stages = {{"s", {{"s", run, run->episodes}}}};
        plan_.shards = 8;
        out_->write("new/set/README.md", "mine");
        QCOMPARE(exportAndReport()["shards"].toArray().size(), 1);
        QCOMPARE(contentOf(plan_.folder + "/README.md"), "mine");
        VERIFY_CONTAINS(errorOf([&] { exportDataset(plan_); }), "never written over");
        plan_.folder = logs_->path("run/deep/set");
        VERIFY_CONTAINS(errorOf([&] { exportDataset(plan_); }), "within the log");
        plan_.folder = out_->path("new/set/README.md/set");
        VERIFY_CONTAINS(errorOf([&] { exportDataset(plan_); }), "not a folder");
    }
};

KS_TEST(DatasetTest)

#include "dataset_test.moc"
