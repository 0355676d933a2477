#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

QByteArray document() {
    return json(R"({'meta': {'model': 'm'}, 'levels': {
'2': {'4': {'problem_name': '4_Conv.py',
  'prompt': 'Hello. You are given the following architecture:\n\nclass Model: pass\n\nNote: The kernels are fp32.',
  'turns': [{'extracted_code': 'one', 'feedback': 'no', 'eval': {'compiled': false, 'correctness': false, 'metadata': {'runtime_error': 'boom'}}},
            {'raw_response': '```python\ntwo\n```', 'eval': {'compiled': true, 'correctness': true, 'runtime': 2, 'ref_runtime': 5}},
            {'extracted_code': 'three'}]}},
'1': {'1': {'extracted_code': 'alone'},
      '2': {'extracted_code': 'last', 'eval': {'compiled': true, 'correctness': false}}}}})");
}

} // namespace

class AgenticTest : public QObject {
    Q_OBJECT

    Folder folder_;

private Q_SLOTS:
    void readsTurnsAndProblemsWithout() {
        const auto run = folder_.load(document());
        QCOMPARE(outline(*run).join(u' '),
                 "level2/4_Conv#0:correct level1/1#0:not_evaluated level1/2#0:wrong_output");
        QCOMPARE(run->info.model, "m");
        QCOMPARE(run->episodes[0]->bestSpeedup, 2.5);
        QCOMPARE(run->episodes[0]->turn(0).stage, Stage::RuntimeError);
        QCOMPARE(run->episodes[0]->turn(2).stage, Stage::NotEvaluated);
    }

    void fetchesText() {
        const auto run = folder_.load(document());
        QCOMPARE(textOf(*run, 0, 0).of(TextPart::Feedback),
                 "no\n\nFrom the evaluator:\nruntime_error: boom\n");
        QCOMPARE(textOf(*run, 0, 1).code(), "two");
        QCOMPARE(textOf(*run, 0, 2).reference, "class Model: pass");
        QCOMPARE(textOf(*run, 1, 0).code(), "alone");
    }

    void aCutFileGivesItsWholeProblems() {
        const auto run = folder_.load(document().first(document().indexOf("last")));
        QCOMPARE(run->episodes.size(), 2U);
        QCOMPARE(warningLines(*run), QList<qint64>{8});
    }

    void aDamagedProblemCostsOnlyItself() {
        const auto run = folder_.load(document().replace("\"runtime\": 2,", "\"runtime\" 2,"));
        QCOMPARE(run->episodes.size(), 2U);
        QCOMPARE(warningLines(*run), QList<qint64>{2});
    }
};

KS_TEST(AgenticTest)

#include "agentic_test.moc"
