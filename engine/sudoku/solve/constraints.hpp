// A Geometry as the general solver wants it: its houses, its cages, and the cages that those imply.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/sudoku/geometry.hpp"

namespace gridpress::sudoku {

/// Cells that between them hold exactly one of these combinations of digits.
struct Group {
    std::span<const Cell> cells;
    std::span<const DigitSet> combinations;
};

class Constraints {
public:
    explicit Constraints(Geometry geometry);
    Constraints(const Constraints&) = delete;
    Constraints& operator=(const Constraints&) = delete;

    /// Each thread remembers its latest, since a generator asks about one Geometry many times running.
    static std::shared_ptr<const Constraints> of(const Geometry& geometry);

    /// The houses come first, in the Geometry's order.
    std::span<const Group> groups() const { return groups_; }
    /// Indices into groups().
    std::span<const int> groups_of(Cell cell) const { return groups_of_[cell.index]; }

private:
    Geometry geometry_;
    std::vector<Cage> implied_;
    std::vector<Group> groups_;
    std::vector<std::vector<int>> groups_of_;
};

}  // namespace gridpress::sudoku
