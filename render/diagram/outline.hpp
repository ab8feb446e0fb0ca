// The one outline tracer: for boxes, jigsaw regions, a Samurai's edge, shading and cages.
#pragma once

#include <span>
#include <vector>

namespace gridpress::render {

/// Where an outline turns: a crossing of the lattice's lines.
struct Corner {
    int column = 0;
    int row = 0;
    /// The diagonal step, 1 or -1 each way, toward the inside.
    int inward_x = 0;
    int inward_y = 0;
};

using Loop = std::vector<Corner>;

/// The outlines of some cells, given as rising indices into a lattice of that many columns. They run
/// clockwise, and anticlockwise round holes. The first begins at the first cell's top left corner.
std::vector<Loop> trace_outlines(std::span<const int> cells, int columns);

}  // namespace gridpress::render
