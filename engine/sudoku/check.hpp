// The last word on a puzzle before it is printed. Deliberately plain, and it shares no code with the
// solvers, so that a fault in them cannot vouch for itself. Each check gives nothing when all is well.
#pragma once

#include <optional>

#include "engine/outcome.hpp"
#include "engine/sudoku/geometry.hpp"
#include "engine/sudoku/grid.hpp"

namespace gridpress::sudoku {

/// A rule that the digits written so far break: "there are two 6s in row 2, at r2c3 and r2c9".
std::optional<Refusal> find_clash(const Geometry& geometry, const Grid& grid);

/// That the answer is full, keeps the rules and agrees with every clue.
std::optional<Refusal> check_answer(const Geometry& geometry, const Grid& clues, const Grid& answer);

/// All that check_answer checks, and that the clues have no other solution.
std::optional<Refusal> check_unique(const Geometry& geometry, const Grid& clues, const Grid& answer);

}  // namespace gridpress::sudoku
