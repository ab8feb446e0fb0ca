#pragma once

#include "engine/sliding/board.hpp"
#include "engine/sliding/heuristics.hpp"

namespace gridpress::sliding {

/// A shortest solution of a solvable board, with the gap last. It is always the same one, whether or not
/// the pattern tables exist yet; only a hard board has them built, through `for_each`.
Moves solve(const Board& board, const ForEach& for_each = {});

}  // namespace gridpress::sliding
