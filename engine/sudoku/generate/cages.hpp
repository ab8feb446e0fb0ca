// Draws the cages of a killer over a solution grid.
#pragma once

#include "engine/random.hpp"
#include "engine/sudoku/generate/goal.hpp"

namespace gridpress::sudoku {

struct Caging {
    Geometry geometry;
    bool needs_clues = true;  ///< False when the cages alone give the solution within the goal's ceiling.
};

/// Covers the grid with connected cages of 2 to 6 cells, laid out in the goal's symmetry. Starts with small
/// ones, and joins them for as long as the puzzle needs no clue. Nothing, if a cell was left on its own.
std::optional<Caging> random_cages(const Goal& goal, const Geometry& uncaged, const Grid& solution,
                                   Random& random, Allowance& allowance);

}  // namespace gridpress::sudoku
