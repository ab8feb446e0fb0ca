#include "engine/sudoku/solve/classic/classic.hpp"
#include "engine/sudoku/solve/classic/explore.hpp"

namespace gridpress::sudoku::classic {
namespace {

/// One digit to a vector. The compiler turns it into SSE2, NEON or plain words, as the processor allows.
struct PortableLanes {
    using Vector [[gnu::vector_size(16)]] = Band;
    static constexpr int digits = 1;

    static Vector for_each_digit(const Bands& bands) {
        return Vector{bands[0], bands[1], bands[2], bands[3]};
    }
    /// In each lane, which of the vector's digits it belongs to, from 0.
    static Vector digit_numbers() { return Vector{}; }
    /// Swaps the vector's digits; there is no other here.
    static Vector other_digit(Vector /*cells*/) { return Vector{}; }
    static Vector next_band(Vector cells) { return Vector{cells[1], cells[2], cells[0], cells[3]}; }
    /// The cells of the vector's first digit.
    static Spots spots_of(Vector cells) { return Spots::of({cells[0], cells[1], cells[2]}); }

    static bool any(Vector cells) {
        const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(cells);
        return (words[0] | words[1]) != 0;
    }

    /// The cells that are blank or hold `digit`, each band's in its lowest 27 bits; the rest are ignored.
    static Vector cells_open_to(const Grid& clues, int digit) {
        Vector cells{};
        for (int band = 0; band < 3; ++band) {
            for (int place = 0; place < 27; ++place) {
                const int clue = clues[Cell(27 * band + place)].value;
                cells[band] |= (((1U | 1U << digit) >> (clue & 31)) & 1) << place;
            }
        }
        return cells;
    }
};

}  // namespace

Path portable_path() {
    return explore<PortableLanes>;
}

}  // namespace gridpress::sudoku::classic
