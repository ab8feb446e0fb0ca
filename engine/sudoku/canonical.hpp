// Sees through shuffles.
#pragma once

#include <string>

#include "engine/sudoku/geometry.hpp"
#include "engine/sudoku/grid.hpp"

namespace gridpress::sudoku {

/// One line, equal for two puzzles of one variant and size exactly when one is a shuffle of the other.
std::string canonical_form(const Geometry& geometry, const Grid& clues);

}  // namespace gridpress::sudoku
