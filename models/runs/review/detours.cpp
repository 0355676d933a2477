#include "models/runs/review/detours.h"

namespace ks {
namespace {

struct Walker {
    /// Whether a path leads through the statements of one block.
    bool passes(int first, int end, int depth) {
        for (int index = first; index < end;) {
            const std::string_view keyword = outline[index].keyword();
            bool passed = outline[index].isFunction() || outline[index].isClass() || enters(index, depth);
            bool mayBeSkipped = keyword == "if" || keyword == "case";
            for (index = outline[index].end; index < end && isOtherBranch(index);
                 index = outline[index].end) {
                const bool isElse = outline[index].keyword() == "else";
                // After a try or a loop, an else is no way round it.
                if (!isElse || keyword == "if") {
                    passed = enters(index, depth) || passed;
                }
                mayBeSkipped = mayBeSkipped && !isElse;
            }
            if (!passed && !mayBeSkipped) {
                return false;
            }
        }
        return true;
    }

    /// Whether a path leads through a statement and its block.
    bool enters(int index, int depth) {
        constexpr int kDeepest = 100; // Python's own limit.
        const Outline::Statement& statement = outline[index];
        if (depth > kDeepest || isAvoided(index) || firstWordOf(statement.action) == "raise") {
            return false;
        }
        if (firstWordOf(statement.action) == "return") {
            returns.push_back(index);
            return false;
        }
        return passes(index + 1, statement.end, depth + 1);
    }

    bool isOtherBranch(int index) const {
        const std::string_view keyword = outline[index].keyword();
        return keyword == "elif" || keyword == "else" || keyword == "except";
    }

    const Outline& outline;
    const Outline::Test& isAvoided;
    std::vector<int> returns;
};

} // namespace

Detours Detours::through(const Outline& outline, int function, const Outline::Test& isAvoided) {
    Walker walker{outline, isAvoided};
    const bool passed = walker.enters(function, 0);
    return {std::move(walker.returns), passed};
}

Detours Detours::from(const Outline& outline, int statement, const Outline::Test& isAvoided) {
    Walker walker{outline, isAvoided};
    bool passed = walker.enters(statement, 0);
    for (int index = statement; passed && index >= 0 && !outline[index].isFunction();
         index = outline[index].parent) {
        const int parent = outline[index].parent;
        const int end = parent < 0 ? outline.size() : outline[parent].end;
        int next = outline[index].end;
        while (next < end && walker.isOtherBranch(next)) {
            next = outline[next].end;
        }
        passed = walker.passes(next, end, 0);
    }
    return {std::move(walker.returns), passed};
}

} // namespace ks
