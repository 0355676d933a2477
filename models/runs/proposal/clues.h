#pragma once

#include "models/core/stage.h"
#include "models/runs/proposal/outline.h"
#include "models/runs/readers/field_names.h"

/// What the names and values of a log's fields give away. In a list of patterns, the likelier come first.
namespace ks::clues {

enum class Holds : std::uint8_t { Label, Whole, Number, Flag, Words, Prose, List };

bool canHold(const OutlineField& field, Holds holds);

/// That the output was right; that it passed; that something went well.
inline constexpr std::array kCorrect{
    "(is_|all_|output_)?correct(ness)?(_passed|_pass|_ok|_check|_success)?|exe_(ok|1|pass)|pass_exe|allclose|"
    "outputs?_match(es)?",
    "(is_|all_)?(tests?_)?(passed|pass|passes|verified|valid)|.*_correct(ness)?|(verify|verification|"
    "validation|accuracy|precision)_(ok|passed|pass|success)",
    "(is_)?(success|succeeded|successful|ok|accepted|runnable|solved)", ".*_(passed|pass|ok|success)"};
inline constexpr auto kCompiled = "(is_)?(compiled|compiles|built|builds|loaded|compilation)|(compile|"
                                  "compilation|build|call)_(ok|success|passed|pass|1)|pass_call";
inline constexpr auto kFormatted = "(is_)?(formatt?ed|format_ok|parsed|extracted)";
inline constexpr std::array kStage{
    "(correctness|correct|verdict|(eval|evaluation|test|correctness|verify)_(status|result))",
    "stage|status|outcome", ".*_(stage|status|verdict|outcome)|result|state|grade|decision"};
/// Any name that speaks of a speedup or a time; and the times that are not those of a kernel's run.
inline constexpr auto kAnySpeedup = ".*SPEEDUP.*|.*_vs_.*|gain|acceleration|ratio(_to_.*)?|improvement";
inline constexpr auto kAnyTime = "(.*_)?(run_?time|time|latency|ms|us|ns|cycles)(_.*)?";
inline constexpr auto kOtherTime =
    "(.*_)?(compile|compilation|build|wall|total|elapsed|eval|evaluation|llm|api|generation|timestamp|start|"
    "end|load|queue|timeout|limit|std|stdev|max|p9\\d|cv|(bench|benchmark|test)_(s|secs?|seconds))(_.*)?";
inline constexpr auto kScore = "(combined_|final_|total_|sol_)?(score|fitness|reward)";
inline constexpr auto kOfReference = "(.*_)?REF_.*";

inline constexpr std::array kTask{
    "(task|problem)_?(name|slug)", "task|problem|prob",
    "(task|problem)_?(id|key|idx|index|number|num|dir|file|path)|pid",
    "(op|operator|operation|benchmark|definition|challenge|puzzle|exercise|question|func|function)_?(name|id)"
    "?|kernel_type|file_?name|file|sample_key",
    "key"};
/// As often the name of one attempt.
inline constexpr std::array kTaskOrAttempt{"kernel_?(name|id)?|job|case|target|workload", "name\\d*|title",
                                           "session(_id)?", "id|uid|uuid|index|idx|n"};
inline constexpr auto kOrder = "(turn|round|rnd|r|iteration|iter|it|revision|attempt|try|version|v|"
                               "generation|gen|experiment|exp)(_id|_idx|_index|_no|_num|_number|_found)?";
inline constexpr auto kEpisode = "(episode|trajectory|traj|rollout|session|conversation|thread|chain|run|"
                                 "worker|seed|repeat|rep|trial)(_id|_uid|_key|_idx|_name|_index)?";
inline constexpr auto kRival = "(solution|impl|implementation|backend|method|variant|strategy|agent|approach|"
                               "arm|condition|framework|language|dsl|harness|provider)(_name|_id)?";
inline constexpr auto kWorkload = "(input_|problem_)?(workload|shape|shapes|size|dims|axes|config|case|test_"
                                  "case)(_id|_name|_uuid|_label|_idx)?|batch(_size)?|seq_?len";
/// One of several that a search makes in a round.
inline constexpr auto kCandidate =
    "(candidate|cand|code|child|branch|beam|node|plan|individual)(_id|_idx|_index)?";
inline constexpr auto kListOfTurns = "(.*_)?(turns|rounds|iterations|iters|steps|attempts|history|tries|"
                                     "trajectory|versions|revisions|generations|experiments|nodes)";
inline constexpr auto kListOfSamples =
    "(.*_)?(samples|candidates|completions|solutions|rollouts|models|runs|seeds|episodes)";
inline constexpr auto kListOfWorkloads =
    "(.*_)?(workloads?|shapes?|cases|sizes?|configs|benchmarks|benchmark_results|tests)(_results)?";

/// Whether a number after this word in a path tells records apart, as in round_3.
bool isCounted(const QString& word);
/// What to call a part of a path, or the keys of a list, given its values and the name of what holds it.
QString nameOfPlace(const QStringList& values, const QString& holder, const QString& fallback);
bool looksLikeCode(std::string_view text);

/// What a log probably means by this name for a stage; else Stage::Unknown.
Stage guessStage(const QString& logged);
/// Whether it says that a kernel was not kept, which may have been right but slower.
bool saysNotKept(const QString& logged);

} // namespace ks::clues
