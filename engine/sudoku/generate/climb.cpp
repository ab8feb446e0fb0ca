#include "engine/sudoku/generate/climb.hpp"

#include "engine/sudoku/solve/solver.hpp"

namespace gridpress::sudoku {
namespace {

/// A puzzle, and how far it is from the goal.
struct Foothold {
    Grid clues;
    Solutions solutions;
    Assessment assessment{.miss = Miss::several_solutions};

    std::pair<std::uint64_t, int> depth() const {
        return {solutions.count,
                assessment.distance + (assessment.miss == Miss::too_hard ? assessment.rated.cells_left : 0)};
    }
};

class Climber {
public:
    Climber(const Goal& goal, const Geometry& geometry, Allowance& allowance)
        : goal_(goal), geometry_(geometry), allowance_(allowance) {}

    /// Counts up to `limit`, which also stands for more, and for a count that took too long.
    Foothold survey(const Grid& clues, std::uint64_t limit) {
        Foothold foothold{clues, count_solutions(geometry_, clues, limit, {4 * limit + 200})};
        allowance_.pay_for_search(geometry_, foothold.solutions.guesses);
        if (foothold.solutions.gave_up) foothold.solutions.count = limit;
        if (foothold.solutions.only) foothold.assessment = goal_.assess(geometry_, clues, allowance_);
        return foothold;
    }

    /// The same clues with another digit in one cell, unless its peers leave it no choice.
    std::optional<Grid> vary(Grid clues, Cell cell, Random& random) const {
        DigitSet choices = geometry_.digits() - DigitSet::of(clues[cell]);
        for (const Cell peer : geometry_.peers(cell)) {
            if (!clues[peer].blank()) choices.erase(clues[peer]);
        }
        if (choices.empty()) return std::nullopt;
        for (int skipped = random.below(choices.size()); skipped > 0; --skipped)
            choices.erase(choices.first());
        clues[cell] = choices.first();
        return clues;
    }

private:
    const Goal& goal_;
    const Geometry& geometry_;
    Allowance& allowance_;
};

}  // namespace

Outcome<Found, Miss> climb(const Goal& goal, const Geometry& geometry, const Grid& solution, Random& random,
                           Allowance& allowance) {
    const std::uint64_t countless = 2000;
    const std::vector<Cell>& pattern = *goal.recipe().pattern;
    const int patience = 8 * static_cast<int>(pattern.size());
    Grid start(geometry.cell_count());
    for (const Cell cell : pattern) start[cell] = solution[cell];

    Climber climber(goal, geometry, allowance);
    Foothold here = climber.survey(start, countless);
    for (int idle = 0; here.assessment.miss && idle < patience && !allowance.spent(); ++idle) {
        const std::optional<Grid> clues = climber.vary(here.clues, random.pick(pattern), random);
        if (!clues) continue;
        const Foothold next = climber.survey(*clues, std::min(here.solutions.count + 1, countless));
        if (next.solutions.count == 0 || next.depth() > here.depth()) continue;
        if (next.depth() < here.depth()) idle = 0;
        here = next;
    }
    if (here.assessment.miss) return *here.assessment.miss;
    return Found{{geometry, here.clues, *here.solutions.only}, here.assessment.rated};
}

}  // namespace gridpress::sudoku
