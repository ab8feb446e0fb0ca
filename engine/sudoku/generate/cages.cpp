#include "engine/sudoku/generate/cages.hpp"

#include <algorithm>

#include "engine/sudoku/shapes.hpp"
#include "engine/sudoku/solve/solver.hpp"

namespace gridpress::sudoku {
namespace {

/// Two cells side by side.
struct Seam {
    Cell one;
    Cell other;
};

std::vector<Seam> random_seams(const Geometry& geometry, Random& random) {
    std::vector<Seam> seams;
    for (const Cell cell : geometry.cells()) {
        for_each_neighbour(geometry, cell, [&](Cell neighbour) {
            if (cell < neighbour) seams.push_back({cell, neighbour});
        });
    }
    random.shuffle(seams);
    return seams;
}

/// The grid cut into cages, each known by one of its cells. At first every cell is a cage.
class Patchwork {
public:
    Patchwork(const Geometry& geometry, const Grid& solution, Symmetry symmetry)
        : geometry_(&geometry),
          symmetry_(symmetry),
          head_(geometry.cells().begin(), geometry.cells().end()),
          cage_count_(geometry.cell_count()) {
        for (const Digit digit : solution.digits()) digits_.push_back(DigitSet::of(digit));
    }

    int cage_count() const { return cage_count_; }
    int size_at(Cell cell) const { return digits_[head_[cell.index].index].size(); }

    /// Joins the cages across the seam and across its symmetric images, unless they are one already, or a
    /// cage would repeat a digit or outgrow `largest`.
    bool try_join(Seam seam, int largest) {
        if (!can_join(seam, largest)) return false;
        Patchwork joined = *this;
        for (int turn = 0; turn < 4; ++turn) {
            if (joined.head_[seam.one.index] != joined.head_[seam.other.index]) {
                if (!joined.can_join(seam, largest)) return false;
                joined.join(seam);
            }
            seam = {partner_of(*geometry_, symmetry_, seam.one),
                    partner_of(*geometry_, symmetry_, seam.other)};
        }
        *this = std::move(joined);
        return true;
    }

    Geometry finish(const Grid& solution) const {
        std::vector<Cage> cages(head_.size());
        for (const Cell cell : geometry_->cells()) {
            Cage& cage = cages[head_[cell.index].index];
            cage.sum += solution[cell].value;
            cage.cells.push_back(cell);
        }
        std::erase_if(cages, [](const Cage& cage) { return cage.cells.empty(); });
        return with_ordered_cages(*geometry_, std::move(cages));
    }

private:
    bool can_join(Seam seam, int largest) const {
        const DigitSet one = digits_[head_[seam.one.index].index];
        const DigitSet other = digits_[head_[seam.other.index].index];
        return (one & other).empty() && (one | other).size() <= largest;
    }

    void join(Seam seam) {
        const Cell kept = head_[seam.one.index];
        const Cell lost = head_[seam.other.index];
        digits_[kept.index] |= digits_[lost.index];
        std::ranges::replace(head_, lost, kept);
        --cage_count_;
    }

    const Geometry* geometry_;
    Symmetry symmetry_;
    std::vector<Cell> head_;
    std::vector<DigitSet> digits_;  ///< By head.
    int cage_count_;
};

/// Pairs cells off, then attaches each odd one to the smallest cage that will have it.
bool cover(Patchwork& patchwork, std::span<const Seam> seams, int largest) {
    for (int size = 2; size <= largest; ++size) {
        for (const Seam seam : seams) {
            if (patchwork.size_at(seam.one) == 1 || patchwork.size_at(seam.other) == 1)
                patchwork.try_join(seam, size);
        }
    }
    return std::ranges::none_of(seams, [&](Seam seam) {
        return patchwork.size_at(seam.one) == 1 || patchwork.size_at(seam.other) == 1;
    });
}

/// The rating of the cages with no clue, if they have one solution and it is within the ceiling.
std::optional<Rating> rate_bare(const Geometry& geometry, Rating ceiling, Allowance& allowance) {
    allowance.pay_for_geometry(geometry);
    const Grid blank(geometry.cell_count());
    const Rating quick_ceiling = std::min(ceiling, band_of(Grade::expert).most);
    const Rated quick = allowance.rate(geometry, blank, quick_ceiling, Uniqueness::unknown);
    if (!quick.lower_bound) return quick.rating;
    if (ceiling == quick_ceiling) return std::nullopt;
    const Solutions solutions = count_solutions(geometry, blank, 2, {200});
    allowance.pay_for_search(geometry, solutions.guesses);
    return solutions.only ? std::optional(quick.rating) : std::nullopt;
}

}  // namespace

std::optional<Caging> random_cages(const Goal& goal, const Geometry& uncaged, const Grid& solution,
                                   Random& random, Allowance& allowance) {
    const int largest = std::min(uncaged.size(), 5);
    const std::vector<Seam> seams = random_seams(uncaged, random);
    Patchwork patchwork(uncaged, solution, goal.recipe().symmetry.value_or(Symmetry::none));
    if (!cover(patchwork, seams, largest)) return std::nullopt;

    Caging caging{patchwork.finish(solution)};
    std::optional<Rating> rating = rate_bare(caging.geometry, goal.ratings().most, allowance);
    if (!rating) return caging;
    caging.needs_clues = false;
    const int few_enough = uncaged.cell_count() * random.between(36, 42) / 100;
    for (const Seam seam : seams) {
        if (*rating >= goal.ratings().least && patchwork.cage_count() <= few_enough) break;
        Patchwork joined = patchwork;
        if (!joined.try_join(seam, largest)) continue;
        const Geometry geometry = joined.finish(solution);
        if (const auto harder = rate_bare(geometry, goal.ratings().most, allowance)) {
            patchwork = std::move(joined);
            caging.geometry = geometry;
            rating = harder;
        }
    }
    return caging;
}

}  // namespace gridpress::sudoku
