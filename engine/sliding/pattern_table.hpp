// For a few tiles, the fewest moves of those tiles alone that bring them home, from every placement.
//
// The other tiles slide for free, so all that matters of the gap is which pocket between the pattern's
// tiles it lies in. A placement is the cells that they take, that pocket, and their order in those cells.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sliding/board.hpp"

namespace gridpress::sliding {

class PatternTable {
public:
    struct Placement {
        std::uint16_t cells = 0;  ///< A bit for each.
        std::uint16_t order = 0;  ///< The rank of the tiles' permutation, in reading order.
    };

    PatternTable() = default;
    /// Up to 7 tiles, rising. Six of a 4x4 take about 12 MB.
    PatternTable(int size, std::span<const Tile> tiles);

    Placement placement_of(const Board& board) const;

    Placement moved(Placement placement, int from, int to) const {
        const unsigned others = placement.cells ^ (1U << from);
        return {static_cast<std::uint16_t>(others | 1U << to), reordering(others, from, to)[placement.order]};
    }

    int moves(Placement placement, int gap) const {
        return moves_[first_entry(placement.cells, gap) + placement.order];
    }

private:
    struct Pocket {
        unsigned cells = 0;  ///< The pattern's.
        unsigned gaps = 0;   ///< Where the gap can go without moving them.
    };

    /// Counts bits without an instruction that not every processor has.
    static unsigned count_before(unsigned cells, int cell) {
        unsigned bits = cells & ((1U << cell) - 1);
        bits -= (bits >> 1) & 0x5555;
        bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
        return (((bits + (bits >> 4)) & 0x0F0F) * 0x0101 >> 8) & 0xFF;
    }

    /// What each order becomes when a tile moves among `others`.
    const std::uint16_t* reordering(unsigned others, int from, int to) const {
        return &reorderings_[(count_before(others, from) * tiles_.size() + count_before(others, to)) *
                             orders_];
    }

    std::size_t first_entry(unsigned cells, int gap) const {
        return pocket_at_[cells * max_cells + gap] * orders_;
    }

    void list_reorderings();
    std::vector<Pocket> list_pockets(int size);
    void fill(int size, std::span<const Pocket> pockets);
    void spread(int size, Pocket pocket, std::span<const std::uint16_t> orders, std::uint8_t moves);

    std::vector<Tile> tiles_;
    std::size_t orders_ = 0;
    std::vector<std::uint16_t> reorderings_;
    std::vector<std::uint16_t> pocket_at_;
    std::vector<std::uint8_t> moves_;  ///< By pocket, then order.
};

}  // namespace gridpress::sliding
