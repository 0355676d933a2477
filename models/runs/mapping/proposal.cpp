#include "models/runs/mapping/proposal.h"

#include "models/core/files/packed_name.h"
#include "models/core/format.h"
#include "models/core/numbers.h"
#include "models/core/strings.h"
#include "models/runs/mapping/clues.h"
#include "models/runs/mapping/field_path.h"
#include "models/runs/model/task.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>

namespace ks {
namespace {

using namespace clues;
using Kind = OutlineField::Kind;

class Proposer {
public:
    explicit Proposer(const FileOutline& outline) : outline_(outline) {
        mapping_.name = QFileInfo(unpackedName(outline.peek->path())).completeBaseName();
    }

    Mapping propose() {
        for (const Clue& clue : clues::all()) {
            // An episode's overall result is not that of each of its turns.
            const bool isResult = clue.field > Field::Stage && clue.field <= Field::KernelTime;
            const int leastStars =
                isResult ? std::max(starsIn(pathOf(Field::Stage)), starsIn(pathOf(Field::Correct))) : 0;
            if (const OutlineField* found = take(clue.holds, clue.patterns, leastStars)) {
                mapping_[clue.field] = {found->path};
            }
        }
        // One status throughout, beside a flag, is that of something else: of the request, say.
        if (const OutlineField* stage = outline_.find(pathOf(Field::Stage));
            stage != nullptr && stage->values.size() == 1 && mapping_.has(Field::Correct)) {
            mapping_[Field::Stage].clear();
        }
        proposeNesting();
        if (!mapping_.has(Field::Turns)) {
            proposeGrouping();
        }
        proposeStages();
        proposeUnit();
        return mapping_;
    }

private:
    /// Marks the best unused field as used.
    const OutlineField* take(Holds holds, const std::vector<const char*>& patterns, int leastStars = 0) {
        for (const char* pattern : patterns) {
            const QRegularExpression whole = compiled(pattern);
            const bool isLastResort = std::string_view(pattern) == ".*";
            for (const OutlineField& field : outline_.fields) {
                if (!used_.contains(field.path) && starsIn(field.path) >= leastStars &&
                    canHold(field, holds) &&
                    namesOf(field.path, holds != Holds::Label && holds != Holds::Whole).indexOf(whole) >= 0 &&
                    (!isLastResort || std::ranges::count(field.values, Stage::Correct, guessStage) > 0)) {
                    used_.insert(field.path);
                    return &field;
                }
            }
        }
        return nullptr;
    }

    std::string pathOf(Field field) const {
        return mapping_.has(field) ? mapping_[field].front() : std::string();
    }

    void proposeNesting() {
        std::string result;
        for (const Field field :
             {Field::Stage, Field::Correct, Field::Speedup, Field::KernelTime, Field::Code}) {
            result = result.empty() ? pathOf(field) : result;
        }
        const int stars = starsIn(result);
        int taskStars = starsIn(pathOf(Field::Task));
        if (!mapping_.has(Field::Task) || taskStars > stars) {
            mapping_[Field::Task].clear();
            taskStars = proposeKeysAsTask(result);
        }
        const QString innermost = namesOf(std::string(upToStar(result, stars))).value(0);
        const bool listsSamples =
            starsIn(pathOf(Field::Sample)) == stars ||
            matches("samples?|candidates?|completions?|generations?|solutions?", innermost);
        const bool hasTurns = stars > 0 && !listsSamples &&
                              (stars > taskStars || matches("turns|rounds|iterations|steps", innermost));
        const int episodeStars = stars - (hasTurns ? 1 : 0);
        if (episodeStars > 0) {
            mapping_[Field::Episodes] = {std::string(upToStar(result, episodeStars))};
        }
        if (hasTurns) {
            mapping_[Field::Turns] = {std::string(upToStar(result, stars))};
        }
        for (Mapping::Paths& paths : mapping_.fields) {
            std::erase_if(paths, [&](const std::string& path) { return starsIn(path) > stars; });
        }
    }

    /// Returns which star's keys name the task; 0 if none's do.
    int proposeKeysAsTask(const std::string& result) {
        std::vector<int> keyed;
        for (int star = 1; star <= starsIn(result); ++star) {
            if (const OutlineField* list = outline_.find(upToStar(result, star));
                list != nullptr && list->isKeyed) {
                keyed.push_back(star);
            }
        }
        if (keyed.empty()) {
            return 0;
        }
        const bool startsWithLevel = keyed.size() > 1 && !mapping_.has(Field::Level);
        if (startsWithLevel) {
            mapping_[Field::Level] = {'$' + std::to_string(keyed.front())};
        }
        const int star = keyed.at(startsWithLevel ? 1 : 0);
        mapping_[Field::Task] = {'$' + std::to_string(star)};
        return star;
    }

    void proposeGrouping() {
        const auto pathOfNext = [this](Holds holds, const std::vector<const char*>& patterns) {
            const OutlineField* found = take(holds, patterns);
            return found != nullptr && starsIn(found->path) <= starsIn(pathOf(Field::Episodes))
                       ? found->path
                       : std::string();
        };
        const std::string order = pathOfNext(
            Holds::Whole,
            {"(turn|round|iteration|iter|revision)(_id|_idx|_index|_no|_num|_number)?", "attempt|try"});
        if (order.empty()) {
            return;
        }
        mapping_[Field::OrderBy] = {order};
        Mapping::Paths& key = mapping_[Field::GroupBy];
        key = {pathOfNext(Holds::Label, {"(episode|trajectory|traj|rollout|session|conversation|thread|chain|"
                                         "run)(_id|_uid|_key|_idx)?"}),
               pathOf(Field::Sample), pathOf(Field::Step)};
        std::erase(key, std::string());
        if (key.empty()) {
            key = mapping_[Field::Task];
        }
    }

    void proposeStages() {
        if (const OutlineField* stage = outline_.find(pathOf(Field::Stage))) {
            for (const QString& value : stage->values) {
                mapping_.stages.emplace_back(value.toStdString(), guessStage(value));
            }
        }
    }

    QString unitOf(Field time) const {
        for (const QString& word : snakeCase(toQString(pathOf(time))).split(u'_')) {
            for (std::size_t unit = 0; unit < kUnitSpellings.size(); ++unit) {
                if (matches(kUnitSpellings.at(unit), word)) {
                    return kTimeUnits.at(unit).key;
                }
            }
        }
        return {};
    }

    void proposeUnit() {
        const QString ofReference = unitOf(Field::ReferenceTime);
        mapping_.timeUnit = orElse(unitOf(Field::KernelTime), ofReference);
        mapping_.referenceTimeUnit = ofReference == mapping_.timeUnit ? QString() : ofReference;
    }

    const FileOutline& outline_;
    Mapping mapping_;
    std::set<std::string> used_;
};

} // namespace

Mapping proposeMapping(const FileOutline& outline) {
    return Proposer(outline).propose();
}

} // namespace ks
