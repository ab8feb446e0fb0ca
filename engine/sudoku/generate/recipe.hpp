// What a user asks of a puzzle.
#pragma once

#include <optional>
#include <vector>

#include "engine/sudoku/rate/rater.hpp"
#include "engine/sudoku/symmetry.hpp"
#include "engine/sudoku/variants.hpp"

namespace gridpress::sudoku {

/// Whatever is left unset gets a default when generating, and is no demand on seed grids and imports.
struct Recipe {
    const Variant* variant = &plain_variant();
    int size = default_size;
    /// With no grade, rating, technique or pattern: medium, or easy where the size has no medium.
    std::optional<Grade> grade;
    std::optional<Symmetry> symmetry;  ///< By default rotate180, or the pattern's own.
    std::optional<Range<int>> clues;   ///< By default the grade's, or the pattern's own.
    std::optional<Range<Rating>> rating;
    std::optional<Range<Effort>> effort;
    int least_clues_per_house = 0;
    std::optional<TechniqueSet> required;      ///< Solving must use at least one of these.
    std::optional<TechniqueSet> stop_at;       ///< No step may be beyond these.
    std::optional<std::vector<Cell>> pattern;  ///< Exactly these cells of variant->geometry(size) hold clues.
};

enum class RecipePart : std::uint8_t {
    size,
    grade,
    symmetry,
    clues,
    rating,
    effort,
    least_clues_per_house,
    required,
    stop_at,
    pattern,
};

/// Why a recipe cannot work. `part` is one that the recipe sets.
struct RecipeFault {
    RecipePart part = RecipePart::size;
    Refusal refusal;
};

/// Why an attempt, a seed grid or an import gave no puzzle for a recipe.
enum class Miss : std::uint8_t {
    no_grid,
    several_solutions,
    too_many_clues,
    too_few_clues,
    sparse_house,
    wrong_symmetry,
    wrong_pattern,
    too_easy,
    too_hard,
    technique_not_needed,
    too_little_effort,
    too_much_effort,
};

inline constexpr int miss_count = static_cast<int>(Miss::too_much_effort) + 1;

struct MissFacts {
    std::string_view outcome;  ///< Follows a count: "4,000 had too many clues".
    std::string_view advice;   ///< What to loosen: "allow more clues".
    RecipePart part;           ///< The demand that was missed, which the recipe may have left to its default.
};

const MissFacts& facts_of(Miss miss);

/// A puzzle with one solution.
struct Sudoku {
    Geometry geometry;
    Grid clues;
    Grid solution;
};

/// The first of the recipe's own demands that a puzzle with one solution misses; no default applies.
/// Easy takes its whole band, and beginner only those with a beginner's clues.
/// `rated` must come from a rating with no ceiling. Effort is measured only if the recipe asks about it.
std::optional<Miss> misfit(const Recipe& recipe, const Geometry& geometry, const Grid& clues,
                           const Rated& rated);

/// The parts of that test which concern difficulty.
std::optional<Miss> misfit(const Rated& rated, Range<Rating> ratings, const Recipe& recipe);

/// What `stop_at` rules out though the scale rates it no higher: a direct hidden pair is beyond singles, and
/// an X-wing beyond pairs.
TechniqueSet barred_by(const Recipe& recipe);

/// A family to require, less its direct members: singles often finish a puzzle that has only those.
TechniqueSet without_shortcuts(TechniqueSet techniques);
std::optional<Miss> misfit(Effort effort, Range<Effort> efforts);

/// The ratings that the grade, the rating range and the techniques all allow.
Range<Rating> allowed_ratings(const Recipe& recipe);

/// Sets the symmetry, the clues and the rating, and the grade where it has a default. Like everything that
/// follows from a recipe, it needs a size that the variant comes in.
Recipe with_defaults(Recipe recipe);

/// What is impossible or contradictory in the recipe's own demands, wherever its puzzles come from.
std::optional<RecipeFault> find_contradiction(const Recipe& recipe);

/// The same, and then what rules out generating: a grade out of reach, or a clash with a default.
std::optional<RecipeFault> find_obstacle(const Recipe& recipe);

/// The pattern as a grid with a 1 in each of its cells.
Grid stencil_of(const Geometry& geometry, std::span<const Cell> pattern);

}  // namespace gridpress::sudoku
