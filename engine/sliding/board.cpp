#include "engine/sliding/board.hpp"

#include <algorithm>
#include <numeric>

namespace gridpress::sliding {
namespace {

/// No move changes this. Along a row, a tile keeps its place in reading order; along a column it passes
/// size - 1 others, and the gap changes its row.
int parity_of(const Board& board) {
    int count = (board.size() - 1) * (board.gap() / board.size());
    for (int cell = 0; cell < board.cell_count(); ++cell) {
        for (int later = cell + 1; later < board.cell_count(); ++later) {
            if (board[later] != 0 && board[later] < board[cell]) ++count;
        }
    }
    return count % 2;
}

}  // namespace

Board::Board(std::span<const Tile> tiles) : size_(tiles.size() == max_cells ? 4 : 3) {
    for (int cell = 0; cell < cell_count(); ++cell) {
        packed_ |= static_cast<std::uint64_t>(tiles[cell]) << (4 * cell);
        if (tiles[cell] == 0) gap_ = cell;
    }
}

Board Board::solved(int size, Goal goal) {
    std::vector<Tile> tiles(size * size);
    std::iota(tiles.begin(), tiles.end(), 0);
    if (goal == Goal::blank_last) std::rotate(tiles.begin(), tiles.begin() + 1, tiles.end());
    return Board(tiles);
}

std::vector<Tile> Board::tiles() const {
    std::vector<Tile> all(cell_count());
    for (int cell = 0; cell < cell_count(); ++cell) all[cell] = (*this)[cell];
    return all;
}

bool is_solvable(const Board& board, Goal goal) {
    return parity_of(board) == parity_of(Board::solved(board.size(), goal));
}

Board facing(Goal goal, const Board& board) {
    if (goal == Goal::blank_last) return board;
    std::vector<Tile> tiles = facing(goal, board.tiles(), board.size());
    std::ranges::reverse(tiles);
    return Board(tiles);
}

Moves facing(Goal goal, Moves moves, int size) {
    if (goal == Goal::blank_last) return moves;
    for (Tile& tile : moves) tile = tile == 0 ? 0 : size * size - tile;
    return moves;
}

Board scrambled(Board board, int moves, Random& random) {
    for (int came_from = -1; moves > 0;) {
        const Neighbours& movable = board.movable();
        const int cell = movable.cells[random.below(movable.count)];
        if (cell == came_from) continue;
        came_from = board.gap();
        board = board.slid(cell);
        --moves;
    }
    return board;
}

}  // namespace gridpress::sliding
