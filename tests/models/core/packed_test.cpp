#include "models/benchmarks/model/log.h"
#include "models/core/files/duckdb.h"
#include "models/core/limits.h"
#include "models/logs/run_follower.h"
#include "tests/support/formats.h"
#include "tests/support/test_class.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace ks;
using namespace ks::test;

namespace {

/// It does not compress, and is longer than a block of the decoders.
QByteArray longLog() {
    QRandomGenerator random(1);
    QByteArray log;
    for (int index = 0; index < 3'000; ++index) {
        QByteArray noise;
        while (noise.size() < 300) {
            noise += QByteArray::number(random.generate64(), 36);
        }
        log += episode("é" + QByteArray::number(index), {"compile", "2"}, "'reasoning': ['" + noise + "']");
    }
    return log;
}

QByteArray nested(int depth) {
    return QByteArray(depth, '[') + QByteArray(depth, ']');
}

} // namespace

class PackedTest : public QObject {
    Q_OBJECT

    Folder folder_;
    QByteArray log_ = longLog();

private Q_SLOTS:
    void readsTheSameHoweverItIsPacked_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16BE,
                                               QStringConverter::Flag::WriteBom)(QString::fromUtf8(log_));
        const QByteArray first = log_.first(log_.indexOf('\n', 500'000) + 1);
        const QByteArray rest = log_.sliced(first.size());
        const QByteArray mark = "\xEF\xBB\xBF";
        QTest::newRow("gzip") << gzipped(log_);
        QTest::newRow("zstd") << zstdPacked(log_);
        QTest::newRow("gzip, appended and padded")
            << gzipped(first) + gzipped({}) + gzipped(rest) + QByteArray(512, '\0');
        QTest::newRow("zstd, appended") << zstdPacked(log_.first(2)) + zstdPacked(log_.sliced(2));
        QTest::newRow("pzstd") << QByteArray::fromHex("502a4d180400000001020304") + zstdPacked(log_);
        QTest::newRow("gzip of UTF-16") << gzipped(wide);
        QTest::newRow("zstd of marked files, joined") << zstdPacked(mark + first + mark + rest);
        QTest::newRow("gzip of an array") << gzipped('[' + log_.trimmed().replace("\n", ",\r\n") + ']');
    }

    void readsTheSameHoweverItIsPacked() {
        QFETCH(QByteArray, content);
        const AnnotatedRunPointer clean = loadRun(folder_.write("clean", log_));
        const AnnotatedRunPointer run = loadRun(folder_.write("wrong näme [1].txt", content));
        QCOMPARE(warningText(*run), "");
        QCOMPARE(outline(*run), outline(*clean));
        for (const std::size_t index : {0U, 1'500U, 2'999U}) {
            QCOMPARE(run->episodes[index]->line, clean->episodes[index]->line);
            QCOMPARE(textOf(*run, index, 0).record, textOf(*clean, index, 0).record);
        }
    }

    void aCutOffArchiveGivesWhatIsThere() {
        for (const QByteArray& whole : {gzipped(log_), zstdPacked(log_)}) {
            const AnnotatedRunPointer run = folder_.load(whole.first(whole.size() / 2));
            QVERIFY(run->episodes.size() > 1'000 && run->episodes.size() < 2'000);
            VERIFY_CONTAINS(warningText(*run), "compressed data end early");
        }
        const AnnotatedRunPointer allLines = folder_.load(gzipped(log_).chopped(4));
        QCOMPARE(allLines->episodes.size(), 3'000U);
        VERIFY_CONTAINS(warningText(*allLines), "compressed data end early");
    }

    void aDamagedArchiveGivesNoNumbers() {
        QByteArray packed = gzipped(log_);
        packed[packed.size() - 6] = static_cast<char>(packed.at(packed.size() - 6) ^ 1);
        VERIFY_CONTAINS(errorOf([&] { folder_.load(packed); }), "cannot be unpacked: incorrect data check");
        VERIFY_CONTAINS(errorOf([&] { folder_.load(zstdPacked(log_) + "garbage"); }),
                        "zstd, and cannot be unpacked");
        VERIFY_CONTAINS(errorOf([&] { folder_.load(gzipped(gzipped(log_))); }), "only one layer");
        VERIFY_CONTAINS(errorOf([&] { folder_.load(gzipped(QByteArray(257, '\0') + "ustar")); }),
                        "packed with tar");
    }

    void foldersAreKnownByCompressedNames() {
        const Folder folder;
        folder.write("ranks/rollouts-rank0.jsonl.gz", gzipped(episode("a", {"2"})));
        folder.write("ranks/rollouts-rank1.jsonl", episode("b", {"3"}));
        folder.write("ranks/rollouts-rank1.jsonl.zst", zstdPacked(episode("b", {"3"})));
        QCOMPARE(outline(*loadRun(folder.path("ranks"))), (QStringList{"a#0:correct", "b#0:correct"}));

        folder.write("kb/eval_results.json.gz",
                     gzipped(json("{'1': {'compiled': true, 'correctness': true}}")));
        folder.write("kb/level_2_problem_1_sample_0_kernel.py.gz", gzipped("k = 1"));
        const AnnotatedRunPointer run = loadRun(folder.path("kb"));
        QCOMPARE(outline(*run), QStringList{"level2/1#0:correct"});
        QCOMPARE(textOf(*run, 0, 0).code(), "k = 1");

        folder.write("results.csv.zst",
                     zstdPacked("benchmark,reward,walltime,commandline\nbenchmark://a/b,1.5,2,opt\n"));
        QCOMPARE(loadBenchmark(folder.path("results.csv.zst"))->measurements.size(), 2U);
    }

    void aCompressedLogThatChangesIsReadAgain() {
        RunFollower follower(folder_.write("growing.gz", gzipped(episode("a", {"2"}))));
        const AnnotatedRunPointer run = loadBy(follower);
        folder_.append("growing.gz", gzipped(episode("b", {"2"})));
        QVERIFY(!follower.look({}).grown);
        QVERIFY(follower.look({}).isReplaced);
        QCOMPARE(textOf(*run, 0, 0).code(), "x = 1");
    }

    void theCopyLeavesNoFileAndCanBeCancelled() {
        const QString path = folder_.write("log.gz", gzipped(log_));
        const Folder temporary;
        const QByteArray before = qgetenv("TMPDIR");
        qputenv("TMPDIR", temporary.path().toUtf8());
        const std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 Source::open(path, stop.get_token(), [&](double) { stop.request_stop(); }));
        QVERIFY(QDir(temporary.path()).isEmpty());
        qputenv("TMPDIR", temporary.path("absent").toUtf8());
        const QString message = errorOf([&] { loadRun(path); });
        qputenv("TMPDIR", before);
        VERIFY_CONTAINS(message, "TMPDIR");
    }

    void aBombIsRefused() {
        const QByteArray bomb =
            zstdPacked(episode("a", {"2"})) + zstdPacked(QByteArray(1 << 24, '\n')).repeated(1'000);
        VERIFY_CONTAINS(errorOf([&] { folder_.load(bomb); }), "unpacks to more than 1 GiB");
        QCOMPARE(unpackedLimit(10 << 20), std::int64_t{5'000} << 20);
        QCOMPARE(unpackedLimit(kGibibyte), 64 * kGibibyte);
    }

    void aLineOverTheLimitCostsOnlyItself() {
        const QString path = folder_.write("long", episode("a", {"2"}) + json("{'task_id': '"));
        QVERIFY(QFile::resize(path, kMaxRecordBytes + 4'096));
        folder_.append("long", "\n" + episode("b", {"2"}));
        const AnnotatedRunPointer run = loadRun(path);
        QCOMPARE(outline(*run), (QStringList{"a#0:correct", "b#0:correct"}));
        QCOMPARE(warningLines(*run), QList<qint64>{2});
        VERIFY_CONTAINS(warningText(*run), "longer than 1 GiB");
    }

    void anEpisodeOf200MegabytesOpens() {
        const QByteArray reply(200'000'000, 'x');
        const AnnotatedRunPointer run = folder_.load(
            json("{'reasoning': ['") + reply + json("'], 'task_id': 'a', 'turns': [{'correct': true}]}"));
        QCOMPARE(outline(*run), QStringList{"a#0:correct"});
        QCOMPARE(std::ssize(textOf(*run, 0, 0).of(TextPart::Reasoning)), reply.size());
    }

    void nestingHasALimit() {
        for (const QByteArray key : {"'other': ", "'reasoning': "}) {
            const AnnotatedRunPointer run = folder_.load(episode("a", {"2"}, key + nested(kMaxNesting - 1)) +
                                                         episode("b", {"2"}, key + nested(100'000)));
            QCOMPARE(outline(*run), QStringList{"a#0:correct"});
            VERIFY_CONTAINS(warningText(*run), "more than 512 levels");
        }
        const AnnotatedRunPointer mapped =
            folder_.load(kernelZero(1, "2") + kernelZero(2, "2", nested(100'000)));
        QCOMPARE(warningLines(*mapped), QList<qint64>{2});
        VERIFY_CONTAINS(warningText(*mapped), "more than 512 levels");
        VERIFY_CONTAINS(errorOf([&] {
                            folder_.load(json("{'1': {'compiled': true, 'correctness': true, 'x': " +
                                              nested(kMaxNesting) + "}}"));
                        }),
                        "more than 512 levels");
    }

    void parquetIsReadThroughDuckDb() {
        NEED_DUCKDB()
        folder_.write("rows.jsonl", episode("a", {"compile", "2"}) + episode("b", {"timeout"}));
        runDuckDb({.sql = "COPY (FROM 'rows.jsonl') TO 'a1.parquet'; COPY (FROM 'rows.jsonl' LIMIT 1) TO "
                          "'own.parquet'",
                   .folder = folder_.path()},
                  {});
        QCOMPARE(outline(*loadRun(folder_.path("a1.parquet"))), (QStringList{"a#0:correct", "b#0:timeout"}));
        // As a pattern or as SQL, these names would lead to the other file.
        for (const char* name : {"a[1].parquet", "x'); FROM 'a1.parquet'; --", "k=v/ä *.bin"}) {
            QDir(folder_.path()).mkdir("k=v");
            QVERIFY(QFile::copy(folder_.path("own.parquet"), folder_.path(name)));
            const AnnotatedRunPointer run = loadRun(folder_.path(name));
            QCOMPARE(outline(*run), QStringList{"a#0:correct"});
            QCOMPARE(textOf(*run, 0, 1).code(), "x = 2");
        }
        QVERIFY(QFile::resize(folder_.path("own.parquet"), 100));
        VERIFY_CONTAINS(errorOf([&] { loadRun(folder_.path("own.parquet")); }), "DuckDB could not read");
    }

    void withoutDuckDbItSaysHowToGetIt() {
        qputenv("KERNELSCOPE_DUCKDB", "/absent/duckdb");
        const QString message = errorOf([&] { folder_.load("PAR1\x15\x04"); });
        qunsetenv("KERNELSCOPE_DUCKDB");
        VERIFY_CONTAINS(message, "/absent/duckdb is not a program");
        VERIFY_CONTAINS(message, "conda-forge duckdb-cli");
    }
};

KS_TEST(PackedTest)

#include "packed_test.moc"
