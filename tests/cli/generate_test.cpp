#include <algorithm>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace gridpress::test;

namespace {

std::set<std::string> distinct_lines(const std::string& text) {
    const std::vector<std::string> lines = lines_of(text);
    return {lines.begin(), lines.end()};
}

std::string clue_marks(std::string grid) {
    std::ranges::replace_if(
        grid, [](char symbol) { return symbol != '.'; }, 'x');
    return grid;
}

bool has_half_turn_symmetry(const std::string& grid) {
    const std::string marks = clue_marks(grid);
    return std::equal(marks.begin(), marks.end(), marks.rbegin());
}

}  // namespace

TEST_CASE("generated puzzles have their grade, their symmetry and, says qqwing, one solution", "[generate]") {
    const std::string grade = GENERATE("beginner", "easy", "medium", "hard", "expert", "diabolical");
    const std::string source = GENERATE("", " --seeds builtin");
    CAPTURE(grade, source);
    const Scratch scratch;
    const std::string puzzles =
        scratch.output_of("gridpress generate -n 8 --seed 1 --difficulty " + grade + source);
    CHECK(distinct_lines(puzzles).size() == 8);
    for (const std::string& puzzle : lines_of(puzzles)) {
        CHECK(has_half_turn_symmetry(puzzle));
        CHECK((std::ranges::count(clue_marks(puzzle), 'x') <= 32) == (grade != "beginner"));
    }
    CHECK(scratch.output_of("gridpress rate | cut -f3 | uniq", puzzles) == grade + "\n");
    CHECK(scratch.output_of("qqwing --solve --count-solutions --one-line | grep -c 'is unique'", puzzles) ==
          "8\n");
}

TEST_CASE("a seed gives the same puzzles on any number of threads, and no seed gives others", "[generate]") {
    const Scratch scratch;
    const std::string command = "gridpress generate -n 300 --seed 5 --format json --threads ";
    CHECK(scratch.output_of(command + "1") == scratch.output_of(command + "5"));
    CHECK(distinct_lines(scratch.output_of("for run in {1..10}; do gridpress generate; done")).size() == 10);

    const Finished unseeded = scratch.run("gridpress generate");
    CHECK(scratch.output_of("gridpress generate --seed $(grep -oE '[0-9]+')", unseeded.err) == unseeded.out);
}

TEST_CASE("an impossible request is refused with its reason", "[generate]") {
    const auto [flags, message] = GENERATE(table<std::string, std::string>({
        {"--clues 10-16", "17"},
        {"--clues 30-24", "above its maximum"},
        {"--difficulty easy --require x-wing", "--require: error:"},
        {"--size 4 --difficulty diabolical", "--difficulty: error:"},
        {"--require x-wing --stop-at pairs", "goes beyond"},
        {"--size 7", "do not come in size 7"},
        {"--pattern hart", "did you mean `heart`?"},
        {"--seeds builtin --kind x", "plain 9x9"},
        {"--seeds builtin --difficulty easy --clues 20", "none of the seed grids fits"},
        {"--kind sliding --size 3 --moves 2 -n 9", "there are only"},
    }));
    CAPTURE(flags);
    const Finished run = Scratch().run("gridpress generate " + flags);
    CHECK(run.exit == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, contains(message));
}

TEST_CASE("qqwing agrees with what is required and stopped at", "[generate]") {
    const Scratch scratch;
    const auto levels = [&](const std::string& flags) {
        return distinct_lines(
            scratch.output_of("gridpress generate -n 60 --seed 1 " + flags +
                              " | qqwing --solve --stats --csv | awk -F, 'NR > 1 {print $(NF - 1)}'"));
    };
    const std::set<std::string> singles{"Easy", "Simple"};
    CHECK(std::ranges::includes(singles, levels("--stop-at singles")));
    for (const std::string& level : levels("--require pairs")) CHECK_FALSE(singles.contains(level));
    CHECK(scratch.output_of("gridpress generate -n 99 --seed 1 --difficulty hard --stop-at pairs | gridpress "
                            "rate | cut -f5 | sort -u") == "claiming\nhidden-pair\nnaked-pair\npointing\n");
}

TEST_CASE("running out of different puzzles is said, and none is repeated", "[generate]") {
    const Finished run = Scratch().run(
        "gridpress generate --size 4 --clues 15 --symmetry none --difficulty beginner -n 5000 --seed 1");
    CHECK(run.exit == 1);
    CHECK_THAT(run.err, contains("too few different puzzles"));
    CHECK(lines_of(run.out).size() == distinct_lines(run.out).size());
    CHECK(lines_of(run.out).size() <= 288 * 16);
}

TEST_CASE("a pattern file gives clues on exactly its cells", "[generate]") {
    const Scratch scratch;
    const std::string marks =
        clue_marks(lines_of(scratch.output_of("gridpress generate --difficulty easy --seed 3")).at(0));
    scratch.output_of("fold -w 9 | sed 's/./& /g; s/$/\\r/' > mine.txt", marks);
    for (const std::string& puzzle :
         lines_of(scratch.output_of("gridpress generate -n 3 --seed 1 --pattern mine.txt"))) {
        CHECK(clue_marks(puzzle) == marks);
    }
    CHECK_THAT(scratch.run("head -8 mine.txt > short.txt; gridpress generate --pattern short.txt").err,
               contains("has 8 rows"));
}

TEST_CASE("every seed grid is used before any is used again, avoided ones last", "[generate]") {
    const Scratch scratch;
    scratch.output_of(
        "gridpress generate -n 6 --seed 2 > seeds.txt; gridpress generate -n 4 --seeds seeds.txt --seed 1 > "
        "first.txt");
    const auto shapes = [&](const std::string& flags) {
        return scratch.output_of("gridpress generate --seeds seeds.txt --seed 9 " + flags +
                                 " | gridpress canon");
    };
    CHECK(distinct_lines(shapes("-n 6")).size() == 6);
    CHECK(distinct_lines(shapes("-n 2 --avoid first.txt") + scratch.output_of("gridpress canon first.txt"))
              .size() == 6);
    CHECK(distinct_lines(scratch.output_of("gridpress generate --seeds seeds.txt -n 60")).size() == 60);

    const Finished broken =
        scratch.run("printf '%081d\\n' 0 >> seeds.txt; gridpress generate --seeds seeds.txt");
    CHECK(broken.exit == 1);
    CHECK_THAT(broken.err, contains("seeds.txt:7"));
}

TEST_CASE("avoid sees through shuffles", "[generate]") {
    const Scratch scratch;
    const std::string first = scratch.output_of("gridpress generate -n 5 --seed 2 | tee first.txt");
    scratch.output_of("gridpress generate -n 5 --seeds first.txt > disguised.txt");
    CHECK(distinct_lines(first + scratch.output_of("gridpress generate -n 5 --seed 2 --avoid 'disg*'"))
              .size() == 10);
    CHECK_THAT(scratch.run("gridpress generate --avoid 'none*'").err, contains("warning: no file matches"));
    CHECK(scratch.run("gridpress generate --avoid none.txt").exit == 1);
}

TEST_CASE("a closed pipe ends generate quietly", "[generate]") {
    const Finished run = Scratch().run("gridpress generate -n 100000000 --seed 1 | head -n 2");
    CHECK(lines_of(run.out).size() == 2);
    CHECK_THAT(run.err, !contains("error"));
}
