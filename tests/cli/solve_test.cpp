// The commands that print a line for each puzzle, and convert.
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/scratch.hpp"

using namespace gridpress::test;
using Lines = std::vector<std::string>;

TEST_CASE("solve keeps a line for each puzzle, and gives its reasons apart", "[solve]") {
    const Scratch scratch;
    scratch.write("in.txt", first_puzzle + '\n' + two_solutions + '\n' + no_solution + "\n\n" +
                                first_puzzle.substr(1) + '\n' + second_puzzle);
    const Finished run = scratch.run("gridpress solve in.txt");
    CHECK(run.exit == 1);
    CHECK(lines_of(run.out) == Lines{first_answer, "multiple", "none", "invalid", second_answer});
    CHECK_THAT(run.err,
               contains("in.txt:2: error: the puzzle has several solutions: two of them differ at r"));
    CHECK_THAT(run.err, contains("in.txt:3: error: the puzzle has no solution"));
    CHECK_THAT(run.err, contains("in.txt:5: error: the puzzle has 80 cells"));
}

TEST_CASE("solve counts and lists solutions", "[solve]") {
    const Scratch scratch;
    const std::string input =
        std::string(81, '1') + '\n' + two_solutions + '\n' + first_puzzle + '\n' + std::string(81, '.');
    CHECK(lines_of(scratch.output_of("gridpress solve --count --limit 50", input)) ==
          Lines{"0", "2", "1", "50+"});

    const Lines listed =
        lines_of(scratch.output_of("gridpress solve --all", two_solutions + '\n' + first_puzzle));
    REQUIRE(listed.size() == 4);
    CHECK(listed[0] != listed[1]);
    CHECK(listed[3] == first_answer);
    CHECK_THAT(scratch.output_of("gridpress solve --stats", first_puzzle), contains(" guesses\t"));
    CHECK(scratch.run("gridpress solve --limit 5", first_puzzle).exit == 2);
}

TEST_CASE("solve keeps the input's order on any threads, and ends quietly on a closed pipe", "[solve]") {
    const Scratch scratch;
    std::string puzzles;
    std::string answers;
    for (int count = 0; count < 3000; ++count) {
        puzzles += (count % 7 == 0 ? first_puzzle : second_puzzle) + '\n';
        answers += (count % 7 == 0 ? first_answer : second_answer) + '\n';
    }
    CHECK((scratch.output_of("gridpress solve --threads 4", puzzles) == answers));
    const Finished run = scratch.run("yes " + first_puzzle + " 2>/dev/null | gridpress solve | head -1");
    CHECK(run.out == first_answer + '\n');
    CHECK(run.err.empty());
}

TEST_CASE("rate prints five columns, and refuses what is no proper puzzle", "[solve]") {
    const Scratch scratch;
    const Finished run = scratch.run("gridpress rate | cut -f 1-3,6; exit ${PIPESTATUS[0]}",
                                     sparse_puzzle + '\n' + two_solutions);
    CHECK(run.exit == 1);
    CHECK(lines_of(run.out) == Lines{sparse_puzzle + "\t2.3\tmedium", two_solutions + "\t-\t-"});
    CHECK_THAT(run.err, contains("<stdin>:2: error: the puzzle has several solutions"));
    CHECK(scratch.output_of("gridpress rate | cut -f 5", sparse_puzzle) == "naked-single\n");
    CHECK_THAT(scratch.output_of("gridpress rate --features | cut -f 6", sparse_puzzle), contains("="));
}

TEST_CASE("canon sees through a shuffle, and not through a kind", "[solve]") {
    const std::string disguise =
        ".4......1....1.5..6....87.4.2.8....9..96.74..5....3.2.8.47....6..7.8....3......4.";
    const Lines lines =
        lines_of(Scratch().output_of("gridpress canon", second_puzzle + '\n' + disguise + '\n' +
                                                            first_puzzle + '\n' + disguise + " kind=latin"));
    REQUIRE(lines.size() == 4);
    CHECK(lines[0] == lines[1]);
    CHECK(lines[0] != lines[2]);
    CHECK(lines[0] != lines[3]);
}

TEST_CASE("convert writes nothing unless the format can hold it all", "[solve]") {
    const Scratch scratch;
    const std::string two_puzzles = first_puzzle + '\n' + second_puzzle + '\n';
    CHECK(scratch.output_of("gridpress convert --to ss | gridpress convert --to line", two_puzzles) ==
          two_puzzles);
    const auto [format, more, message] = GENERATE(table<std::string, std::string, std::string>({
        {"ipuz", "", "<stdin>:2: error: `ipuz` holds one puzzle"},
        {"sdm", first_puzzle + " kind=x", "<stdin>:3: error: `sdm` cannot hold this x puzzle"},
        {"line", "................ kind=killer cages=3:0+1/4:1+2", "<stdin>:3: error: "},
        {"line", "................ kind=killer cages=9:0+1", "<stdin>:3: error: "},
        {"line", "................ kind=jigsaw regions=1212121234343434", "<stdin>:3: error: "},
    }));
    const Finished run = scratch.run("gridpress convert --to " + format, two_puzzles + more);
    CHECK(run.exit == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, contains(message));
}
