// Finds digits for a drawn pattern by hill-climbing.
#pragma once

#include "engine/random.hpp"
#include "engine/sudoku/generate/goal.hpp"

namespace gridpress::sudoku {

/// Starts from the digits that `solution` has on the pattern, and changes one at a time while that
/// brings the puzzle no further from one solution and then from the goal. Gives up when it stops rising.
Outcome<Found, Miss> climb(const Goal& goal, const Geometry& geometry, const Grid& solution,
                           std::span<const Cell> pattern, Random& random, Allowance& allowance);

}  // namespace gridpress::sudoku
