#include "engine/sliding/solver.hpp"

#include "engine/sliding/search.hpp"

namespace gridpress::sliding {

Moves solve(const Board& board, const ForEach& for_each) {
    // The tables of a 3x3 take less time to build than a thread takes to start.
    if (board.size() > 3 && !PatternTables::are_built(board.size())) {
        constexpr std::uint64_t patience = 300'000;  // Nodes; a small part of what the tables cost.
        Result quick = search(board, {.heuristic = Heuristic::linear_conflict},
                              {[](std::uint64_t expanded) { return expanded > patience; }});
        if (quick.ending == Ending::solved) return std::move(quick.moves);
        PatternTables::for_size(board.size(), for_each);
    }
    return search(board, {.heuristic = Heuristic::pattern_tables}).moves;
}

}  // namespace gridpress::sliding
