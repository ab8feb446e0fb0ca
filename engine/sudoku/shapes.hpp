// Turns regions and cages into a Geometry. Those that come from outside are checked first.
#pragma once

#include <string_view>
#include <vector>

#include "engine/outcome.hpp"
#include "engine/sudoku/geometry.hpp"

namespace gridpress::sudoku {

/// Calls `visit` with each cell that shares an edge with `cell`.
template <typename Visit>
void for_each_neighbour(const Geometry& geometry, Cell cell, Visit visit) {
    const auto [row, column] = geometry.position(cell);
    for (const Position next :
         {Position{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
        if (const auto neighbour = geometry.cell_at(next)) visit(*neighbour);
    }
}

/// A jigsaw whose regions, given as a number from 0 for each cell, are renumbered in reading order.
Geometry with_regions(int size, std::vector<int> region_of);

/// The cages, and the cells of each, are put in reading order.
Geometry with_ordered_cages(const Geometry& geometry, std::vector<Cage> cages);

/// A Latin square's geometry with the regions that `text` marks, a character a cell. Regions are numbered
/// in the order of their characters.
Outcome<Geometry> with_checked_regions(const Geometry& latin, std::string_view text);

/// The cages keep their order; the cells of each are sorted.
Outcome<Geometry> with_checked_cages(const Geometry& geometry, std::vector<Cage> cages);

}  // namespace gridpress::sudoku
