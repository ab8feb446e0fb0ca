// The ways to search for a solution, in every combination. The goal has the gap last; see facing().
#pragma once

#include <cstdint>
#include <functional>
#include <limits>

#include "engine/sliding/board.hpp"

namespace gridpress::sliding {

/// The last two find a shortest solution.
enum class Search : std::uint8_t { greedy, a_star, ida_star };
enum class Heuristic : std::uint8_t { misplaced, straight_line, manhattan, linear_conflict, pattern_tables };
/// What a new board is compared with. It is discarded only if it was already reached in no more moves.
enum class Repeats : std::uint8_t { grandparent, ancestors, all_seen };

struct Method {
    Search search = Search::ida_star;
    Heuristic heuristic = Heuristic::pattern_tables;
    Repeats repeats = Repeats::grandparent;

    bool operator==(const Method&) const = default;
};

struct Limits {
    /// Asked every few hundred nodes, with the number expanded so far.
    std::function<bool(std::uint64_t)> should_stop{};
    /// For the search's own nodes, queue and record of boards.
    std::size_t bytes = std::numeric_limits<std::size_t>::max();
};

enum class Ending : std::uint8_t { solved, stopped, out_of_memory };

struct Result {
    Ending ending = Ending::solved;
    Moves moves{};
    std::uint64_t expanded = 0;   ///< Boards whose moves were tried.
    std::uint64_t discarded = 0;  ///< Boards dropped as repeats.
};

/// The board must be solvable. IDA* tries moves in one fixed order, so it finds the same solution with
/// every heuristic.
Result search(const Board& board, Method method, const Limits& limits = {});

}  // namespace gridpress::sliding
