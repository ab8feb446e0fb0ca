// Lower bounds on the moves that a board needs. Each class keeps an Estimate up to date as tiles slide:
//
//     Estimate of(board)
//     Estimate after(estimate, board, cell)    once the tile in `cell` has slid into the board's gap
//     int moves(estimate)                      0 for the goal alone
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>

#include "engine/sliding/board.hpp"
#include "engine/sliding/pattern_table.hpp"

namespace gridpress::sliding {

/// Adds up how far each tile is from home.
class TileDistances {
public:
    enum class Measure : std::uint8_t { misplaced, straight_line, manhattan };
    using Estimate = int;  ///< In parts of a move, each tile's share rounded down.

    TileDistances(int size, Measure measure);

    Estimate of(const Board& board) const;
    Estimate after(Estimate estimate, const Board& board, int cell) const {
        const auto& distances = distances_[board[cell]];
        return estimate + distances[board.gap()] - distances[cell];
    }
    static int moves(Estimate estimate) { return (estimate + one_move - 1) / one_move; }

    static constexpr int one_move = 1024;

private:
    std::array<std::array<int, max_cells>, max_cells> distances_{};  ///< By tile, then cell.
};

/// Manhattan distance, and two moves for each tile that must leave its home row or column to let others by.
class LinearConflict {
public:
    using Estimate = TileDistances::Estimate;

    explicit LinearConflict(int size) : manhattan_(size, TileDistances::Measure::manhattan) {}

    Estimate of(const Board& board) const;
    Estimate after(Estimate estimate, const Board& board, int cell) const;
    static int moves(Estimate estimate) { return TileDistances::moves(estimate); }

private:
    TileDistances manhattan_;
};

/// Calls `work` with 0 to count - 1, side by side if it can.
using ForEach = std::function<void(int count, const std::function<void(int)>& work)>;

/// Korf and Felner's additive tables. The tiles are split into patterns, and each move counts in one
/// pattern only, so their moves add up. The board's mirror image in the main diagonal needs as many moves
/// as the board, and is looked up too.
class PatternTables {
public:
    static constexpr int pattern_count = 3;

    struct View {
        std::array<PatternTable::Placement, pattern_count> placements{};
        std::array<std::uint8_t, pattern_count> moves{};
        std::uint8_t total = 0;
    };
    struct Estimate {
        View plain;
        View mirrored;
    };

    /// Built at the first call for each size, and kept.
    static const PatternTables& for_size(int size, const ForEach& for_each = {});
    static bool are_built(int size);

    Estimate of(const Board& board) const;
    Estimate after(Estimate estimate, const Board& board, int cell) const {
        slide(estimate.plain, board[cell], cell, board.gap());
        slide(estimate.mirrored, mirrored_tile_[board[cell]], mirrored_cell_[cell],
              mirrored_cell_[board.gap()]);
        return estimate;
    }
    static int moves(const Estimate& estimate) {
        return std::max(estimate.plain.total, estimate.mirrored.total);
    }

private:
    PatternTables(int size, const ForEach& for_each);

    View view_of(const Board& board) const;

    // For the other patterns, the gap stays in its pocket.
    void slide(View& view, Tile tile, int from, int to) const {
        const int pattern = pattern_of_[tile];
        const PatternTable::Placement placement = tables_[pattern].moved(view.placements[pattern], from, to);
        const int moves = tables_[pattern].moves(placement, from);
        view.total = static_cast<std::uint8_t>(view.total + moves - view.moves[pattern]);
        view.placements[pattern] = placement;
        view.moves[pattern] = static_cast<std::uint8_t>(moves);
    }

    std::array<PatternTable, pattern_count> tables_;
    std::array<int, max_cells> pattern_of_{};
    std::array<int, max_cells> mirrored_cell_{};
    std::array<Tile, max_cells> mirrored_tile_{};
};

}  // namespace gridpress::sliding
