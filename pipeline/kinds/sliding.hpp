// Sliding-tile puzzles as a kind. Their goal has the gap last.
#pragma once

#include "pipeline/kinds/kind.hpp"

namespace gridpress {

namespace render {
struct Diagram;
}
namespace sliding {
class Board;
}

Kind sliding_kind();

render::Diagram diagram_of(const sliding::Board& board);

}  // namespace gridpress
