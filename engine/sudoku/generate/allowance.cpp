#include "engine/sudoku/generate/allowance.hpp"

#include <algorithm>

namespace gridpress::sudoku {
namespace {

constexpr std::int64_t classic_cells = 81;

/// A price for 81 cells, scaled: both the number of steps and the cost of each grow with the grid.
std::int64_t scaled(const Geometry& geometry, std::int64_t price) {
    const std::int64_t cells = geometry.cell_count();
    return std::max<std::int64_t>(
        1, price * cells * (cells + classic_cells) / (2 * classic_cells * classic_cells));
}

int price_of_rating(const Geometry& geometry, Rating reached) {
    const int cage_price = geometry.cages().empty() ? 0 : 60;
    if (reached <= Rating{23}) return cage_price + 6;
    if (reached <= Rating{41}) return cage_price + 12;
    if (reached <= Rating{64}) return cage_price + 30;
    if (reached <= Rating{74}) return cage_price + 400;
    return reached <= Rating{84} ? 2'000 : 10'000;
}

}  // namespace

int Allowance::units_for(const Geometry& geometry) {
    constexpr std::int64_t price = 20'000;
    return static_cast<int>(std::max(price, scaled(geometry, price)));
}

void Allowance::pay_for_geometry(const Geometry& geometry) {
    left_ -= scaled(geometry, 50);
}

void Allowance::pay_for_dig(const Geometry& geometry) {
    left_ -= scaled(geometry, 16);
}

void Allowance::pay_for_search(const Geometry& geometry, std::uint64_t guesses) {
    const auto count = static_cast<std::int64_t>(guesses);
    left_ -= geometry.is_classic() ? 2 + count / 4 : scaled(geometry, 8 + count);
}

void Allowance::pay_for_effort(const Geometry& geometry, const Rated& rated) {
    left_ -= scaled(geometry, 20 + price_of_rating(geometry, rated.rating));
}

Rated Allowance::rate(const Geometry& geometry, const Grid& clues, Rating ceiling, Uniqueness uniqueness) {
    const Rated rated = sudoku::rate(geometry, clues, ceiling, uniqueness);
    left_ -= scaled(geometry, price_of_rating(geometry, std::min(rated.rating, ceiling)));
    return rated;
}

}  // namespace gridpress::sudoku
