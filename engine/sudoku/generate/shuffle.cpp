// An order of the rows keeps a puzzle's rules and symmetry when it keeps every relation between two rows:
// how many houses they share, whether they are opposite, whether they touch. Columns likewise.
#include "engine/sudoku/generate/shuffle.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/sudoku/transform.hpp"

namespace gridpress::sudoku {
namespace {

struct Relation {
    int shared_houses = 0;
    int shared_crosswise = 0;  ///< By the lines of the other direction, when both must move alike.
    bool opposite = false;
    bool touching = false;

    bool operator==(const Relation&) const = default;
};

/// The rows, or the columns, and what an order of them must keep.
class Lines {
public:
    Lines(const Geometry& geometry, int Position::*direction) : side_(geometry.side()) {
        for (const House& house : geometry.houses()) {
            if (house.kind == HouseKind::region) continue;
            unsigned met = 0;
            for (const Cell cell : house.cells) met |= 1U << (geometry.position(cell).*direction);
            for (unsigned one = met; one != 0; one &= one - 1) {
                for (unsigned other = met; other != 0; other &= other - 1) {
                    ++relations_[std::countr_zero(one)][std::countr_zero(other)].shared_houses;
                }
            }
        }
    }

    void keep_opposites() {
        for (int line = 0; line < side_; ++line) relations_[line][side_ - 1 - line].opposite = true;
    }

    void keep_neighbours() {
        for (int line = 1; line < side_; ++line) {
            relations_[line][line - 1].touching = relations_[line - 1][line].touching = true;
        }
    }

    void keep_houses_of(const Lines& crosswise) {
        for (int one = 0; one < side_; ++one) {
            for (int other = 0; other < side_; ++other) {
                relations_[one][other].shared_crosswise = crosswise.relations_[one][other].shared_houses;
            }
        }
    }

    /// The orders form a group, so taking the first workable place for each line in turn is uniform.
    LineOrder random_order(Random& random) const {
        LineOrder order{};
        std::iota(order.begin(), order.end(), 0);
        place_from(0, order, random);
        return order;
    }

    bool operator==(const Lines&) const = default;

private:
    bool place_from(int line, LineOrder& order, Random& random) const {
        if (line == side_) return true;
        LineOrder trial = order;
        random.shuffle(std::span(trial).subspan(line, side_ - line));
        for (int choice = line; choice < side_; ++choice) {
            std::swap(trial[line], trial[choice]);
            if (keeps_relations(line, trial) && place_from(line + 1, trial, random)) {
                order = trial;
                return true;
            }
        }
        return false;
    }

    bool keeps_relations(int line, const LineOrder& order) const {
        for (int earlier = 0; earlier <= line; ++earlier) {
            if (relations_[line][earlier] != relations_[order[line]][order[earlier]]) return false;
        }
        return true;
    }

    int side_;
    std::array<std::array<Relation, max_side>, max_side> relations_{};
};

bool has_house(const Geometry& geometry, HouseKind kind) {
    return std::ranges::find(geometry.houses(), kind, &House::kind) != geometry.houses().end();
}

Transform random_arrangement(const Geometry& geometry, Symmetry symmetry, Random& random) {
    using enum Symmetry;
    Lines rows(geometry, &Position::row);
    Lines columns(geometry, &Position::column);
    Transform transform;
    transform.transposed = rows == columns && symmetry != mirror && symmetry != flip && random.below(2) == 1;

    // Both diagonals stay diagonals only if columns move as rows do, or as their mirror image.
    const bool crossed = symmetry == rotate90 || has_house(geometry, HouseKind::diagonal);
    if (crossed || symmetry == rotate180 || symmetry == flip) rows.keep_opposites();
    if (symmetry == rotate180 || symmetry == mirror) columns.keep_opposites();
    if (!geometry.cages().empty() || has_house(geometry, HouseKind::region)) {
        rows.keep_neighbours();
        columns.keep_neighbours();
    }
    const bool alike = crossed || symmetry == diagonal;
    if (alike) rows.keep_houses_of(columns);
    transform.rows = rows.random_order(random);
    transform.columns = alike ? transform.rows : columns.random_order(random);
    if (crossed && symmetry != diagonal && random.below(2) == 1) {
        std::reverse(transform.columns.begin(), transform.columns.begin() + geometry.side());
    }
    return transform;
}

}  // namespace

Sudoku shuffled(const Sudoku& puzzle, Symmetry symmetry, Random& random) {
    const Geometry& geometry = puzzle.geometry;
    Transform transform = random_arrangement(geometry, symmetry, random);
    for (const Digit digit : geometry.digits()) transform.labels[digit.value] = digit;
    if (geometry.cages().empty()) random.shuffle(std::span(transform.labels).subspan(1, geometry.size()));
    return {transformed(geometry, transform), transformed(geometry, puzzle.clues, transform),
            transformed(geometry, puzzle.solution, transform)};
}

}  // namespace gridpress::sudoku
