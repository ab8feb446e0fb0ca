#pragma once

#include <array>
#include <bit>

#include "engine/sudoku/rate/cell_set.hpp"

namespace gridpress::sudoku::rater {

/// A Spots for every digit, worked on all at once in vector registers.
class DigitSpots {
public:
    Spots operator[](Digit digit) const { return spots_[digit.value - 1]; }
    Spots& operator[](Digit digit) { return spots_[digit.value - 1]; }

    /// Gives each of these digits these spots.
    void add(DigitSet digits, Spots where) {
        auto halves = std::bit_cast<Halves>(spots_);
        halves.low |= std::bit_cast<Lanes>((bits & digits.bits) != 0) & where;
        halves.high |= std::bit_cast<Lanes>((bits << 8 & digits.bits) != 0) & where;
        spots_ = std::bit_cast<decltype(spots_)>(halves);
    }

    /// The digits that have one of these spots.
    DigitSet digits_in(Spots where) const {
        return digits_with([&](Lanes spots) { return spots & where; });
    }

    /// The digits that have more than `Most` spots.
    template <int Most>
    DigitSet digits_with_more_than() const {
        return digits_with([](Lanes spots) {
            for (int count = 0; count < Most; ++count) spots &= spots - 1;
            return spots;
        });
    }

private:
    using Lanes = Spots __attribute__((vector_size(16)));
    static constexpr Lanes bits{1, 2, 4, 8, 16, 32, 64, 128};

    /// The digits for which `keep` leaves some spot.
    template <typename Keep>
    DigitSet digits_with(const Keep& keep) const {
        const auto [low, high] = std::bit_cast<Halves>(spots_);
        const Lanes found = (std::bit_cast<Lanes>(keep(low) != 0) & bits) |
                            (std::bit_cast<Lanes>(keep(high) != 0) & bits << 8);
        const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(found);
        // The lanes share no bit, so this multiplication adds them up in the top one.
        return DigitSet::from_bits(static_cast<unsigned>((words[0] | words[1]) * 0x0001000100010001 >> 48));
    }

    struct Halves {
        Lanes low;
        Lanes high;
    };

    alignas(Lanes) std::array<Spots, max_digits> spots_{};
};

}  // namespace gridpress::sudoku::rater
