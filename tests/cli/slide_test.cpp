#include <algorithm>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace gridpress::test;

namespace {

// From Korf, "Depth-first iterative-deepening" (1985): boards 12 and 2, with their shortest lengths.
constexpr std::string_view korf_boards =
    "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15 45\n"
    "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6 55\n";

std::size_t count_of(const std::string& text, std::string_view part) {
    return std::ranges::count_if(
        lines_of(text), [&](const std::string& line) { return line.find(part) != std::string::npos; });
}

}  // namespace

TEST_CASE("slide solve prints the length and the tiles to slide", "[slide]") {
    const Scratch scratch;
    CHECK(scratch.output_of("gridpress slide solve",
                            "# a title\n1 2 3 0 5 6 4 7 8\r\n\n1,2,3,4,5,6,7,8,0\n"
                            "1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12 kind=sliding\n") ==
          "3\t4 7 8\n0\t\n1\t12\n");
    CHECK(scratch.output_of("gridpress slide solve --goal blank-first", "1 4 2 3 0 5 6 7 8\n") == "2\t4 1\n");
}

TEST_CASE("a key is the same before and after the tables are built", "[slide]") {
    const std::string boards(korf_boards);
    const std::vector<std::string> keys = lines_of(
        Scratch().output_of("gridpress slide solve --goal blank-first --threads 1", boards + boards));
    REQUIRE(keys.size() == 4);
    CHECK(keys[0].starts_with("45\t"));
    CHECK(keys[1].starts_with("55\t"));
    CHECK(keys[2] == keys[0]);
}

TEST_CASE("a bad board is named with its line, and nothing is solved", "[slide]") {
    const auto [board, message] = GENERATE(table<std::string, std::string>({
        {"1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", "parity"},
        {"1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "--goal blank-first"},
        {"2 1 3 4 5 6 7 8 0", "parity"},
        {"1 2 3 4 5 5 7 8 0", "tile 5 is repeated, tile 6 is missing"},
        {"1 2 3 4 5 6 7 8 9", "tile 9 is too high, the gap (0) is missing"},
        {"1 2 3 5 6 7 8 0", "has 8: tile 4 is missing"},
        {"#N/A,2,3,4,5,6,7,0,8", "item 1"},
        {"1 2 3 4 5 6 7 8 -0.5", "item 9"},
        {"1 2 3 4 5 6 7 8 99999999999", "item 9"},
    }));
    const Finished run = Scratch().run("gridpress slide solve", "1 2 3 4 5 6 7 0 8\n" + board + '\n');
    CAPTURE(board);
    CHECK(run.exit == 1);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, contains("<stdin>:2: error:") && contains(message));
}

TEST_CASE("a stated length is checked", "[slide]") {
    const Finished run = Scratch().run("gridpress slide solve", "1 2 3 4 5 6 7 0 8 3\n");
    CHECK(run.exit == 1);
    CHECK_THAT(run.err, contains("needs 1 move, but the number after its tiles is 3"));
}

TEST_CASE("slide compare runs every combination, or the chosen ones", "[slide]") {
    const Scratch scratch;
    const std::string all = scratch.output_of("gridpress slide compare --format csv", "1 2 3 0 5 6 4 7 8\n");
    CHECK(lines_of(all).size() == 46);
    CHECK(count_of(all, ",solved,3,3,2,") == 45);

    const std::string command =
        "gridpress slide compare --size 3 --scramble 25,100 -n 2 --search astar,idastar --heuristic "
        "manhattan "
        "--repeats all-seen --goal blank-first ";
    const std::string counts = scratch.output_of(command + "--format csv --threads 1 | cut -d, -f1-10");
    CHECK(lines_of(counts).size() == 9);
    CHECK(counts == scratch.output_of(command + "--format csv --threads 3 | cut -d, -f1-10"));
    CHECK(counts != scratch.output_of(command + "--format csv --seed 2 | cut -d, -f1-10"));
    CHECK(count_of(scratch.output_of(command), "Means of 2 3x3 boards") == 2);

    const std::string text =
        scratch.output_of(command + "-o report.pdf && qpdf --check report.pdf && pdftotext report.pdf -");
    CHECK(count_of(text, "Nodes expanded") == 6);
    CHECK_THAT(text, contains("Board 4, scrambled by 100 moves"));
}

TEST_CASE("a run that hits a limit is reported, and the others go on", "[slide]") {
    const Scratch scratch;
    const std::string boards = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1\n1 2 3 4 5 6 7 0 8\n";
    const std::string command =
        "gridpress slide compare --format csv --heuristic misplaced --repeats grandparent ";
    for (const auto& [flags, outcome] : {std::pair{"--search idastar --time-limit 0.2", ",time limit,,"},
                                         {"--search astar --memory-limit 1", ",memory limit,,"}}) {
        const std::vector<std::string> rows = lines_of(scratch.output_of(command + flags, boards));
        REQUIRE(rows.size() == 3);
        CHECK_THAT(rows[1], contains(outcome));
        CHECK_THAT(rows[2], contains(",solved,1,"));
    }
}

TEST_CASE("slide compare refuses flags that do not go together", "[slide]") {
    const std::string flags = GENERATE("boards.txt --scramble 5", "--seed 3", "--scramble 5 -o report.doc",
                                       "--scramble 5 --format pdf", "--scramble 5 --format csv -o report.pdf",
                                       "--search astar,dijkstra");
    CAPTURE(flags);
    CHECK(Scratch().run("gridpress slide compare " + flags).exit == 2);
}

TEST_CASE("generate can give every board of a length, once each", "[slide]") {
    const Scratch scratch;
    const std::string boards =
        scratch.output_of("gridpress generate --kind sliding --size 3 --moves 5-6 -n 59 --seed 1");
    const std::vector<std::string> lines = lines_of(boards);
    CHECK(std::set(lines.begin(), lines.end()).size() == 59);
    const std::string keys = scratch.output_of("gridpress slide solve", boards);
    CHECK(count_of(keys, "5\t") == 20);
    CHECK(count_of(keys, "6\t") == 39);
}

TEST_CASE("an impossible request for sliding puzzles is refused at its place", "[slide]") {
    const auto [flags, message] = GENERATE(table<std::string, std::string>({
        {"--clues 20", "--clues: error: `clues` does not apply"},
        {"--seeds builtin", "--seeds: error: `seeds` does not apply"},
        {"--size 3 --moves 32-40", "--moves: error: every scrambled 3x3 board needs from 1 to 31 moves"},
        {"--moves 0", "from 1 to 80 moves"},
        {"--moves 70-80", "too rare"},
        {"--difficulty easy --moves 20", "easy 4x4 boards need 7-10 moves"},
        {"--size 5", "use 3 or 4"},
        {"--size 3 --moves 31 -n 3", "different puzzles"},
    }));
    const Finished run = Scratch().run("gridpress generate --kind sliding " + flags);
    CAPTURE(flags);
    CHECK(run.exit != 0);
    CHECK_THAT(run.err, contains(message));
}
