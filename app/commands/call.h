#pragma once

#include "gpu/protocol/request.h"
#include "models/benchmarks/model/options.h"
#include "models/core/error.h"
#include "models/core/sides.h"
#include "models/runs/analysis/scoring.h"
#include "models/runs/readers/load_options.h"
#include "models/runs/review/matcher.h"

namespace ks {

enum ExitStatus : std::uint8_t { ExitDone = 0, ExitUnusableInput = 1, ExitWrongCall = 2, ExitRegressed = 3 };

/// What a subcommand prints, and how it then exits.
struct Answer {
    Answer(std::string printed = {}, ExitStatus exit = ExitDone) : text(std::move(printed)), status(exit) {}

    std::string text;
    ExitStatus status;
};

struct Call;
/// Throws Error or WrongCall.
using Command = std::function<Answer(const Call&)>;

/// The options of `dataset`, as typed.
struct DatasetCall {
    QStringList stages;
    QStringList sftFiles;
    QString format;
    int shards = kNone;
    int expected = kNone;
    bool takesAllTurns = false;
    bool dropsDuplicates = false;
};

/// The options that choose a target, as typed. They amend the saved one that `name` gives.
struct TargetCall {
    QString name;
    Target changes;
    bool usesSlurm = false;
    std::optional<bool> isUnconfined;
    int patienceS = kNone;
    bool tests = false;
    QString removedName;
};

/// The options of `rules`, as typed.
struct RulesCall {
    double tolerance = 0;
    QString precision;
    std::vector<std::string> allowedMeans;
    bool resets = false;
};

/// What the command line asks for.
struct Call {
    Command command; ///< Null to open the window.
    QStringList paths;
    LoadOptions load;
    QString filter;
    Scoring scoring;
    Numbers numbers = Numbers::Audited;
    BenchmarkOptions benchmark;
    BothSides<QString> sideFilters; ///< For a comparison, on top of `filter`.
    BothSides<QString> sideBaselines;
    bool comparesInWindow = false;
    bool failsOnRegression = false;
    bool json = false;
    bool csv = false;
    QString task;
    int sample = kNone;
    int turn = kNone; ///< From 1, like the next.
    int fromTurn = kNone;
    QString output;
    QString title;
    int mostMegabytes = kNone;
    QString tasksFolder;
    QString referenceFile;
    QString kernelFile;
    RerunSettings rerun;
    TargetCall target;
    RulesCall rules;
    bool bestTurnsOnly = false;
    bool measuresAgain = false;
    Pattern pattern;
    std::vector<TextPart> searchedParts; ///< Empty for all.
    int mostHits = kNone;
    QString verdict;
    std::optional<QString> note;
    QString importedFile;
    QString savedName;
    DatasetCall dataset;

    bool hasOptionsForSides() const {
        return sideFilters != BothSides<QString>() || sideBaselines != BothSides<QString>();
    }

    /// The call for one run of a comparison.
    Call forSide(std::size_t side) const {
        Call own = *this;
        own.paths = QStringList{paths.at(static_cast<qsizetype>(side))};
        own.filter = (filter + u' ' + sideFilters[side]).trimmed();
        own.load.baselinePath = sideBaselines[side].isEmpty() ? load.baselinePath : sideBaselines[side];
        return own;
    }
};

/// The call itself is at fault, not the input.
class WrongCall : public Error {
public:
    using Error::Error;
};

std::string summaryCommand(const Call& call);
std::string listCommand(const Call& call);
std::string codeCommand(const Call& call);
std::string diffCommand(const Call& call);
Answer compareCommand(const Call& call);
std::string reportCommand(const Call& call);
std::string rerunCommand(const Call& call);
std::string rulesCommand(const Call& call);
std::string baselineCommand(const Call& call);
Answer targetsCommand(const Call& call);
std::string reviewCommand(const Call& call);
std::string markCommand(const Call& call);
std::string verdictsCommand(const Call& call);
std::string errorsCommand(const Call& call);
std::string searchCommand(const Call& call);
Answer datasetCommand(const Call& call);
std::string mappingCommand(const Call& call);

} // namespace ks
