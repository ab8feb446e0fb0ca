#include "engine/sudoku/solve/diagnose.hpp"

#include <array>
#include <vector>

#include <fmt/core.h>

#include "engine/sudoku/check.hpp"
#include "engine/sudoku/notation.hpp"
#include "engine/sudoku/solve/solver.hpp"

namespace gridpress::sudoku {
namespace {

/// Where a cell's partner lies after a half turn and in each of the four mirrors.
std::array<Position, 5> partners_of(Position position, int side) {
    const auto [row, column] = position;
    const int last = side - 1;
    return {{{last - row, last - column},
             {row, last - column},
             {last - row, column},
             {column, row},
             {last - column, last - row}}};
}

/// Blank cells, and the clues that are their partners.
struct Gaps {
    std::vector<Cell> blanks;
    std::vector<Cell> partners;
};

/// The one or two gaps in a pattern of clues that is otherwise plainly symmetric.
std::optional<Gaps> gaps_in_symmetry(const Geometry& geometry, const Grid& clues) {
    std::array<Gaps, 5> gaps_by_symmetry;
    for (const Cell cell : geometry.cells()) {
        if (!clues[cell].blank()) continue;
        const auto partners = partners_of(geometry.position(cell), geometry.side());
        for (std::size_t symmetry = 0; symmetry < partners.size(); ++symmetry) {
            const std::optional<Cell> partner = geometry.cell_at(partners[symmetry]);
            if (!partner || clues[*partner].blank()) continue;
            gaps_by_symmetry[symmetry].blanks.push_back(cell);
            gaps_by_symmetry[symmetry].partners.push_back(*partner);
        }
    }
    const Gaps& fewest =
        *std::ranges::min_element(gaps_by_symmetry, {}, [](const Gaps& gaps) { return gaps.blanks.size(); });
    // A nearly empty or nearly full grid is close to symmetric by chance.
    const int evidence = std::min(clues.clue_count(), geometry.cell_count() - clues.clue_count());
    if (fewest.blanks.empty() || std::ssize(fewest.blanks) > std::min(2, evidence / 8)) return std::nullopt;
    return fewest;
}

Refusal refuse_several(const Geometry& geometry, const Grid& clues) {
    std::vector<Grid> two;
    list_solutions(geometry, clues, [&](const Grid& solution) {
        two.push_back(solution);
        return two.size() < 2;
    });
    std::vector<Cell> differing(geometry.cells().begin(), geometry.cells().end());
    std::erase_if(differing, [&](Cell cell) { return two.at(0)[cell] == two.at(1)[cell]; });
    Refusal refusal{fmt::format("the puzzle has several solutions: two of them differ at {}",
                                names_of(geometry, differing)),
                    "add a clue in one of those cells"};
    if (const std::optional<Gaps> gaps = gaps_in_symmetry(geometry, clues)) {
        const std::string blanks = names_of(geometry, gaps->blanks);
        const std::string partners = names_of(geometry, gaps->partners);
        refusal.reason +=
            gaps->blanks.size() == 1
                ? fmt::format("; {} is blank, though its symmetric partner {} has a clue", blanks, partners)
                : fmt::format("; {} are blank, though their symmetric partners {} have clues", blanks,
                              partners);
        refusal.hint = fmt::format("see whether a clue was lost from {}", blanks);
    }
    return refusal;
}

}  // namespace

Outcome<Grid> only_solution(const Geometry& geometry, const Grid& clues) {
    const Solutions solutions = count_solutions(geometry, clues);
    if (solutions.only) return *solutions.only;
    if (solutions.count > 1) return refuse_several(geometry, clues);
    if (std::optional<Refusal> clash = find_clash(geometry, clues)) return std::move(*clash);
    return Refusal{"the puzzle has no solution",
                   "no two clues clash, so look for one that is mistyped or in the wrong cell"};
}

}  // namespace gridpress::sudoku
