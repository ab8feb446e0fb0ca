#include "engine/sudoku/solve/solver.hpp"

#include <set>

#include "engine/sudoku/check.hpp"
#include "engine/sudoku/layouts.hpp"
#include "engine/sudoku/notation.hpp"
#include "engine/sudoku/solve/diagnose.hpp"
#include "tests/support/catch.hpp"

namespace gridpress::sudoku {
namespace {

using test::contains;

constexpr auto nearly_full =
    "34.6.8572782359...6.1.423..273895...19547..3886423195.52716489.9185237.44369.71.5";
constexpr auto with_centre =
    "..3.....4..4..6.2..7.35.9.6..65.9.......7.......1.82..2.5.43.9..4.9..8..3.....1..";
constexpr auto lost_clue =
    "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5..";
constexpr auto everest = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
constexpr auto clashing = ".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...";
constexpr auto impossible =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
constexpr auto sparse = ".....6....59.....82....8....45........3........6..3.54...325..6..................";

Grid classic(std::string_view text) {
    return *parse_grid(classic_geometry(), text);
}

std::string reason_against(std::string_view text) {
    return only_solution(classic_geometry(), classic(text)).failure().reason;
}

TEST_CASE("puzzles that trip other solvers are counted rightly and at once", "[solve]") {
    const auto [text, count] =
        GENERATE(table<std::string, std::uint64_t>({{nearly_full, 2},
                                                    {with_centre, 1},
                                                    {std::string(with_centre).replace(40, 1, "."), 7},
                                                    {lost_clue, 3},
                                                    {everest, 1},
                                                    {clashing, 0},
                                                    {impossible, 0},
                                                    {sparse, 10}}));
    const Solutions solutions = count_solutions(classic_geometry(), classic(text), 10, {.guesses = 10000});
    CAPTURE(text);
    CHECK_FALSE(solutions.gave_up);
    CHECK(solutions.count == count);
    CHECK(solutions.only.has_value() == (count == 1));
}

TEST_CASE("a refusal says what is wrong and where", "[solve]") {
    CHECK(reason_against(clashing) == "there are two 6s in row 2, at r2c3 and r2c9");
    CHECK(reason_against(impossible) == "the puzzle has no solution");
    CHECK_THAT(reason_against(nearly_full), contains("several solutions: two of them differ at r"));
    CHECK_THAT(reason_against(nearly_full), !contains("symmetric"));
    CHECK_THAT(reason_against(lost_clue),
               contains("r8c9 is blank, though its symmetric partner r2c1 has a clue"));
}

TEST_CASE("random solutions keep the rules of every layout", "[solve]") {
    Random random(Seed{1});
    for (const Geometry& geometry :
         {boxed_geometry(4), boxed_geometry(9), boxed_geometry(16), latin_geometry(7), diagonal_geometry(9),
          windoku_geometry(), samurai_geometry()}) {
        const Grid blank(geometry.cell_count());
        const Grid solution = random_solution(geometry, blank, random).value();
        CHECK_FALSE(check_unique(geometry, solution, solution));
        CHECK(check_unique(geometry, blank, solution));
    }
}

}  // namespace
}  // namespace gridpress::sudoku
