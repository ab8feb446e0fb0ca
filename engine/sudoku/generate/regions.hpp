// Draws the regions of a jigsaw.
#pragma once

#include "engine/random.hpp"
#include "engine/sudoku/geometry.hpp"

namespace gridpress::sudoku {

/// A jigsaw of at most 9 digits whose regions are connected and compact. None is a rectangle, or has much
/// over two thirds of its cells in one box or line. It may have no solution.
Geometry random_jigsaw(int size, Random& random);

}  // namespace gridpress::sudoku
