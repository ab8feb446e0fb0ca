// Draws the cages of a killer over a solution grid.
#pragma once

#include "engine/random.hpp"
#include "engine/sudoku/generate/goal.hpp"

namespace gridpress::sudoku {

/// Covers the grid with connected cages of two cells or more that give `solution` with no clue, and joins
/// them until the puzzle is hard enough or no two can be joined. They are symmetric where the goal's symmetry
/// suits cages.
Outcome<Geometry, Miss> random_cages(const Goal& goal, const Geometry& uncaged, const Grid& solution,
                                     Random& random, Allowance& allowance);

}  // namespace gridpress::sudoku
