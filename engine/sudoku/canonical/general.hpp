#pragma once

#include <string>

#include "engine/sudoku/geometry.hpp"
#include "engine/sudoku/grid.hpp"

namespace gridpress::sudoku {

/// canonical_form for any Geometry. It picks one of the shuffles, though not the one that sorts first.
std::string general_canonical_form(const Geometry& geometry, const Grid& clues);

}  // namespace gridpress::sudoku
