#include <sstream>

#include "engine/sudoku/layouts.hpp"
#include "engine/sudoku/notation.hpp"
#include "tests/engine/sudoku/generate/making.hpp"

using namespace gridpress;
using namespace gridpress::sudoku;
using enum Grade;

namespace {

void check_refused(const Recipe& recipe, RecipePart part, const std::string& reason) {
    CAPTURE(reason);
    const auto generator = Generator::make(recipe);
    REQUIRE_FALSE(generator);
    CHECK(generator.failure().part == part);
    CHECK_THAT(generator.failure().refusal.reason, test::contains(reason));
    CHECK_FALSE(generator.failure().refusal.hint.empty());
}

/// Clues everywhere but in two rows.
std::vector<Cell> without_rows(int one, int other) {
    std::vector<Cell> pattern;
    for (int cell = 0; cell < 81; ++cell) {
        if (cell / 9 + 1 != one && cell / 9 + 1 != other) pattern.emplace_back(cell);
    }
    return pattern;
}

}  // namespace

TEST_CASE("a recipe fills in its defaults", "[recipe]") {
    const Recipe plain = with_defaults({});
    CHECK(plain.grade == medium);
    CHECK(plain.symmetry == Symmetry::rotate180);
    CHECK(plain.clues == Range<int>{0, 32});
    CHECK(with_defaults({.grade = beginner}).clues == Range<int>{36, 45});
    CHECK(with_defaults({.grade = easy}).clues == Range<int>{30, 32});
    CHECK(with_defaults({.size = 4}).grade == easy);
    CHECK(with_defaults({.required = techniques_called("x-wing")}).rating == Range<Rating>{{32}, {40}});

    const Recipe heart = with_defaults({.pattern = test::shipped_pattern("heart")});
    CHECK_FALSE(heart.grade);
    CHECK(heart.symmetry == Symmetry::mirror);
    CHECK(heart.clues == Range<int>{34, 34});
}

TEST_CASE("impossible clues are refused at once", "[recipe]") {
    using enum RecipePart;
    check_refused({.size = 7}, size, "size 7");
    check_refused({.clues = {{0, 16}}}, clues, "fewer than 17");
    check_refused({.clues = {{30, 25}}}, clues, "30, is above the most, 25");
    check_refused({.clues = {{81, 90}}}, clues, "nothing to solve");
    check_refused({.symmetry = Symmetry::rotate90, .clues = {{26, 27}}}, clues,
                  "26 to 27 clues in `rotate90`");
    check_refused({.size = 6, .clues = {{15, 15}}}, clues, "15 clues in `rotate180`");
    check_refused({.least_clues_per_house = 9}, least_clues_per_house, "nothing to solve");
    check_refused({.least_clues_per_house = 4}, least_clues_per_house, "at least 36");
}

TEST_CASE("impossible levels are refused at once", "[recipe]") {
    using enum RecipePart;
    const auto x_wing = techniques_called("x-wing");
    check_refused({.size = 4, .grade = diabolical}, grade, "4x4 sudoku puzzles cannot be made diabolical");
    check_refused({.size = 4, .rating = {{{42}, {44}}}}, rating, "4x4");
    check_refused({.rating = {{{30}, {20}}}}, rating, "above the most");
    check_refused({.rating = {{{13}, {14}}}}, rating, "no step");
    check_refused({.rating = {{{130}, {140}}}}, rating, "no step");
    check_refused({.grade = easy, .rating = {{{42}, {44}}}}, rating, "easy puzzles rate up to 1.2");
    check_refused({.effort = {{{500}, {400}}}}, effort, "above the most");
    check_refused({.grade = medium, .required = x_wing}, required, "3.2 or more");
    check_refused({.required = x_wing, .stop_at = techniques_called("singles")}, required, "to stop at");
    check_refused({.required = techniques_called("rule-of-45")}, required, "no 9x9 sudoku puzzle needs");
    check_refused({.grade = expert, .stop_at = x_wing}, stop_at, "up to 3.2");
}

TEST_CASE("patterns that cannot work are refused at once", "[recipe]") {
    using enum RecipePart;
    const auto heart = test::shipped_pattern("heart");
    check_refused({.pattern = without_rows(4, 6)}, pattern, "row 4 and row 6 empty");
    CHECK(Generator::make({.pattern = without_rows(3, 4)}));
    CHECK(Generator::make({.variant = find_variant("x"), .pattern = without_rows(4, 6)}));
    check_refused({.variant = find_variant("latin"), .pattern = without_rows(3, 4)}, pattern, "trade places");
    check_refused({.pattern = without_rows(0, 0)}, pattern, "nothing to solve");
    check_refused({.pattern = test::pattern_of(std::istringstream("xxx..xx"))}, pattern, "has 5 clues");
    check_refused({.symmetry = Symmetry::rotate180, .pattern = heart}, symmetry, "lacks `rotate180`");
    check_refused({.clues = {{24, 26}}, .pattern = heart}, clues, "has 34 clues");
    check_refused({.least_clues_per_house = 2, .pattern = heart}, least_clues_per_house, "fewer than 2");
    check_refused({.size = 6, .pattern = heart}, pattern, "larger than the grid");
    check_refused({.variant = find_variant("killer"), .pattern = heart}, pattern, "killer");
}

TEST_CASE("a puzzle from outside is held to explicit demands only", "[recipe]") {
    const Geometry& classic = classic_geometry();
    const Grid clues = *parse_grid(
        classic, "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9");
    const auto miss = [&](const Recipe& recipe) {
        return misfit(recipe, classic, clues, rate(classic, clues));
    };
    CHECK_FALSE(miss({}));
    CHECK_FALSE(miss({.grade = medium, .clues = {{17, 17}}, .required = techniques_called("naked-single")}));
    CHECK(miss({.grade = easy}) == Miss::too_hard);
    CHECK(miss({.grade = hard}) == Miss::too_easy);
    CHECK(miss({.symmetry = Symmetry::rotate180}) == Miss::wrong_symmetry);
    CHECK(miss({.clues = {{18, 30}}}) == Miss::too_few_clues);
    CHECK(miss({.clues = {{0, 16}}}) == Miss::too_many_clues);
    CHECK(miss({.effort = {{{0}, {1}}}}) == Miss::too_much_effort);
    CHECK(miss({.effort = {{{90'000}, {99'000}}}}) == Miss::too_little_effort);
    CHECK(miss({.least_clues_per_house = 1}) == Miss::sparse_house);
    CHECK(miss({.required = techniques_called("x-wing")}) == Miss::technique_not_needed);
    CHECK(miss({.stop_at = techniques_called("hidden-single")}) == Miss::too_hard);
    CHECK(miss({.pattern = test::shipped_pattern("heart")}) == Miss::wrong_pattern);
}
