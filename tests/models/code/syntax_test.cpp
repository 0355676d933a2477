#include "models/code/syntax.h"
#include "tests/support/test_class.h"

#include <random>

using namespace ks;

namespace {

Style styleOf(std::string_view word, std::string_view text, Language language = Language::Python) {
    return highlight(text, language).at(text.find(word));
}

} // namespace

class SyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cudaInsideAStringIsCuda() {
        const std::string_view code = "src = r'''\n#define N 4\n__global__ void k(float* x) { // "
                                      "lambda\n}\n'''\nwhile 1.5e-3: # struct";
        QCOMPARE(styleOf("r'''", code), Style::String);
        QCOMPARE(styleOf("#define", code), Style::Directive);
        QCOMPARE(styleOf("__global__", code), Style::Cuda);
        QCOMPARE(styleOf("void", code), Style::Type);
        QCOMPARE(styleOf("x)", code), Style::Plain);
        QCOMPARE(styleOf("lambda", code), Style::Comment);
        QCOMPARE(styleOf("while", code), Style::Keyword);
        QCOMPARE(styleOf("-3", code), Style::Number);
        QCOMPARE(styleOf("struct", code), Style::Comment);
    }

    void otherStringsStayStrings() {
        QCOMPARE(styleOf("float", "a = 'a float here'"), Style::String);
        QCOMPARE(styleOf("__global__", "def f():\n    '''Calls a __global__ function.'''"), Style::String);
        QCOMPARE(styleOf("__global__", "load(\n    '''__global__ void k() {}'''\n)"), Style::Cuda);
    }

    void anOpenCommentEndsWithItsString() {
        QCOMPARE(styleOf("import", "s = '__global__ /* open'\nimport x"), Style::Keyword);
    }

    void onlyTheFencesOfAReplyAreCode() {
        const std::string_view reply =
            "It's for you\n```python\nimport x\n```\n```cuda\n__shared__ int a;\n```";
        QCOMPARE(styleOf("for", reply, Language::Reply), Style::Plain);
        QCOMPARE(styleOf("import", reply, Language::Reply), Style::Keyword);
        QCOMPARE(styleOf("__shared__", reply, Language::Reply), Style::Cuda);
    }

    void anyTextGetsAStyleForEachByte() {
        const std::array pieces{"'",  "\"\"\"", "\\",         "\n",  "/*", "#", "r",
                                "1e", "@",      "__global__", "```", "(",  "=", "#include"};
        std::mt19937 random(4); // NOLINT(bugprone-random-generator-seed): it must repeat
        for (int round = 0; round < 5'000; ++round) {
            std::string text;
            for (std::size_t count = random() % 14; count > 0; --count) {
                text += pieces.at(random() % pieces.size());
            }
            for (const Language language : {Language::Python, Language::Reply, Language::Json}) {
                QCOMPARE(highlight(text, language).size(), text.size());
            }
        }
    }
};

KS_TEST(SyntaxTest)

#include "syntax_test.moc"
