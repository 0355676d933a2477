#include "models/runs/readers/code_extraction.h"
#include "tests/support/test_class.h"

class CodeExtractionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void extracts_data() {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("code");
        QTest::newRow("last python fence") << "```python\na\n```\n```python\nb\n```" << "b";
        QTest::newRow("python before other") << "```PY\na\n```\n```cpp\nb\n```" << "a";
        QTest::newRow("last of any") << "```cpp\na\n```\n```\nb\n```" << "b";
        QTest::newRow("closed before unclosed") << "```cpp\na\n```\n```python\nb" << "a";
        QTest::newRow("unclosed") << "Here:\n```python\na\nb" << "a\nb";
        QTest::newRow("cut at the fence") << "Here:\n```pyth" << "";
        QTest::newRow("no fence") << "  a = 1\n" << "a = 1";
        QTest::newRow("mid-line") << "So: ```python\na```, done" << "a";
        QTest::newRow("unclosed in mid-line") << "So: ```python title=k\na\nb" << "a\nb";
        QTest::newRow("code on the fence's line") << "So: ```python import a\nb" << "import a\nb";
        QTest::newRow("the same, closed") << "So: ```python import a\nb\n```\nDone" << "import a\nb";
        QTest::newRow("a draft left open") << "Try ```python\na\nNo.\n```python\nb\n```" << "b";
        QTest::newRow("both in mid-line") << "Try ```python\na\nNo: ```python\nb\n```" << "b";
        QTest::newRow("stray ticks") << "Put it in ```\n```python\nb\n```" << "b";
        QTest::newRow("CRLF") << "```python\r\na\r\n```\r\n```\r\nb\r\n```" << "a";
        QTest::newRow("inline code first") << "Use ```x``` here\n```python\na\n```" << "a";
        QTest::newRow("talk of fences") << "I use a ```python block now\n```python\na\n```" << "a";
        QTest::newRow("four ticks") << "````python\na\n````\nso\n```\nb\n```" << "a";
        QTest::newRow("not quite python") << "```py\na\n```\n```pycon\nb\n```" << "a";
    }

    void extracts() {
        QFETCH(QString, reply);
        QFETCH(QString, code);
        QCOMPARE(QString::fromStdString(std::string(ks::extractCode(reply.toStdString()))), code);
    }
};

KS_TEST(CodeExtractionTest)

#include "code_extraction_test.moc"
