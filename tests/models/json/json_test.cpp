#include "models/base/strings.h"
#include "models/json/json_indent.h"
#include "models/json/json_repair.h"
#include "models/json/json_span.h"
#include "models/json/string_end.h"
#include "tests/support/test_main.h"

#include <random>

using namespace ks;

namespace {

std::size_t plainStringEnd(const std::string& text) {
    bool escaped = false;
    for (std::size_t at = 1; at < text.size() && text[at] != '\n' && text[at] != '\0'; ++at) {
        if (text[at] == '"' && !escaped) {
            return at + 1;
        }
        escaped = text[at] == '\\' && !escaped;
    }
    return kNotFound;
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theVectorisedStringEndAgreesWithAPlainLoop() {
        const std::vector<std::string> common{"a", "text ", "\\\"", "\\\\", "\\\\\\\"", "\\n", "é", "\t"};
        const std::vector<std::string> rare{"\"", "\\", "\n", std::string(1, '\0')};
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): it must repeat
        for (int round = 0; round < 20'000; ++round) {
            std::string text = "\"";
            const std::size_t variety = 1 + random() % common.size();
            for (std::size_t count = random() % 400; count > 0; --count) {
                text += random() % 150 == 0 ? rare[random() % rare.size()] : common[random() % variety];
            }
            QCOMPARE(jsonStringEnd(text, 0), plainStringEnd(text));
        }
    }

    void membersKeepTheirBytes() {
        const JsonObject object(JsonSpan::first(
            " {\"a\": [1, \"]}\\\"\\\"\"], \"\\u0062\": {\"c\": NaN}, \"d\": \"x\", \"d\": \"y\"} "));
        QCOMPARE(object["a"].bytes(), "[1, \"]}\\\"\\\"\"]");
        QCOMPARE(object["a"].at(1).text(), "]}\"\"");
        QCOMPARE(object.object("b")["c"].bytes(), "NaN");
        QCOMPARE(object["d"].text(), "y");
        QVERIFY(!object["a"].at(2).isSet());
    }

    void aCutValueIsNeverWhole() {
        const std::string text = R"({"a": {"b": [1, 2]}, "c": 123, "d": "text"})";
        for (std::size_t size = 1; size < text.size(); ++size) {
            const JsonSpan cut = JsonSpan::first(std::string_view(text).substr(0, size));
            QVERIFY(!cut.isWhole() && cut.children().fault != nullptr);
            for (const JsonMember& member : cut.children().members) {
                QVERIFY(!member.value.isWhole() ||
                        member.value.bytes() == JsonObject(JsonSpan::first(text))[member.key].bytes());
            }
        }
    }

    void pythonsOutputIsRepaired() {
        QCOMPARE(repairJson("[NaN, -Infinity, 1e999, \"NaN\", \"\\\\ud800\"]"),
                 "[null, null, null, \"NaN\", \"\\\\ud800\"]");
        QCOMPARE(decodeJsonString("\"a\\ud83d b\\ude00 \\ud83d\\ude00\""), "a\uFFFD b\uFFFD \U0001F600");
        QCOMPARE(decodeJsonString("\"\xFF\t\\n\""), "\uFFFD\t\n");
        QVERIFY(isValidJson(R"({"a": Infinity})"));
        QVERIFY(!isValidJson(R"({"a": tru})"));
    }

    void deepNestingDoesNotOverflowTheStack() {
        const std::string deep = std::string(500'000, '[') + std::string(500'000, ']');
        QVERIFY(JsonSpan::first(deep).isWhole());
        QVERIFY(isValidJson(deep));
        QVERIFY(indentJson(deep).size() < 2 * deep.size());
    }

    void indentingKeepsEveryToken() {
        QCOMPARE(indentJson("{\"a\":[1.50,NaN],\"b\":{},\"c\":\"x, {y\"}"),
                 "{\n  \"a\": [\n    1.50,\n    NaN\n  ],\n  \"b\": {},\n  \"c\": \"x, {y\"\n}");
    }
};

int main(int argc, char** argv) {
    return test::runTests<JsonTest>(argc, argv);
}

#include "json_test.moc"
