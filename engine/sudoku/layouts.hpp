// The geometries of the puzzles that we know. Houses come compact ones first, then rows, then columns.
#pragma once

#include <span>

#include "engine/sudoku/geometry.hpp"

namespace gridpress::sudoku {

struct BoxShape {
    int rows = 0;
    int columns = 0;
};

/// As square as the size allows, and never taller than wide: 2 by 3 for size 6.
BoxShape box_shape(int size);

/// Plain 9x9 Sudoku, built once.
const Geometry& classic_geometry();

Geometry boxed_geometry(int size);
Geometry latin_geometry(int size);
Geometry diagonal_geometry(int size);
Geometry windoku_geometry();
Geometry samurai_geometry();

/// `region_of` gives each cell's region, from 0; every region must have `size` cells.
Geometry jigsaw_geometry(int size, std::span<const int> region_of);

}  // namespace gridpress::sudoku
