#pragma once

#include <optional>
#include <string>

#include "engine/sudoku/grid.hpp"

namespace gridpress::sudoku {

/// Of all shuffles of a classic 9x9 grid, the text that sorts first. Nothing if a line repeats a digit.
std::optional<std::string> least_classic_text(const Grid& clues);

}  // namespace gridpress::sudoku
