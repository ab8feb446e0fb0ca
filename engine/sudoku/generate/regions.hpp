// Draws the regions of a jigsaw.
#pragma once

#include "engine/random.hpp"
#include "engine/sudoku/geometry.hpp"

namespace gridpress::sudoku {

/// A jigsaw of at most 9 digits whose regions are connected and compact, with no plain row or column and,
/// above size 4, no rectangle or near-copy of a box. It may have no solution.
Geometry random_jigsaw(int size, Random& random);

}  // namespace gridpress::sudoku
