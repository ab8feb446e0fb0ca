#include "engine/sudoku/generate/generator.hpp"

#include <algorithm>

#include "engine/sudoku/generate/cages.hpp"
#include "engine/sudoku/generate/climb.hpp"
#include "engine/sudoku/generate/regions.hpp"
#include "engine/sudoku/generate/steer.hpp"
#include "engine/sudoku/solve/solver.hpp"

namespace gridpress::sudoku {
namespace {

constexpr int units_before_giving_up = 5'000'000;

SinglesLevel singles_up_to(Rating ceiling) {
    if (ceiling < Rating{12}) return SinglesLevel::last_cells;
    if (ceiling < Rating{15}) return SinglesLevel::compact;
    return ceiling < Rating{17} ? SinglesLevel::hidden : SinglesLevel::naked;
}

/// A random fill that has gone astray takes far longer to recover than a new one takes to succeed.
std::optional<Grid> fill(const Geometry& geometry, Random& random, Allowance& allowance) {
    const SearchBudget budget{2 * static_cast<std::uint64_t>(geometry.cell_count())};
    auto solution = random_solution(geometry, Grid(geometry.cell_count()), random, budget);
    allowance.pay_for_search(geometry, solution ? budget.guesses / 8 : budget.guesses);
    return solution;
}

}  // namespace

struct Generator::Plan {
    explicit Plan(const Recipe& recipe)
        : goal(recipe),
          shared(recipe.variant->geometry(recipe.size)),
          singles(Singles::make(shared, singles_up_to(goal.ratings().most))) {}

    Outcome<Found, Miss> try_fresh_grid(Random& random, Allowance& allowance) const {
        const Recipe& recipe = goal.recipe();
        Site site{shared, {}, singles, goal.orbits(), goal.ratings().most, recipe.least_clues_per_house};
        if (recipe.variant->has_regions) {
            site.geometry = random_jigsaw(recipe.size, random);
            site.singles = Singles::make(site.geometry, singles_up_to(site.ceiling));
            allowance.pay_for_geometry(site.geometry);
        }
        const std::optional<Grid> solution = fill(site.geometry, random, allowance);
        if (!solution) return Miss::no_grid;
        site.solution = *solution;
        if (recipe.pattern) return climb(goal, site.geometry, site.solution, random, allowance);
        if (recipe.variant->has_cages) {
            const std::optional<Caging> caging = random_cages(goal, shared, site.solution, random, allowance);
            if (!caging) return Miss::no_grid;
            site.geometry = caging->geometry;
            if (caging->needs_clues && goal.ratings().most > Rating{12}) return Miss::too_hard;
        }
        return steer(goal, std::move(site), random, allowance);
    }

    Goal goal;
    Geometry shared;  ///< The rules that all of the puzzles have in common.
    std::shared_ptr<const Singles> singles;
};

Outcome<Generator, RecipeFault> Generator::make(const Recipe& recipe) {
    if (auto fault = find_obstacle(recipe)) return *std::move(fault);
    return Generator(std::make_shared<const Plan>(recipe));
}

Outcome<Generated, Miss> Generator::attempt(Random& random) const {
    Allowance allowance(plan_->shared);
    std::array<int, miss_count> misses{};
    while (!allowance.spent()) {
        Outcome<Found, Miss> found = plan_->try_fresh_grid(random, allowance);
        if (found) {
            const Sudoku& puzzle = found->puzzle;
            const Grade grade =
                recipe().grade.value_or(grade_of(puzzle.geometry, puzzle.clues, found->rated.rating));
            return Generated{std::move(found->puzzle), found->rated, grade};
        }
        // A failed fill says nothing about the recipe, so it is blamed only when nothing else happened.
        if (found.failure() != Miss::no_grid) ++misses.at(static_cast<std::size_t>(found.failure()));
    }
    return static_cast<Miss>(std::ranges::max_element(misses) - misses.begin());
}

int Generator::attempt_budget() const {
    return units_before_giving_up / Allowance::units_for(plan_->shared);
}

const Recipe& Generator::recipe() const {
    return plan_->goal.recipe();
}

}  // namespace gridpress::sudoku
