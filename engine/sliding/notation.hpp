// Boards and moves as text: tile numbers with spaces between them.
#pragma once

#include <string>
#include <string_view>

#include "engine/outcome.hpp"
#include "engine/sliding/board.hpp"

namespace gridpress::sliding {

/// What may stand between two numbers.
inline constexpr std::string_view separators = " \t,;\"";

Outcome<std::vector<Tile>> parse_tiles(std::string_view text);

/// Refuses a wrong number of tiles, one that is repeated or missing, and a board that cannot be solved.
Outcome<Board> make_board(std::span<const Tile> tiles, Goal goal = Goal::blank_last);
Outcome<Board> parse_board(std::string_view text, Goal goal = Goal::blank_last);

std::string to_text(std::span<const Tile> tiles);
std::string to_text(const Board& board);

}  // namespace gridpress::sliding
