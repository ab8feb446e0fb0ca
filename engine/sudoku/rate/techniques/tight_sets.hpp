// The search behind subsets and fish: some members that, between them, have only as many options.
#pragma once

#include <array>

#include "engine/sudoku/rate/cell_set.hpp"

namespace gridpress::sudoku::rater {

/// Members are cells and options their digits, or digits and their spots, or rows and their columns.
class TightSets {
public:
    /// Looks for `size` members, which with the options `given` have `size + spare` options in all.
    explicit TightSets(int size, unsigned given = 0, int spare = 0)
        : size_(size), room_(size + spare), given_(given) {}

    /// `member` is from 0 to 15. One with a single option is a simpler matter, and is left out.
    void add(int member, unsigned options) {
        entries_[count_] = {static_cast<std::uint16_t>(1U << member), static_cast<std::uint16_t>(options)};
        count_ += (options & (options - 1)) != 0 && count_of(options | given_) <= room_ ? 1 : 0;
    }

    /// Calls `visit(members, options)`, both as bits, for each tight set.
    template <typename Visit>
    void for_each(const Visit& visit) const {
        if (count_ >= size_) extend(0, size_, 0, given_, visit);
    }

private:
    struct Entry {
        std::uint16_t member;
        std::uint16_t options;
    };

    template <typename Visit>
    void extend(int first, int wanted, unsigned members, unsigned options, const Visit& visit) const {
        if (wanted == 0) {
            if (count_of(options) == room_) visit(members, options);
            return;
        }
        for (int next = first; next + wanted <= count_; ++next) {
            const unsigned joined = options | entries_[next].options;
            if (count_of(joined) <= room_)
                extend(next + 1, wanted - 1, members | entries_[next].member, joined, visit);
        }
    }

    std::array<Entry, max_digits + 1> entries_;
    int count_ = 0;
    int size_;
    int room_;
    unsigned given_;
};

}  // namespace gridpress::sudoku::rater
