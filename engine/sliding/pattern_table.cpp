// A breadth-first search back from the goal. All orders of one pocket lie side by side and take the same
// moves, so it works a pocket at a time within the processor's nearest cache. That makes building a table
// quick enough that none is kept on disk.
#include "engine/sliding/pattern_table.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace gridpress::sliding {
namespace {

constexpr std::uint8_t unreached = 0xFF;

/// Its place among the permutations of the same tiles, in dictionary order.
std::uint16_t rank_of(std::span<const Tile> order) {
    std::ptrdiff_t rank = 0;
    for (auto tile = order.begin(); tile != order.end(); ++tile) {
        rank = rank * (order.end() - tile) +
               std::count_if(tile, order.end(), [&](Tile later) { return later < *tile; });
    }
    return static_cast<std::uint16_t>(rank);
}

unsigned reachable(int size, int start, unsigned walls) {
    unsigned reached = 1U << start;
    for (const int next : neighbours_by_size[size][start]) {
        if (((walls | reached) >> next & 1) == 0) reached |= reachable(size, next, walls | reached);
    }
    return reached;
}

/// Writes the indices at which `entries` has `value`, and gives their number.
std::size_t find_all(std::span<const std::uint8_t> entries, std::uint8_t value, std::uint16_t* found) {
    if (std::memchr(entries.data(), value, entries.size()) == nullptr) return 0;
    std::size_t count = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        found[count] = static_cast<std::uint16_t>(index);
        count += entries[index] == value ? 1 : 0;
    }
    return count;
}

}  // namespace

PatternTable::PatternTable(int size, std::span<const Tile> tiles) : tiles_(tiles.begin(), tiles.end()) {
    list_reorderings();
    fill(size, list_pockets(size));
}

PatternTable::Placement PatternTable::placement_of(const Board& board) const {
    std::array<Tile, max_cells> order{};
    std::size_t count = 0;
    unsigned cells = 0;
    for (int cell = 0; cell < board.cell_count(); ++cell) {
        if (std::ranges::find(tiles_, board[cell]) == tiles_.end()) continue;
        cells |= 1U << cell;
        order[count++] = board[cell];
    }
    return {static_cast<std::uint16_t>(cells), rank_of(std::span(order).first(count))};
}

void PatternTable::list_reorderings() {
    const int count = static_cast<int>(tiles_.size());
    std::vector<Tile> order = tiles_;
    std::vector<Tile> after;
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < count; ++to) {
            do {
                after = order;
                after.erase(after.begin() + from);
                after.insert(after.begin() + to, order[from]);
                reorderings_.push_back(rank_of(after));
            } while (std::next_permutation(order.begin(), order.end()));
        }
    }
    orders_ = reorderings_.size() / count / count;
}

std::vector<PatternTable::Pocket> PatternTable::list_pockets(int size) {
    const unsigned all_cells = (1U << (size * size)) - 1;
    pocket_at_.resize(std::size_t{all_cells + 1} * max_cells);
    std::vector<Pocket> pockets;
    for (unsigned cells = 0; cells <= all_cells; ++cells) {
        if (std::popcount(cells) != std::ssize(tiles_)) continue;
        for (unsigned open = all_cells & ~cells; open != 0; open &= ~pockets.back().gaps) {
            const Pocket pocket{cells, reachable(size, std::countr_zero(open), cells)};
            for (unsigned gaps = pocket.gaps; gaps != 0; gaps &= gaps - 1) {
                pocket_at_[cells * max_cells + std::countr_zero(gaps)] =
                    static_cast<std::uint16_t>(pockets.size());
            }
            pockets.push_back(pocket);
        }
    }
    return pockets;
}

void PatternTable::fill(int size, std::span<const Pocket> pockets) {
    moves_.assign(pockets.size() * orders_, unreached);
    const Board goal = Board::solved(size);
    const Placement home = placement_of(goal);
    moves_[first_entry(home.cells, goal.gap()) + home.order] = 0;

    std::vector<std::uint16_t> orders(orders_);
    bool growing = true;
    for (std::uint8_t depth = 0; growing; ++depth) {
        growing = false;
        for (std::size_t index = 0; index < pockets.size(); ++index) {
            const std::size_t count =
                find_all(std::span(moves_).subspan(index * orders_, orders_), depth, orders.data());
            if (count == 0) continue;
            spread(size, pockets[index], std::span(orders).first(count), depth + 1);
            growing = true;
        }
    }
}

/// Lowers to `moves` every entry that lies one move from these.
void PatternTable::spread(int size, Pocket pocket, std::span<const std::uint16_t> orders,
                          std::uint8_t moves) {
    for (unsigned cells = pocket.cells; cells != 0; cells &= cells - 1) {
        const int from = std::countr_zero(cells);
        const unsigned others = pocket.cells ^ (1U << from);
        for (const int to : neighbours_by_size[size][from]) {
            if ((pocket.gaps >> to & 1) == 0) continue;
            const std::uint16_t* reordered = reordering(others, from, to);
            std::uint8_t* entries = &moves_[first_entry(others | 1U << to, from)];
            for (const std::uint16_t order : orders) {
                std::uint8_t& entry = entries[reordered[order]];
                entry = std::min(entry, moves);
            }
        }
    }
}

}  // namespace gridpress::sliding
