#include <algorithm>
#include <set>
#include <unordered_map>

#include "engine/sliding/check.hpp"
#include "engine/sliding/generator.hpp"
#include "engine/sliding/notation.hpp"
#include "engine/sliding/search.hpp"
#include "engine/sliding/solver.hpp"
#include "tests/support/catch.hpp"

namespace gridpress::sliding {
namespace {

/// The judge: a breadth-first search over all 3x3 boards, as strings of digits.
struct Distances {
    std::vector<std::string> boards{"123456780"};
    std::unordered_map<std::string, int> moves{{"123456780", 0}};

    Distances() {
        for (std::size_t done = 0; done < boards.size(); ++done) {
            const std::string board = boards[done];
            const int gap = static_cast<int>(board.find('0'));
            const int depth = moves.at(board) + 1;
            for (const int cell :
                 {gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1}) {
                if (cell < 0 || cell > 8) continue;
                std::string next = board;
                std::swap(next[gap], next[cell]);
                if (moves.emplace(next, depth).second) boards.push_back(next);
            }
        }
    }

    int of(const Board& board) const {
        std::string digits;
        for (const Tile tile : board.tiles()) digits += static_cast<char>('0' + tile);
        return moves.at(digits);
    }
};

const Distances& judge() {
    static const Distances distances;
    return distances;
}

Board board_of(const std::string& digits) {
    Tile tiles[9] = {};
    for (int cell = 0; cell < 9; ++cell) tiles[cell] = digits[cell] - '0';
    return Board(tiles);
}

bool solves(const Board& board, const Moves& moves) {
    return !check_key(board.size(), board.tiles(), moves);
}

std::vector<Method> all_methods() {
    std::vector<Method> methods;
    methods.reserve(45);
    for (int index = 0; index < 45; ++index) {
        methods.push_back({static_cast<Search>(index / 15), static_cast<Heuristic>(index / 3 % 5),
                           static_cast<Repeats>(index % 3)});
    }
    return methods;
}

template <typename Check>
void for_each_heuristic(int size, Check check) {
    using enum TileDistances::Measure;
    for (const auto measure : {misplaced, straight_line, manhattan}) check(TileDistances(size, measure));
    check(LinearConflict(size));
    check(PatternTables::for_size(size));
}

TEST_CASE("parity agrees with the judge on every 3x3 arrangement", "[sliding]") {
    REQUIRE(judge().boards.size() == 181'440);
    std::string digits = "012345678";
    int wrong = 0;
    do {
        wrong += is_solvable(board_of(digits)) != judge().moves.contains(digits) ? 1 : 0;
    } while (std::next_permutation(digits.begin(), digits.end()));
    CHECK(wrong == 0);
}

TEST_CASE("parity holds with the gap in every row, for both goals", "[sliding]") {
    Random random(Seed{1});
    for (const int size : sizes) {
        for (const Goal goal : {Goal::blank_last, Goal::blank_first}) {
            std::set<int> gaps;
            for (int moves = 0; moves < 400; ++moves) {
                const Board board = scrambled(Board::solved(size, goal), moves, random);
                gaps.insert(board.gap());
                std::vector<Tile> swapped = board.tiles();
                std::iter_swap(std::ranges::find(swapped, 1),
                               std::ranges::find(swapped, random.between(2, 8)));
                REQUIRE(is_solvable(board, goal));
                REQUIRE(is_solvable(facing(goal, board)));
                REQUIRE_FALSE(is_solvable(Board(swapped), goal));
            }
            CHECK(std::ssize(gaps) == size * size);
        }
    }
}

TEST_CASE("no heuristic overestimates, and only the goal is estimated at 0", "[sliding]") {
    std::vector<std::pair<Board, int>> all;
    for (const auto& [digits, moves] : judge().moves) all.emplace_back(board_of(digits), moves);
    for_each_heuristic(3, [&](const auto& heuristic) {
        int wrong = 0;
        for (const auto& [board, moves] : all) {
            const int estimate = heuristic.moves(heuristic.of(board));
            wrong += estimate > moves || (estimate == 0 && moves > 0) ? 1 : 0;
        }
        CHECK(wrong == 0);
    });
}

TEST_CASE("each heuristic measures what its name says", "[sliding]") {
    // 3 and 1 are two columns from home and pass 2; 8 and 4 are a diagonal step away.
    const Board board = board_of("321856740");
    std::vector<int> estimates;
    for_each_heuristic(
        3, [&](const auto& heuristic) { estimates.push_back(heuristic.moves(heuristic.of(board))); });
    estimates.pop_back();
    CHECK(estimates == std::vector{4, 7, 8, 12});
}

TEST_CASE("every method solves, and A* and IDA* give the true distance", "[sliding]") {
    Random random(Seed{2});
    for (const Method method : all_methods()) {
        int solved = 0;
        for (int round = 0; round < 6; ++round) {
            const Board board = board_of(random.pick(judge().boards));
            const Result result =
                search(board, method, {.bytes = method.search == Search::greedy ? 1U << 19 : 1U << 28});
            CAPTURE(to_text(board), method.search, method.heuristic, method.repeats);
            if (result.ending != Ending::solved) continue;
            ++solved;
            REQUIRE(solves(board, result.moves));
            if (method.search != Search::greedy) REQUIRE(std::ssize(result.moves) == judge().of(board));
        }
        // Greedy search can go round in circles, unless it remembers where it has been.
        if (method.search != Search::greedy || method.repeats == Repeats::all_seen) CHECK(solved == 6);
    }
}

TEST_CASE("a wider check for repeats expands fewer nodes", "[sliding]") {
    const Board board = board_of(judge().boards[80'000]);
    for (const Search kind : {Search::a_star, Search::ida_star}) {
        const auto expanded = [&](Repeats repeats) {
            return search(board, {kind, Heuristic::misplaced, repeats}).expanded;
        };
        CHECK(expanded(Repeats::ancestors) < expanded(Repeats::grandparent));
        CHECK(expanded(Repeats::all_seen) < expanded(Repeats::ancestors));
    }
}

TEST_CASE("a search stops at its limits", "[sliding]") {
    const Board board = *parse_board("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
    for (const Search kind : {Search::greedy, Search::a_star, Search::ida_star}) {
        const Method method{kind, Heuristic::misplaced, Repeats::all_seen};
        const Result stopped = search(board, method, {[](std::uint64_t nodes) { return nodes > 0; }});
        CHECK(stopped.ending == Ending::stopped);
        CHECK(stopped.moves.empty());
        CHECK(search(board, method, {.bytes = 20'000}).ending == Ending::out_of_memory);
    }
}

TEST_CASE("4x4 boards have one key, with tables or without", "[sliding]") {
    Random random(Seed{3});
    for (int round = 0; round < 30; ++round) {
        const Board board = scrambled(Board::solved(4), 32, random);
        const Moves key = search(board, {.heuristic = Heuristic::manhattan}).moves;
        REQUIRE(solves(board, key));
        REQUIRE(search(board, {.heuristic = Heuristic::linear_conflict}).moves == key);
        REQUIRE(search(board, {.heuristic = Heuristic::pattern_tables}).moves == key);
    }
    for_each_heuristic(4, [&](const auto& heuristic) {
        Board board = Board::solved(4);
        auto estimate = heuristic.of(board);
        for (int step = 0; step < 500; ++step) {
            const Board next = scrambled(board, 1, random);
            estimate = heuristic.after(estimate, board, next.gap());
            board = next;
            REQUIRE(heuristic.moves(estimate) == heuristic.moves(heuristic.of(board)));
        }
    });
}

TEST_CASE("generated boards need exactly the moves asked for", "[sliding]") {
    Random random(Seed{4});
    for (const Grade grade : all_grades) {
        const Range<int> band = moves_of(grade, 3);
        const Generator generator(3, band);
        const auto in_band = [&](const auto& entry) { return band.contains(entry.second); };
        CHECK(generator.supply() == std::ranges::count_if(judge().moves, in_band));
        for (int round = 0; round < 50; ++round) {
            const SolvedBoard made = generator.attempt(random).value_or(SolvedBoard());
            REQUIRE(solves(made.board, made.key));
            REQUIRE(std::ssize(made.key) == judge().of(made.board));
            REQUIRE(grade_of(judge().of(made.board), 3) == grade);
        }
    }
    for (const int moves : {1, 14, 15, 30, 44}) {
        const SolvedBoard made = Generator(4, {moves, moves}).attempt(random).value_or(SolvedBoard());
        REQUIRE(std::ssize(made.key) == moves);
        CHECK(made.key == solve(made.board));
    }
}

TEST_CASE("the checker refuses a wrong key", "[sliding]") {
    const auto reason = [](const Moves& moves) {
        return check_key(3, {1, 2, 3, 0, 5, 6, 4, 7, 8}, moves).value_or(Refusal{"none"}).reason;
    };
    CHECK(reason({4, 7, 8}) == "none");
    CHECK(reason({4, 7}) == "the answer leaves tile 8 out of place");
    CHECK(reason({3}) == "move 1 of the answer slides tile 3, which is not beside the gap");
    CHECK(reason({4, 0}).starts_with("move 2"));
    CHECK(reason({4, 7, 9}).starts_with("move 3"));
}

}  // namespace
}  // namespace gridpress::sliding
