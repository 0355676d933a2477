#include "models/code/outline.h"

#include "models/core/strings.h"

#include <ranges>

namespace ks {
namespace {

int bracketStep(char c) {
    return static_cast<int>(c == '(' || c == '[' || c == '{') -
           static_cast<int>(c == ')' || c == ']' || c == '}');
}

/// The "=" of an assignment, or kNotFound.
std::size_t assignmentSignIn(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        depth += bracketStep(text[at]);
        if (depth == 0 && at > 0 && text[at] == '=' && text[at + 1] != '=' &&
            !contains("=!<>:", text.substr(at - 1, 1))) {
            return at;
        }
    }
    return kNotFound;
}

std::string_view actionOf(std::string_view text) {
    static const std::unordered_set<std::string_view> heads{
        "if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class"};
    const std::size_t colon = heads.contains(firstWordOf(text)) ? findOutsideBrackets(text, ":") : kNotFound;
    return colon == kNotFound ? text : trimmed(text.substr(colon + 1));
}

} // namespace

std::string_view firstWordOf(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, isWordByte)};
}

std::size_t findOutsideBrackets(std::string_view text, std::string_view part) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += bracketStep(text[at]);
        if (depth == 0 && text.substr(at).starts_with(part)) {
            return at;
        }
    }
    return kNotFound;
}

std::vector<std::string_view> namesIn(std::string_view text) {
    std::vector<std::string_view> names;
    for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
        if (at == text.size() || !isWordByte(text[at])) {
            if (at > start && !isDigit(text[start])) {
                names.push_back(text.substr(start, at - start));
            }
            start = at + 1;
        }
    }
    return names;
}

Outline::Outline(std::string_view code) : code_(code), layers_(layersOf(code)) {
    const std::string_view python = layers_.python;
    int depth = 0;
    for (std::size_t start = 0, at = 0; at <= python.size(); ++at) {
        depth = at < python.size() ? std::max(0, depth + bracketStep(python[at])) : 0;
        if (at == python.size() || (python[at] == '\n' && depth == 0 &&
                                    !trimmed(python.substr(start, at - start)).ends_with('\\'))) {
            addStatement(start, at);
            start = at + 1;
        }
    }
    for (int index = size() - 1; index >= 0; --index) {
        if (const int parent = (*this)[index].parent; parent >= 0) {
            int& end = statements_[static_cast<std::size_t>(parent)].end;
            end = std::max(end, (*this)[index].end);
        }
    }
}

bool Outline::isLocal(const Statement& assignment, std::string_view target) const {
    const int parent = assignment.parent;
    if (parent < 0 || contains(target, ".") || assignment.text.substr(target.size()).starts_with('[')) {
        return false;
    }
    const bool isInFunction = (*this)[parent].isFunction() || functionAround(parent) >= 0;
    return isInFunction && !globals_.contains(trimmed(target));
}

void Outline::addStatement(std::size_t begin, std::size_t end) {
    const std::string_view line = std::string_view(layers_.python).substr(begin, end - begin);
    Statement statement{.text = trimmed(line), .parent = size() - 1, .end = size() + 1};
    if (statement.text.find_first_not_of('"') == kNotFound) {
        return; // Blank, or a docstring.
    }
    statement.action = actionOf(statement.text);
    statement.indent = static_cast<int>(statement.text.data() - line.data());
    statement.begin = begin + static_cast<std::size_t>(statement.indent);
    while (statement.parent >= 0 && (*this)[statement.parent].indent >= statement.indent) {
        statement.parent = (*this)[statement.parent].parent;
    }
    std::vector<std::string_view> names;
    if (statement.isFunction() || statement.isClass()) {
        names = namesIn(statement.text.substr(0, statement.text.find_first_of("(:")));
        names.erase(names.begin(), names.end() - 1);
    } else if (const std::size_t sign = assignmentSignIn(statement.text); sign != kNotFound) {
        const std::string_view target =
            statement.text.substr(0, std::min(sign, statement.text.find_first_of("[:")));
        statement.value = trimmed(statement.text.substr(sign + 1));
        names = namesIn(target);
        // A local variable's name says nothing about other functions, and its own is reached as a whole.
        if (isLocal(statement, target)) {
            names.clear();
        }
        std::erase_if(names, [&](std::string_view name) { return *(name.data() + name.size()) == '.'; });
    }
    if (statement.text.starts_with("global ")) {
        std::ranges::copy(namesIn(statement.text), std::inserter(globals_, globals_.end()));
    }
    for (const std::string_view name : names) {
        statement.name = name;
        definitions_[name].push_back(size());
    }
    statements_.push_back(statement);
}

int Outline::definitionOf(std::string_view name, int parent) const {
    if (const auto found = definitions_.find(name); found != definitions_.end()) {
        for (const int index : std::views::reverse(found->second)) {
            if (parent < 0 || (*this)[index].parent == parent) {
                return index;
            }
        }
    }
    return -1;
}

int Outline::functionAround(int index) const {
    do {
        index = (*this)[index].parent;
    } while (index >= 0 && !(*this)[index].isFunction());
    return index;
}

bool Outline::anyIn(int block, const Test& test) const {
    for (int index = block; index < (*this)[block].end; ++index) {
        if (test(index)) {
            return true;
        }
    }
    return false;
}

Outline::Selection Outline::reachedFrom(int first, int end) const {
    Selection reached(statements_.size());
    std::unordered_set<std::string_view> followed;
    std::vector<int> waiting;
    const auto reach = [&](int from, int to) {
        while (from > 0 && (*this)[from - 1].text.starts_with('@')) {
            --from;
        }
        for (int index = from; index < to; ++index) {
            if (!reached[static_cast<std::size_t>(index)]) {
                reached[static_cast<std::size_t>(index)] = true;
                waiting.push_back(index);
            }
        }
    };
    reach(first, end);
    while (!waiting.empty()) {
        const Statement& user = (*this)[waiting.back()];
        waiting.pop_back();
        for (const std::string_view name : namesIn(user.text)) {
            // Each class has methods of these names, which say nothing about the others.
            const bool isOwn =
                (user.isFunction() && name == user.name) || name == "__init__" || name == "forward";
            const auto found = definitions_.find(name);
            if (isOwn || found == definitions_.end() || !followed.insert(name).second) {
                continue;
            }
            for (const int index : found->second) {
                reach(index, (*this)[index].end);
            }
        }
    }
    return reached;
}

std::string Outline::essenceOf(const Selection& selection) const {
    std::string essence;
    for (int index = 0; index < size(); ++index) {
        const Statement& statement = (*this)[index];
        for (std::size_t at = 0; selection[static_cast<std::size_t>(index)] && at < statement.text.size();
             ++at) {
            if (!isSpace(statement.text[at])) {
                essence += code_[statement.begin + at];
            }
        }
    }
    return essence;
}

} // namespace ks
