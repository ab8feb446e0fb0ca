// The one entry to the solvers. Which solver runs never changes a count or a solution.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "engine/sudoku/geometry.hpp"
#include "engine/sudoku/grid.hpp"

namespace gridpress::sudoku {

struct Solutions {
    std::uint64_t count = 0;   ///< At most the limit. Clues that break the rules count 0.
    std::optional<Grid> only;  ///< The solution, when it was proved to be the only one.
    std::uint64_t guesses = 0;
};

/// Stops as soon as it has found `limit` solutions.
Solutions count_solutions(const Geometry& geometry, const Grid& clues, std::uint64_t limit = 2);

/// Shows each solution to `visit`, in the same order on every machine, until it returns false.
void list_solutions(const Geometry& geometry, const Grid& clues,
                    const std::function<bool(const Grid&)>& visit);

/// Whether some solution has a digit other than `excluded.digit` in the blank cell `excluded.cell`.
bool has_solution_without(const Geometry& geometry, const Grid& clues, Candidate excluded);

}  // namespace gridpress::sudoku
