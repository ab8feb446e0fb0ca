// Rules that follow from a Geometry's own. They change no solution, but a search that lacks them can take
// minutes to see a contradiction that they show at once.
#pragma once

#include <vector>

#include "engine/sudoku/geometry.hpp"

namespace gridpress::sudoku::general {

/// Further sets of cells that hold every digit once. Three rows hold each digit three times, so if two
/// compact houses lie within them, the cells left over are a house too:
///
///     x a a a x b b b x
///     x a a a x b b b x
///     x a a a x b b b x
std::vector<std::vector<Cell>> implied_houses(const Geometry& geometry);

/// The law of leftovers: some rows hold the same digits as that many regions, so the cells that only the rows
/// have hold the same digits as those that only the regions have. Each list is the former, then as many of
/// the latter.
std::vector<std::vector<Cell>> implied_balances(const Geometry& geometry);

/// The rule of 45: what the cages that lie wholly in a house leave of it is a cage too.
std::vector<Cage> implied_cages(const Geometry& geometry);

}  // namespace gridpress::sudoku::general
