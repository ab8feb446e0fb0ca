#include "engine/sudoku/generate/recipe.hpp"

#include <algorithm>

#include "engine/sudoku/rate/effort.hpp"

namespace gridpress::sudoku {
namespace {

constexpr std::array<MissFacts, miss_count> miss_facts{{
    {"found no full grid", "try another kind or size", RecipePart::size},
    {"had several solutions", "add clues to the pattern, or spread them more evenly", RecipePart::pattern},
    {"had too many clues", "allow more clues, or a weaker symmetry", RecipePart::clues},
    {"had too few clues", "allow fewer clues, or ask for an easier puzzle", RecipePart::clues},
    {"had a house with too few clues", "ask for fewer clues in each house",
     RecipePart::least_clues_per_house},
    {"lacked the symmetry", "ask for no symmetry", RecipePart::symmetry},
    {"had clues in other cells", "ask for no pattern", RecipePart::pattern},
    {"came out too easy", "allow an easier puzzle, or fewer clues", RecipePart::rating},
    {"came out too hard", "allow a harder puzzle, or more clues", RecipePart::rating},
    {"did not need the technique", "require a commoner technique, or allow harder puzzles",
     RecipePart::required},
    {"took too little effort", "allow less effort, or ask for a harder grade", RecipePart::effort},
    {"took too much effort", "allow more effort, or more clues", RecipePart::effort},
}};

/// Each direct technique, and the one that it is a quick case of.
constexpr std::array shortcuts{std::pair(Technique::direct_pointing, Technique::pointing),
                               std::pair(Technique::direct_claiming, Technique::claiming),
                               std::pair(Technique::direct_hidden_pair, Technique::hidden_pair),
                               std::pair(Technique::direct_hidden_triple, Technique::hidden_triple)};
constexpr TechniqueSet pairs_and_triples =
    TechniqueSet::of({Technique::direct_hidden_pair, Technique::naked_pair, Technique::hidden_pair,
                      Technique::direct_hidden_triple, Technique::naked_triple, Technique::hidden_triple});
constexpr TechniqueSet small_fish = TechniqueSet::of({Technique::x_wing, Technique::swordfish});

bool has_sparse_house(const Geometry& geometry, const Grid& clues, int least) {
    return least > 0 && std::ranges::any_of(geometry.houses(), [&](const House& house) {
               return std::ranges::count_if(house.cells, [&](Cell cell) { return !clues[cell].blank(); }) <
                      least;
           });
}

std::optional<Miss> misfit_of_clues(const Recipe& recipe, const Geometry& geometry, const Grid& clues) {
    const int count = clues.clue_count();
    if (recipe.clues && count > recipe.clues->most) return Miss::too_many_clues;
    if (recipe.clues && count < recipe.clues->least) return Miss::too_few_clues;
    if (has_sparse_house(geometry, clues, recipe.least_clues_per_house)) return Miss::sparse_house;
    if (recipe.symmetry && !has_symmetry(geometry, clues, *recipe.symmetry)) return Miss::wrong_symmetry;
    if (recipe.pattern) {
        const Grid stencil = stencil_of(geometry, *recipe.pattern);
        if (!std::ranges::equal(stencil.digits(), clues.digits(), {}, &Digit::blank, &Digit::blank)) {
            return Miss::wrong_pattern;
        }
    }
    return std::nullopt;
}

Range<int> default_clues(const Recipe& recipe, const Edition& edition, Rating ceiling) {
    if (recipe.grade) return edition.default_clues(*recipe.grade);
    // Last cells alone finish only a grid that is nearly full.
    if (ceiling < facts_of(Technique::hidden_single).ratings.least) {
        return {0, recipe.variant->geometry(recipe.size).cell_count() - 1};
    }
    return edition.default_clues(grade_of(ceiling));
}

}  // namespace

const MissFacts& facts_of(Miss miss) {
    return miss_facts.at(static_cast<std::size_t>(miss));
}

Grid stencil_of(const Geometry& geometry, std::span<const Cell> pattern) {
    Grid stencil(geometry.cell_count());
    for (const Cell cell : pattern) stencil[cell] = Digit(1);
    return stencil;
}

Range<Rating> allowed_ratings(const Recipe& recipe) {
    Range<Rating> ratings = recipe.rating.value_or(any_rating) & any_rating;
    if (recipe.grade) ratings = ratings & band_of(*recipe.grade);
    if (recipe.required) ratings.least = std::max(ratings.least, ratings_of(*recipe.required).least);
    if (recipe.stop_at) ratings.most = std::min(ratings.most, ratings_of(*recipe.stop_at).most);
    return ratings;
}

Recipe with_defaults(Recipe recipe) {
    const Edition& edition = *recipe.variant->edition(recipe.size);
    const bool has_top = recipe.grade || recipe.rating || recipe.stop_at;
    if (!has_top && !recipe.required && !recipe.pattern)
        recipe.grade = std::min(Grade::medium, edition.hardest);

    Range<Rating> ratings = allowed_ratings(recipe);
    // Whoever asks for an X-wing does not expect chains after it.
    if (!has_top && recipe.required) ratings.most = band_of(grade_of(ratings_of(*recipe.required).most)).most;
    recipe.rating = ratings;

    if (recipe.pattern) {
        const Geometry& geometry = recipe.variant->geometry(recipe.size);
        const Grid stencil = stencil_of(geometry, *recipe.pattern);
        if (!recipe.symmetry) recipe.symmetry = symmetry_of(geometry, stencil);
        recipe.clues = {stencil.clue_count(), stencil.clue_count()};
    }
    if (!recipe.symmetry) recipe.symmetry = Symmetry::rotate180;
    if (!recipe.clues) recipe.clues = default_clues(recipe, edition, ratings.most);
    return recipe;
}

TechniqueSet without_shortcuts(TechniqueSet techniques) {
    TechniqueSet rest = techniques;
    for (const auto& [shortcut, whole] : shortcuts) rest = rest - TechniqueSet::of({shortcut});
    return rest.empty() ? techniques : rest;
}

TechniqueSet barred_by(const Recipe& recipe) {
    if (!recipe.stop_at) return {};
    const Rating ceiling = ratings_of(*recipe.stop_at).most;
    TechniqueSet barred = (*recipe.stop_at - pairs_and_triples).empty() ? small_fish : TechniqueSet();
    for (const auto& [shortcut, whole] : shortcuts) {
        if (facts_of(shortcut).ratings.most == ceiling) return {};
        if (facts_of(whole).ratings.least > ceiling) barred.insert(shortcut);
    }
    return barred;
}

std::optional<Miss> misfit(const Rated& rated, Range<Rating> ratings, const Recipe& recipe) {
    if (!(rated.used & barred_by(recipe)).empty()) return Miss::too_hard;
    if (recipe.required && (rated.used & *recipe.required).empty()) return Miss::technique_not_needed;
    if (rated.rating > ratings.most || (rated.lower_bound && ratings.most < any_rating.most))
        return Miss::too_hard;
    if (rated.rating < ratings.least) return Miss::too_easy;
    return std::nullopt;
}

std::optional<Miss> misfit(Effort effort, Range<Effort> efforts) {
    if (effort < efforts.least) return Miss::too_little_effort;
    if (effort > efforts.most) return Miss::too_much_effort;
    return std::nullopt;
}

std::optional<Miss> misfit(const Recipe& recipe, const Geometry& geometry, const Grid& clues,
                           const Rated& rated) {
    if (const auto miss = misfit_of_clues(recipe, geometry, clues)) return miss;
    if (const auto miss = misfit(rated, allowed_ratings(recipe), recipe)) return miss;
    if (recipe.grade == Grade::beginner && !recipe.clues && !recipe.pattern &&
        clues.clue_count() < recipe.variant->edition(recipe.size)->beginner_clues.least) {
        return Miss::too_few_clues;
    }
    return recipe.effort ? misfit(effort(geometry, clues), *recipe.effort) : std::nullopt;
}

}  // namespace gridpress::sudoku
