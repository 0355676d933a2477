#include "models/code/line_pairing.h"

#include "models/core/strings.h"

#include <algorithm>

namespace ks {
namespace {

constexpr float kLeastSimilarity = 0.45F;
constexpr std::size_t kBytesCompared = 400;

/// The sorted hashes of a line's tokens, spaces left out.
using Signature = std::vector<std::size_t>;

Signature signatureOf(std::string_view line) {
    Signature hashes;
    for (const std::string_view token : splitTokens(line.substr(0, kBytesCompared))) {
        if (!isSpace(token.front())) {
            // A shared name says more than a shared bracket.
            hashes.insert(hashes.end(), isWordByte(token.front()) ? 2 : 1,
                          std::hash<std::string_view>()(token));
        }
    }
    std::ranges::sort(hashes);
    return hashes;
}

float similarity(const Signature& a, const Signature& b) {
    if (a.empty() && b.empty()) {
        return kLeastSimilarity;
    }
    std::size_t shared = 0;
    for (auto left = a.begin(), right = b.begin(); left != a.end() && right != b.end();) {
        const std::size_t x = *left;
        const std::size_t y = *right;
        shared += x == y ? 1 : 0;
        left += x <= y ? 1 : 0;
        right += y <= x ? 1 : 0;
    }
    return 2 * static_cast<float>(shared) / static_cast<float>(a.size() + b.size());
}

} // namespace

std::vector<std::string_view> splitTokens(std::string_view line) {
    std::vector<std::string_view> tokens;
    while (!line.empty()) {
        const auto sameKind = isSpace(line.front()) ? isSpace : isWordByte;
        const auto size = static_cast<std::size_t>(std::ranges::find_if_not(line, sameKind) - line.begin());
        tokens.push_back(line.substr(0, std::max<std::size_t>(size, 1)));
        line.remove_prefix(tokens.back().size());
    }
    return tokens;
}

std::vector<BothSides<int>> pairSimilarLines(BothSides<Items> lines, std::size_t& budget) {
    const std::size_t lefts = lines[kLeft].size();
    const std::size_t rights = lines[kRight].size();
    std::vector<BothSides<int>> pairs;
    if (lefts * rights > budget || lefts * rights <= 1) {
        for (int index = 0; std::cmp_less(index, std::min(lefts, rights)); ++index) {
            pairs.push_back({index, index});
        }
        return pairs;
    }
    budget -= lefts * rights;

    BothSides<std::vector<Signature>> signatures;
    for (const std::size_t side : kSides) {
        std::ranges::transform(lines[side], std::back_inserter(signatures[side]), signatureOf);
    }
    // best(i, j) is the highest total similarity among the lines from i and from j on.
    std::vector<float> scores((lefts + 1) * (rights + 1));
    const auto best = [&](std::size_t i, std::size_t j) -> float& { return scores[i * (rights + 1) + j]; };
    for (std::size_t i = lefts; i-- > 0;) {
        for (std::size_t j = rights; j-- > 0;) {
            const float alike = similarity(signatures[kLeft][i], signatures[kRight][j]);
            best(i, j) = std::max(
                {best(i + 1, j), best(i, j + 1), alike >= kLeastSimilarity ? alike + best(i + 1, j + 1) : 0});
        }
    }
    for (std::size_t i = 0, j = 0; i < lefts && j < rights;) {
        if (best(i, j) == best(i + 1, j)) {
            ++i;
        } else if (best(i, j) == best(i, j + 1)) {
            ++j;
        } else {
            pairs.push_back({static_cast<int>(i++), static_cast<int>(j++)});
        }
    }
    return pairs;
}

} // namespace ks
