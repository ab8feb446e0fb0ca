#include "engine/sudoku/solve/constraints.hpp"

#include <algorithm>
#include <array>

namespace gridpress::sudoku {
namespace {

constexpr int total_up_to(int size) {
    return size * (size + 1) / 2;
}

/// Every set of the digits 1 to `size`, filed by how many they are and by their sum.
class Combinations {
public:
    explicit Combinations(int size) : sets_((size + 1) * sums) {
        for (unsigned bits = 0; bits < 1U << size; ++bits) {
            const DigitSet set = DigitSet::from_bits(bits);
            int sum = 0;
            for (const Digit digit : set) sum += digit.value;
            sets_[set.size() * sums + sum].push_back(set);
        }
    }

    std::span<const DigitSet> of(const Cage& cage) const {
        const auto place = std::ssize(cage.cells) * sums + cage.sum;
        if (cage.sum < 0 || cage.sum >= sums || place >= std::ssize(sets_)) return {};
        return sets_[place];
    }

private:
    static constexpr int sums = total_up_to(max_digits) + 1;
    std::vector<std::vector<DigitSet>> sets_;
};

/// May include digits above `size`, which no cell will ever offer.
const Combinations& combinations_for(int size) {
    if (size <= 9) {
        static const Combinations few(9);
        return few;
    }
    static const Combinations all(max_digits);
    return all;
}

/// The rule of 45: what the cages that lie wholly in a house leave of it is a cage too.
Cage remainder_of(const Geometry& geometry, const House& house) {
    const auto in_house = [&](Cell cell) { return std::ranges::count(house.cells, cell) > 0; };
    Cage remainder{total_up_to(geometry.size())};
    for (const Cell cell : house.cells) {
        const std::optional<int> index = geometry.cage_of(cell);
        if (!index || !std::ranges::all_of(geometry.cages()[*index].cells, in_house)) {
            remainder.cells.push_back(cell);
        } else if (const Cage& cage = geometry.cages()[*index]; cell == cage.cells.front()) {
            remainder.sum -= cage.sum;
        }
    }
    return remainder;
}

}  // namespace

Constraints::Constraints(Geometry geometry)
    : geometry_(std::move(geometry)), groups_of_(geometry_.cell_count()) {
    for (const House& house : geometry_.houses()) {
        groups_.push_back({house.cells});
        Cage remainder = remainder_of(geometry_, house);
        if (!remainder.cells.empty() && remainder.cells.size() < house.cells.size()) {
            implied_.push_back(std::move(remainder));
        }
    }
    for (const std::span<const Cage> cages : {geometry_.cages(), std::span<const Cage>(implied_)}) {
        for (const Cage& cage : cages) {
            groups_.push_back({cage.cells, combinations_for(geometry_.size()).of(cage)});
        }
    }
    for (int group = 0; group < std::ssize(groups_); ++group) {
        for (const Cell cell : groups_[group].cells) groups_of_[cell.index].push_back(group);
    }
}

std::shared_ptr<const Constraints> Constraints::of(const Geometry& geometry) {
    thread_local std::shared_ptr<const Constraints> latest;
    if (!latest || latest->geometry_.identity() != geometry.identity()) {
        latest = std::make_shared<const Constraints>(geometry);
    }
    return latest;
}

}  // namespace gridpress::sudoku
