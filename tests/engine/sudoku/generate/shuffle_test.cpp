#include "engine/sudoku/generate/shuffle.hpp"

#include <set>

#include "engine/sudoku/check.hpp"
#include "engine/sudoku/layouts.hpp"
#include "engine/sudoku/notation.hpp"
#include "tests/engine/sudoku/generate/making.hpp"

using namespace gridpress;
using namespace gridpress::sudoku;

namespace {

/// How many arrangements `draws` shuffles show. Relabelling is undone by reading digits in order of
/// appearance.
std::size_t arrangements_of(const Sudoku& puzzle, Symmetry symmetry, int draws) {
    std::set<std::string> seen;
    Random random(Seed{5});
    for (; draws > 0; --draws) {
        const Sudoku shuffle = shuffled(puzzle, symmetry, random);
        std::string text = to_text(shuffle.geometry, shuffle.solution);
        const std::string first_row = text.substr(0, puzzle.geometry.size());
        for (char& symbol : text) symbol = static_cast<char>('a' + first_row.find(symbol));
        seen.insert(text);
    }
    return seen.size();
}

}  // namespace

TEST_CASE("shuffles use every arrangement that keeps the rules and the symmetry", "[shuffle]") {
    const auto sample = [](const char* kind) { return test::make({.variant = find_variant(kind)}).puzzle; };
    CHECK(arrangements_of(sample("sudoku"), Symmetry::rotate180, 14'000) == 1152);
    CHECK(arrangements_of(sample("sudoku"), Symmetry::rotate90, 1200) == 96);
    CHECK(arrangements_of(sample("x"), Symmetry::none, 1200) == 96);
    CHECK(arrangements_of(sample("jigsaw"), Symmetry::none, 100) == 8);
    CHECK(arrangements_of(sample("killer"), Symmetry::mirror, 50) == 4);
}

TEST_CASE("a shuffle keeps the solution, the symmetry, the clue count and the rating", "[shuffle]") {
    Random random(Seed{11});
    for (const Variant& variant : all_variants()) {
        for (const Edition& edition : variant.editions) {
            for (const Symmetry symmetry : all_symmetries) {
                CAPTURE(variant.name, edition.size, name_of(symmetry));
                const Generated made = test::make(
                    {.variant = &variant, .size = edition.size, .grade = Grade::easy, .symmetry = symmetry});
                for (int draw = 0; draw < 3; ++draw) {
                    const auto [moved, clues, solution] = shuffled(made.puzzle, symmetry, random);
                    // Rebuilt from the outside, so that broken regions and cages are noticed too.
                    const Outcome<Geometry> geometry =
                        make_geometry(variant, edition.size, regions_text(moved),
                                      {moved.cages().begin(), moved.cages().end()});
                    REQUIRE(geometry);
                    CHECK_FALSE(check_answer(*geometry, clues, solution));
                    CHECK(has_symmetry(*geometry, clues, symmetry));
                    CHECK(clues.clue_count() == made.puzzle.clues.clue_count());
                    CHECK(rate(*geometry, clues).rating == made.rated.rating);
                }
            }
        }
    }
}
