// What is taken from a reply is a part of it, and whatever then looks at that code stays within it.

#include "models/code/syntax.h"
#include "models/core/strings.h"
#include "models/runs/readers/code_extraction.h"
#include "models/runs/review/cause.h"
#include "models/runs/review/hints.h"
#include "tests/fuzz/support.h"

using namespace ks;
using namespace ks::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string reply = validUtf8(textOf(data, size));
    const std::string_view code = extractCode(reply);
    const ThoughtAndAnswer split = splitThought(reply);
    for (const std::string_view part : {code, split.thought, split.answer,
                                        insideWrappingFence(reply).value_or(""), findError(reply).message}) {
        require(contains(reply, part) && part == validUtf8(part), "a part of the reply, in whole characters");
    }
    require(code == trimmed(code), "code is trimmed");
    if (!contains(reply, "```")) {
        require(extractCode("Here:\n```python\n" + reply + "\n```\nDone.") == trimmed(reply),
                "fenced code comes back");
    }
    for (const Language language : {Language::Python, Language::Reply, Language::Json}) {
        require(highlight(reply, language).size() == reply.size(), "each byte has a style");
    }
    for (const Hint& hint : examineSource(code, halvesOf(reply).second).hints) {
        require(!hint.lines.empty() && std::ranges::max(hint.lines) <= std::ranges::count(code, '\n'),
                "a hint is at a line");
    }
    Cause::of(findError(reply).message, Stage::CompileError);
    return 0;
}
