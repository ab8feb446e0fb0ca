#include "engine/sudoku/generate/goal.hpp"

#include <algorithm>

#include "engine/sudoku/rate/effort.hpp"

namespace gridpress::sudoku {

Goal::Goal(const Recipe& recipe)
    : recipe_(with_defaults(recipe)),
      level_{.rating = recipe_.rating, .required = recipe_.required},
      ratings_(allowed_ratings(recipe_)) {
    const Geometry& geometry = recipe_.variant->geometry(recipe_.size);
    const Range<int> possible{0, geometry.cell_count() - 1};
    clues_ = recipe_.clues.value_or(possible) & possible;
    orbits_ = orbits_of(geometry, recipe_.symmetry.value_or(Symmetry::none));
}

Assessment Goal::assess(const Geometry& geometry, const Grid& clues, Allowance& allowance) const {
    // Any miss of the rating is further off than any miss of the effort.
    constexpr int wrong_rating = 1'000'000;
    const Rated rated = allowance.rate(geometry, clues, ratings_.most);
    if (const auto miss = misfit(level_, geometry, clues, rated)) {
        return {rated, miss, wrong_rating + std::max(0, ratings_.least.tenths - rated.rating.tenths)};
    }
    if (!recipe_.effort) return {rated};

    allowance.pay_for_effort(geometry, rated);
    const int seconds = effort(geometry, clues).seconds;
    const auto [least, most] = *recipe_.effort;
    if (seconds < least.seconds)
        return {rated, Miss::too_little_effort, std::min(least.seconds - seconds, wrong_rating)};
    if (seconds > most.seconds)
        return {rated, Miss::too_much_effort, std::min(seconds - most.seconds, wrong_rating)};
    return {rated};
}

}  // namespace gridpress::sudoku
