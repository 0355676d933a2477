#include "models/runs/mapping/clues.h"

#include "models/core/numbers.h"
#include "models/core/strings.h"
#include "models/runs/model/task.h"
#include "models/runs/readers/logged_value.h"

#include <map>

namespace ks::clues {

using Kind = OutlineField::Kind;

QRegularExpression compiled(const char* written) {
    thread_local std::map<std::string, QRegularExpression, std::less<>> known;
    if (const auto found = known.find(written); found != known.end()) {
        return found->second;
    }
    QString pattern(written);
    pattern.replace("REF", "(ref|reference|baseline|base|torch|pytorch|eager|original|orig)")
        .replace("TIME", "(run_?time|time|timing|latency|duration|elapsed|wall|t)")
        .replace("UNIT", u'(' + QStringList(kUnitSpellings.begin(), kUnitSpellings.end()).join(u'|') + u')')
        .replace("MEAN", "(_(mean|median|avg|stats_mean))?");
    return known[written] = QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

const std::vector<Clue>& all() {
    static const std::vector<Clue> all{
        {Field::Task,
         Holds::Label,
         {"(task|problem)_?(name|slug)", "(task|problem)", "(task|problem)_?(id|key|idx|index|number|num)",
          "(op|operator|benchmark|definition|challenge|puzzle|exercise|question|job|case|kernel)_?(name|id)?",
          "name|title", "id|uid|index"}},
        {Field::Level, Holds::Whole, {"(task_|problem_)?(level|lvl|tier)(_id|_num)?"}},
        {Field::Problem, Holds::Whole, {"(task|problem)_?(id|number|num)"}},
        {Field::Sample, Holds::Whole, {"sample(_id|_idx|_index|_no|_num)?"}},
        {Field::Solution, Holds::Label, {"solution(_name|_id)?"}},
        {Field::Step, Holds::Whole, {"(global|train|training)_step"}},
        {Field::Mode, Holds::Label, {"mode|split"}},
        {Field::Operators, Holds::List, {"(torch_|aten_)?(ops|operators|operations)"}},
        {Field::Hardware, Holds::Label, {"(gpu|hardware|device|accelerator)(_name|_type)?"}},
        {Field::Model, Holds::Label, {"(model|llm)(_name|_id)?"}},
        {Field::Stage,
         Holds::Outcome,
         {".*(stage|status|verdict|outcome)", ".*(result|state|error_type|grade|phase)", ".*"}},
        {Field::Correct,
         Holds::Flag,
         {"(is_)?correct(ness)?", ".*(correct|correctness|passed|pass|passes)",
          ".*(success|ok|valid|verified|accepted)"}},
        {Field::Compiled, Holds::Flag, {".*(compiled|compiles|built|builds|compile_ok|build_ok)"}},
        {Field::Formatted, Holds::Flag, {".*(formatt?ed|format_ok|parsed|extracted)"}},
        {Field::Speedup,
         Holds::Number,
         {"speed_?up(_factor|_x)?", ".*speed_?up.*", "gain|acceleration|ratio"}},
        {Field::ReferenceTime,
         Holds::Number,
         {"REF_TIMEMEAN(_UNIT)?MEAN", "TIME_REF(_UNIT)?", "REFMEAN_UNIT", "TIME_UNIT_REF"}},
        {Field::KernelTime,
         Holds::Number,
         {"(kernel|cuda|triton|custom|new|candidate|gpu|ours|optimi[sz]ed)(_TIMEMEAN(_UNIT)?|MEAN_UNIT)MEAN",
          "TIME(_UNIT)?_(new|kernel|custom|candidate)(_UNIT)?",
          "(avg_|mean_|median_)?(runtime|run_time|latency|time)MEAN(_UNIT)?MEAN", "ms|us|ns"}},
        {Field::Reward, Holds::Number, {"(total_)?reward"}},
        {Field::Tokens, Holds::Number, {"(completion|output|response|generated)_tokens", "(n_|num_)?tokens"}},
        {Field::Reference,
         Holds::Prose,
         {"REF(_arch)?_(code|src|source|module|impl|program|py)", "ref|reference|baseline",
          "module|(task|problem)_(code|src|source)"}},
        {Field::Code,
         Holds::Prose,
         {"(kernel|cuda|triton|custom|generated|extracted|solution|candidate|optimi[sz]ed)_(code|src|source)",
          "code|src|source", "kernel|solution|program|submission|impl|implementation|candidate",
          ".*_(code|src|source)"}},
        {Field::Reasoning, Holds::Prose, {"(reasoning|thinking|thoughts?|cot|rationale)(_content|_text)?"}},
        {Field::Reply,
         Holds::Prose,
         {"(raw_|model_|llm_)?(response|reply|completion|answer|generation)(_text)?",
          "(raw_|model_)?output"}},
        {Field::Prompt, Holds::Prose, {"(user_)?prompt|instruction", "input|query"}},
        {Field::Feedback,
         Holds::Prose,
         {".*feedback", "(error|err)(_msg|_message|_log)?",
          ".*(stderr|log|logs|traceback|message|msg|error|diagnostics)"}},
    };
    return all;
}

QString snakeCase(QString text) {
    static const QRegularExpression hump("(?<=[a-z0-9])(?=[A-Z])");
    static const QRegularExpression gap("[^a-z0-9]+");
    return text.replace(u'µ', u'u').replace(hump, "_").toLower().split(gap, Qt::SkipEmptyParts).join(u'_');
}

bool matches(const char* pattern, const QString& name) {
    return compiled(pattern).match(name).hasMatch();
}

QStringList namesOf(const std::string& path, bool isOfTurn) {
    QStringList keys = toQString(path).split(u'.');
    const bool isListed = keys.last() == u"*";
    keys.removeAll("*");
    if (keys.isEmpty()) {
        return {};
    }
    QStringList names{snakeCase(keys.last()),
                      snakeCase(keys.mid(std::max<qsizetype>(0, keys.size() - 2)).join(u'_'))};
    if (isOfTurn && isListed && names.first().endsWith(u's')) {
        names << names.first().chopped(1);
    }
    return names;
}

bool canHold(const OutlineField& field, Holds holds) {
    const auto all = [&](auto test) {
        return !field.values.isEmpty() && std::ranges::all_of(field.values, test);
    };
    switch (holds) {
    case Holds::Label: return field.kind == Kind::Name || field.kind == Kind::Number;
    case Holds::Whole: return all([](const QString& each) { return parseLevel(each) != kNone; });
    case Holds::Number:
        // Some logs write "n/a" for what they did not measure.
        return field.kind == Kind::Empty || std::ranges::any_of(field.values, [](const QString& each) {
                   return isKnown(parseNumber(QString(each).replace(u',', u'.').toStdString()));
               });
    case Holds::Flag:
        return all(
            [](const QString& each) { return JsonSpan::token(each.toStdString()).boolean().has_value(); });
    case Holds::Outcome:
        return field.kind == Kind::Name &&
               2 * std::ranges::count(field.values, Stage::Unknown, guessStage) <= field.values.size();
    case Holds::Prose:
        return field.kind == Kind::Name || field.kind == Kind::Text || field.kind == Kind::Empty;
    case Holds::List: break;
    }
    return field.kind == Kind::Names || field.kind == Kind::Name || field.kind == Kind::Text;
}

Stage guessStage(const QString& logged) {
    const auto meaning = [](const char* pattern, Stage stage) { return std::pair(compiled(pattern), stage); };
    // "Incorrect" and "not passed" must go before "correct" and "passed".
    static const std::array meanings{
        meaning(".*(time_?out|timed_out|time_limit|hang|hung).*|tle", Stage::Timeout),
        meaning(".*(infra|harness|internal|system|invalid_reference).*", Stage::HarnessError),
        meaning(".*(compil|build|nvcc|syntax|link).*(err|fail).*|.*(fail|not|no).*(compil|build).*|compile|"
                "build|ce",
                Stage::CompileError),
        meaning(
            ".*(runtime|run_?(err|fail)|crash|exception|segfault|oom|out_of_memory|cuda_error|launch).*|re",
            Stage::RuntimeError),
        meaning(".*(incorrect|wrong|mismatch|not_correct|inaccurate|numeric|(correctness|accuracy)_(err|fail)"
                ").*|wa|correctness",
                Stage::WrongOutput),
        meaning(".*(reject|format|pars(e|ing)|extract|no_code|hack|cheat|static).*", Stage::Rejected),
        meaning("skip(ped)?|pending|queued|not_(run|evaluated)", Stage::NotEvaluated),
        meaning("(all_|tests?_)?(ok|pass(ed)?|success(ful)?|succeeded|correct|accepted|ac|valid|verified|"
                "timed|good)",
                Stage::Correct)};
    if (const Stage own = stageSpelt(logged.toStdString()); own != Stage::Unknown) {
        return own;
    }
    const QString name = snakeCase(logged);
    const auto* found =
        std::ranges::find_if(meanings, [&](const auto& each) { return each.first.match(name).hasMatch(); });
    return found == meanings.end() ? Stage::Unknown : found->second;
}

} // namespace ks::clues
