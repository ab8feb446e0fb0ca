// The vocabulary of sliding-tile puzzles. Cells are numbered from 0, row by row; tile 0 is the gap.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/random.hpp"

namespace gridpress::sliding {

inline constexpr std::array sizes{3, 4};
inline constexpr int default_size = 4;
inline constexpr int max_cells = 16;

using Tile = int;
using Moves = std::vector<Tile>;  ///< The tiles to slide, in order.

/// Where the gap lies when the tiles are in order.
enum class Goal : std::uint8_t { blank_last, blank_first };

/// The cells that touch one cell, rising.
struct Neighbours {
    std::array<std::uint8_t, 4> cells{};
    std::uint8_t count = 0;

    const std::uint8_t* begin() const { return cells.data(); }
    const std::uint8_t* end() const { return cells.data() + count; }
};

inline constexpr auto neighbours_by_size = [] {
    std::array<std::array<Neighbours, max_cells>, sizes.back() + 1> table{};
    for (const int size : sizes) {
        for (int cell = 0; cell < size * size; ++cell) {
            Neighbours& next = table[size][cell];
            const auto add = [&](int other) { next.cells[next.count++] = static_cast<std::uint8_t>(other); };
            if (cell >= size) add(cell - size);
            if (cell % size > 0) add(cell - 1);
            if (cell % size < size - 1) add(cell + 1);
            if (cell < size * (size - 1)) add(cell + size);
        }
    }
    return table;
}();

class Board {
public:
    Board() = default;
    /// `tiles` holds each of 0 to 8, or each of 0 to 15, once.
    explicit Board(std::span<const Tile> tiles);
    static Board solved(int size, Goal goal = Goal::blank_last);

    int size() const { return size_; }
    int cell_count() const { return size_ * size_; }
    int gap() const { return gap_; }
    Tile operator[](int cell) const { return static_cast<Tile>((packed_ >> (4 * cell)) & 0xF); }
    std::vector<Tile> tiles() const;
    /// Different for every board of one size, and never 0.
    std::uint64_t packed() const { return packed_; }

    /// The cells whose tiles can slide.
    const Neighbours& movable() const { return neighbours_by_size[size_][gap_]; }

    /// With the tile in a movable cell slid into the gap.
    Board slid(int cell) const {
        const auto tile = static_cast<std::uint64_t>((*this)[cell]);
        Board next = *this;
        next.packed_ ^= (tile << (4 * cell)) | (tile << (4 * gap_));
        next.gap_ = cell;
        return next;
    }

    auto operator<=>(const Board&) const = default;

private:
    std::uint64_t packed_ = 0;
    int gap_ = 0;
    int size_ = 0;
};

bool is_solvable(const Board& board, Goal goal = Goal::blank_last);

/// Searches know only the goal with the gap last. Turning a board upside down and numbering its tiles
/// backwards exchanges the two goals, so these take a board or its moves there, and also back.
Board facing(Goal goal, const Board& board);
Moves facing(Goal goal, Moves moves, int size);

/// After that many random moves, none of which undoes the one before.
Board scrambled(Board board, int moves, Random& random);

}  // namespace gridpress::sliding
