#pragma once

#include "models/code/syntax.h"

#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace ks {

/// The name or keyword that a text starts with, if any.
std::string_view firstWordOf(std::string_view text);

/// The statements of a kernel file, and which of them use which. It goes by names alone, so it needs no
/// valid Python, and errs towards taking a statement as used.
class Outline {
public:
    struct Statement {
        std::string_view text; ///< Of the Python layer, without its indent.
        std::size_t begin = 0; ///< In the file.
        int indent = 0;
        int parent = -1;
        int end = 0;             ///< The statement after its block.
        std::string_view name;   ///< What it defines, or assigns to unless that is a local variable.
        std::string_view value;  ///< What it assigns.
        std::string_view action; ///< The text, less a head such as `if x:`.

        std::string_view keyword() const { return firstWordOf(text); }
        bool isFunction() const { return text.starts_with("def ") || text.starts_with("async def "); }
        bool isClass() const { return text.starts_with("class "); }
    };
    /// One for each statement.
    using Selection = std::vector<bool>;
    using Test = std::function<bool(int)>;

    /// The code must outlive it.
    explicit Outline(std::string_view code);
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    std::string_view code() const { return code_; }
    const CodeLayers& layers() const { return layers_; }
    int size() const { return static_cast<int>(statements_.size()); }
    const Statement& operator[](int index) const { return statements_[static_cast<std::size_t>(index)]; }

    /// The last definition of a name directly in a block, or with -1 at any depth; else -1.
    int definitionOf(std::string_view name, int parent = -1) const;
    /// The function that holds a statement, or -1.
    int functionAround(int index) const;
    /// Whether the test holds for a statement or for one in its block.
    bool anyIn(int block, const Test& test) const;
    /// The statements from `first` up to `end`, and all that they use, however indirectly.
    Selection reachedFrom(int first, int end) const;
    /// The selected statements without white space, comments and docstrings.
    std::string essenceOf(const Selection& selection) const;

private:
    bool isLocal(const Statement& assignment, std::string_view target) const;
    void addStatement(std::size_t begin, std::size_t end);

    std::string_view code_;
    CodeLayers layers_;
    std::vector<Statement> statements_;
    std::unordered_map<std::string_view, std::vector<int>> definitions_;
    std::unordered_set<std::string_view> globals_;
};

/// The names in a stretch of a layer.
std::vector<std::string_view> namesIn(std::string_view text);

/// The first place of `part` outside all brackets, or kNotFound.
std::size_t findOutsideBrackets(std::string_view text, std::string_view part);

} // namespace ks
