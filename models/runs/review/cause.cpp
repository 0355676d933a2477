#include "models/runs/review/cause.h"

#include "models/core/flag.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// Signs of a line, the most telling first.
enum class Rank : std::uint8_t {
    CompilerError,
    EvaluatorError,
    Exception,
    FailedBuild,
    Complaint,
    Anything,
    Nothing
};

// A compiler's command line runs to pages, and a message says what matters at its start.
constexpr std::size_t kLongestLine = 1'000;

struct SetupFault {
    const char* pattern;
    const char* meaning;
};

constexpr std::array kSetupFaults{
    SetupFault{"no kernel image is available|unsupported gpu architecture|invalid device function",
               QT_TRANSLATE_NOOP("ks::BilingualText", "a build for the wrong GPU architecture")},
    SetupFault{"driver version is insufficient|unsupported toolchain|driver on your system is too old",
               QT_TRANSLATE_NOOP("ks::BilingualText", "a driver that is older than the toolkit")},
    SetupFault{"no CUDA GPUs are available|no CUDA-capable device|busy or unavailable|found no NVIDIA "
               "driver|uncorrectable ECC",
               QT_TRANSLATE_NOOP("ks::BilingualText", "a GPU that is missing, busy or faulty")},
    SetupFault{"ninja is required|CUDA_HOME environment|nvcc: (?:command )?not found|Python\\.h: No such",
               QT_TRANSLATE_NOOP("ks::BilingualText", "a missing build tool")},
    SetupFault{"no space left on device|disk quota exceeded",
               QT_TRANSLATE_NOOP("ks::BilingualText", "a full disk")}};

struct Reading {
    Rank rank = Rank::Nothing;
    std::size_t start = 0; ///< Of the message in its line.
};

Reading readLine(std::string_view line) {
    static const QRegularExpression compiler(
        R"((?:[\w>](?:\(\d+\)|:\d+(?::\d+)?)|\b(?:ptxas|nvcc|nvlink|cc1plus)\b[^:]{0,80}?)[:;]? +(?:fatal error|catastrophic error|error|fatal)(?: #[\w-]+)? *: *\K|\b(?=undefined (?:reference to|symbol)))");
    static const QRegularExpression evaluator(
        R"(\A(?:(?:compilation|runtime|cuda|other)_error|correctness_issue|error)[:=] *\K)");
    static const QRegularExpression exception(
        R"(\A(?:\w+\.)*\K\w*(?:Error|Exception|OutOfResources|Expired)(?::|\(|\z))");
    static const QRegularExpression noise(
        R"(\A(?:Traceback \(|File "|During handling|The above exception|\[\d+/\d+\] |FAILED: |ninja: |\W*\z|[a-z_]+=\S*\z|(?:\w+: *)*at \d+:\d+:\z|.*(?:\bwarning\b|Warning:|CalledProcessError)))");
    static const QRegularExpression complaint(
        "error|fail|mismatch|differ|timed? ?out|reject|exceed|killed|fault",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromLatin1(line.data(), std::ssize(line));
    if (const auto match = compiler.match(text); match.hasMatch()) {
        return {Rank::CompilerError, static_cast<std::size_t>(match.capturedStart())};
    }
    Reading reading{text.contains(complaint) ? Rank::Complaint : Rank::Anything};
    if (const auto keyed = evaluator.match(text); keyed.hasMatch()) {
        reading = {Rank::EvaluatorError, static_cast<std::size_t>(keyed.capturedStart())};
    } else if (const auto raised = exception.match(text); raised.hasMatch()) {
        reading = {Rank::Exception, static_cast<std::size_t>(raised.capturedStart())};
    }
    if (contains(line, "Error building extension")) {
        reading.rank = Rank::FailedBuild;
    } else if (text.sliced(static_cast<qsizetype>(reading.start)).contains(noise)) {
        reading.rank = Rank::Nothing;
    }
    return reading;
}

QString normalised(QString text) {
    static const std::vector<std::pair<QRegularExpression, QString>> steps = [] {
        std::vector<std::pair<QRegularExpression, QString>> all;
        for (
            const auto& [pattern, replacement] : std::initializer_list<std::pair<const char*, const char*>>{
                {R"(\x1b\[[\d;]*[A-Za-z])", ""},
                {R"(\A(?:error: |CUDA Error: (?=CUDA)|\w*Error: (?=CUDA|Error building))+)", ""},
                {R"(\A(Error building extension).*)", "\\1"},
                {R"(\b\w+\(\): (?=incompatible function))", ""},
                {R"((?<=\w{2}|\))\. +[A-Z].*)", ""},
                {R"( *\((?:(?:<string>|[\w./-]+), |detected at )line \d+\))", ""},
                {R"((?<![\w)\]])(?:[A-Za-z]:|[\w.~-]*)(?:[/\\][\w.@+~-]+){2,}|(?<![\w)\]])/[\w-]+\.\w+)",
                 "<path>"},
                {R"(\b_Z\w+)", "<symbol>"},
                {R"(\b0x[\da-fA-F]+\b|\b(?=[a-f]*\d)[\da-f]{8,}\b|(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?:x\d+)*|\b(?:nan|inf)\b(?= *(?:[,.);]|on |\z)))",
                 "N"},
                {R"(\[(?:N(?:, *N)*)?\]|\(N(?:, *N)*,?\))", "[…]"},
                {R"(\bN ?[KMG]i?B\b)", "N bytes"},
                {R"([\s.:]+\z)", ""}}) {
            all.emplace_back(QRegularExpression(pattern), replacement);
        }
        return all;
    }();
    for (const auto& [pattern, replacement] : steps) {
        text.replace(pattern, replacement);
    }
    constexpr int kLongestCause = 200;
    return excerpt(text.simplified(), kLongestCause);
}

} // namespace

const char* faultKey(Fault fault) {
    constexpr std::array kKeys{"harness", "memory", "model", "mended"};
    return kKeys.at(static_cast<std::size_t>(fault));
}

QString faultTitle(Fault fault) {
    switch (fault) {
    case Fault::Harness: return Text::tr("Faults of the harness");
    case Fault::Memory: return Text::tr("Out of memory: the kernel's doing, or the machine's");
    case Fault::Model: return Text::tr("Faults of the model");
    case Fault::Mended: break;
    }
    return Text::tr("Failed tries within a turn");
}

ErrorLine findError(std::string_view feedback) {
    ErrorLine best;
    Rank bestRank = Rank::Nothing;
    bool followsKey = false;
    for (int number = 0; !feedback.empty() && bestRank != Rank::CompilerError; ++number) {
        const std::size_t end = std::min(feedback.find('\n'), feedback.size());
        const std::string_view whole = utf8Prefix(feedback.substr(0, end), kLongestLine);
        const std::string_view line = trimmed(whole);
        feedback.remove_prefix(std::min(end + 1, feedback.size()));
        Reading reading = readLine(line);
        // A message of several lines starts under its key.
        if (std::exchange(followsKey, reading.start > 0 && reading.start == line.size()) &&
            reading.rank != Rank::Nothing && reading.rank != Rank::FailedBuild) {
            reading.rank = std::min(reading.rank, Rank::EvaluatorError);
        }
        // An indented line is source that a traceback or a compiler quotes.
        if (reading.rank > Rank::Exception && reading.rank < Rank::Anything && whole.starts_with("  ")) {
            reading.rank = Rank::Anything;
        }
        if (reading.rank < bestRank) {
            bestRank = reading.rank;
            best = {line.substr(reading.start), number};
        }
    }
    return best;
}

QString Cause::keyOf(QString text) {
    static const QRegularExpression digits(R"(\d+)");
    return text.replace(digits, "N");
}

Cause Cause::of(std::string_view message, Stage stage) {
    static const std::vector<QRegularExpression> setupFaults = [] {
        std::vector<QRegularExpression> all;
        all.reserve(kSetupFaults.size());
        for (const SetupFault& each : kSetupFaults) {
            all.emplace_back(each.pattern, QRegularExpression::CaseInsensitiveOption);
        }
        return all;
    }();
    const QString logged = toQString(message);
    Cause cause{.text = normalised(logged)};
    if (cause.text.isEmpty()) {
        // In English, since it is also a filter's value.
        const InEnglish english;
        cause = {.text = stageTitle(stage) + ", with no message", .isLogged = false};
    }
    cause.key = keyOf(cause.text);
    const auto known = std::ranges::find_if(
        setupFaults, [&](const QRegularExpression& each) { return logged.contains(each); });
    if (known != setupFaults.end()) {
        cause.meaning =
            BilingualText::tr(kSetupFaults.at(static_cast<std::size_t>(known - setupFaults.begin())).meaning);
    }
    if (known != setupFaults.end() || stage == Stage::HarnessError) {
        cause.fault = Fault::Harness;
    } else if (mentionsOutOfMemory(message)) {
        cause.fault = Fault::Memory;
    }
    return cause;
}

} // namespace ks
