#include "engine/sudoku/canonical/colouring.hpp"

#include <algorithm>
#include <utility>

namespace gridpress::sudoku {
namespace {

std::uint64_t scrambled(std::uint64_t value) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    value = (value + 1) * golden_ratio;
    value = (value ^ (value >> 32)) * golden_ratio;
    return value ^ (value >> 29);
}

int count_different(std::span<const std::uint64_t> values) {
    int count = 0;
    for (auto value = values.begin(); value != values.end(); ++value) {
        count += std::find(values.begin(), value, *value) == value ? 1 : 0;
    }
    return count;
}

}  // namespace

void Colouring::single_out(Direction direction, int line, int place) {
    lines_[direction][line] = scrambled(lines_[direction][line] + place);
}

void Colouring::refine(std::span<const PlacedClue> clues, const Arrangements& allowed, int side) {
    for (int before = 0, now = variety(side); now > before; before = std::exchange(now, variety(side))) {
        // Sums, because the order in which clues and lines are met must not matter.
        Colouring next = *this;
        for (const auto& [position, digit] : clues) {
            const Colour clue = scrambled(lines_[rows][position.row] + 3 * lines_[columns][position.column] +
                                          5 * digits_[digit.value]);
            next.lines_[rows][position.row] += clue;
            next.lines_[columns][position.column] += clue;
            next.digits_[digit.value] += clue;
        }
        for (const Direction direction : {rows, columns}) {
            const Lines& lines = direction == rows ? allowed.rows : allowed.columns;
            for (int one = 0; one < side; ++one) {
                const Colour colour = scrambled(next.lines_[direction][one]);
                for (int other = 0; other < side; ++other) {
                    lines_[direction][other] += colour * lines.relation(one, other);
                }
            }
        }
        std::ranges::transform(next.digits_, digits_.begin(), scrambled);
    }
}

int Colouring::variety(int side) const {
    return count_different(std::span(lines_[rows]).first(side)) +
           count_different(std::span(lines_[columns]).first(side)) +
           count_different(std::span(digits_).subspan(1, std::min(side, max_digits)));
}

}  // namespace gridpress::sudoku
