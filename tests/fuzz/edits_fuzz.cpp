// Two texts around "===". An agent's edit turns one into the other, and whatever the second does as a command
// or a patch, the history has each file as it was replayed.

#include "models/code/unified_diff.h"
#include "models/core/strings.h"
#include "models/runs/agents/patch.h"
#include "models/runs/agents/replacement.h"
#include "models/runs/agents/shell_replay.h"
#include "models/runs/agents/working_files.h"
#include "tests/fuzz/support.h"

using namespace ks;
using namespace ks::fuzz;

namespace {

void checkEdits(const std::string& before, const std::string& after) {
    require(withHunks(before, unifiedDiff({before, after}, {"a", "b"})) == after, "a diff gives its text");
    const Replacement whole{before, after};
    require(withHunks(before, whole.asHunk()) == after, "a hunk without numbers gives its text");
    std::string replaced = before;
    require(whole.applyTo(replaced) && replaced == after, "a replacement gives its text");
}

void checkCommands(const std::string& text, const std::string& command) {
    FileHistory history(std::make_shared<TextStore>("log"));
    BilingualTexts notes;
    WorkingFiles files(history, notes);
    std::string folder = "/w";
    replayShell({"cat > k.py <<'END'\n" + text + "END\nls"}, folder, files);
    require(contains(text, "END\n") || files.textOf("/w/k.py") == text, "a here-document is the file");
    for (const bool hasFailed : {false, true}) {
        replayShell({command, "Success. Updated " + text, hasFailed}, folder, files);
        for (const std::string& path : history.pathsAt(files.turn())) {
            require(history.fileAt(path, files.turn()).value_or(SourceFile()).text == files.textOf(path),
                    "the history ends with the replayed text");
        }
    }
    for (int turn = 0; turn <= files.turn(); ++turn) {
        for (const FileChange& change : history.changesBetween(turn - 1, turn)) {
            require(change.edit == validUtf8(change.edit), "an edit is UTF-8");
        }
    }
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto [first, second] = halvesOf(textOf(data, size));
    const std::string text = withFinalNewline(validUtf8(first));
    checkEdits(text, withFinalNewline(validUtf8(second)));
    checkCommands(text, validUtf8(second));
    return 0;
}
