// Digs one solution grid toward a goal, and mends near misses instead of throwing them away.
#pragma once

#include "engine/sudoku/generate/dig.hpp"
#include "engine/sudoku/generate/goal.hpp"

namespace gridpress::sudoku {

/// Digs as far as the goal needs, adds clues to a puzzle that is too hard or too bare, and swaps clues in
/// one that is too easy or too full. One that stays too full may get other digits. Gives up when a fresh grid
/// is the better bet.
Outcome<Found, Miss> steer(const Goal& goal, Site site, Random& random, Allowance& allowance);

}  // namespace gridpress::sudoku
