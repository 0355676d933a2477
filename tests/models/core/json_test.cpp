#include "models/core/json/json_cursor.h"
#include "models/core/json/json_indent.h"
#include "models/core/json/json_repair.h"
#include "models/core/json/json_span.h"
#include "models/core/json/string_end.h"
#include "models/core/strings.h"
#include "tests/support/test_class.h"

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

constexpr auto kKeys = std::to_array<KnownKeys<int>::Key>({{"a", 1}, {"ab", 2}, {"b", 3}});

/// The wanted fields as "key=value;", or "damaged".
std::string fieldsOf(std::string_view object, KnownKeys<int>& keys) {
    std::string fields;
    try {
        JsonCursor cursor(object);
        cursor.forEachField(keys, [&](int /*field*/, std::string_view name) {
            fields.append(name).append("=").append(cursor.span().bytes()).append(";");
        });
    } catch (const JsonCursor::Damaged&) {
        return "damaged";
    }
    return fields;
}

/// Whether the cursor reads it as the standard library does, bit for bit.
bool isReadExactly(const std::string& number) {
    const std::string text = number + ',' + std::string(40, '7');
    double expected = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), expected);
    double read = 0;
    return JsonCursor(text).readNumber(read)
               ? std::bit_cast<std::uint64_t>(read) == std::bit_cast<std::uint64_t>(expected) && *stop == ','
               : error != std::errc() || *stop != ',';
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

    void aPairOfBackslashesIsSeenAtEveryPlace() {
        for (std::size_t before = 0; before < 900; ++before) {
            for (const char* odd : {"\\\\\"", "\\\\\\\"", "\\\\\\\\\"", "\\\"\"", "\n"}) {
                const std::string text = '"' + std::string(before, 'a') + odd + std::string(600, 'a') + '"';
                QCOMPARE(jsonStringEnd(text, 0), plainStringEnd(text));
            }
        }
    }

    void numbersAreReadAsTheStandardLibraryDoes() {
        for (const char* number :
             {"0", "0.0", "1.", "1.5.2", "1e5", "1.5E-3", "12x", "1.2:", "1.2/", "1.2é", "1e999",
              "9999999999999999999", "18446744073709551616", "0.000000000000000001"}) {
            QVERIFY2(isReadExactly(number), number);
        }
    }

    void anObjectIsReadAlikeWhateverCameBefore() {
        std::string wide = "{";
        for (int count = 0; count < 70; ++count) {
            wide += "\"x\": 0, ";
        }
        const std::vector<std::pair<std::string, std::string>> objects{
            {R"({"a": 1, "b": "x"})", R"(a=1;b="x";)"},
            {R"({"b": 1, "a": null})", "b=1;a=null;"},
            {R"({"a":   1, "b": [2, {"a": 3}],})", R"(a=1;b=[2, {"a": 3}];)"},
            {R"({"a":1,"ab":2.5,"b":3})", "a=1;ab=2.5;b=3;"},
            {R"({"a": 1, "c": 2, "a": 3})", "a=1;a=3;"},
            {R"({"a": 1, "a key that is longer than what is remembered": 2, "b": 3})", "a=1;b=3;"},
            {wide + R"("a": 1, "b": 2})", "a=1;b=2;"},
            {"{}", ""},
            {R"({"a": , "b": 1})", "damaged"},
            {R"({"a": 1 "b": 1})", "damaged"},
            {R"({"a": 1, "b": )", "damaged"},
        };
        const std::string padding(40, ' ');
        for (const auto& before : objects) {
            for (const auto& [object, fields] : objects) {
                KnownKeys<int> keys(kKeys);
                fieldsOf(before.first + padding, keys);
                QCOMPARE(fieldsOf(object + padding, keys), fields);
                QCOMPARE(fieldsOf(object, keys), fields);
            }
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
        QCOMPARE(decodeJsonString(R"("\\ud83d \\\ud83d\ud83d\ude00")"), "\\ud83d \\\uFFFD\U0001F600");
        QCOMPARE(decodeJsonString(R"("\ufeffa\u0000")"), std::string("\uFEFFa") + '\0');
        QCOMPARE(decodeJsonString(R"("\x")"), std::nullopt);
        QCOMPARE(validUtf8("a\xC3"), "a\uFFFD");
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

KS_TEST(JsonTest)

#include "json_test.moc"
