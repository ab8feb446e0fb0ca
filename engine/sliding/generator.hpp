// Boards whose shortest solution has a chosen length, and the grades that lengths stand for.
#pragma once

#include <optional>
#include <vector>

#include "engine/grade.hpp"
#include "engine/range.hpp"
#include "engine/sliding/board.hpp"

namespace gridpress::sliding {

/// The bands follow one another, from 1 move to the most that any board of that size needs.
Range<int> moves_of(Grade grade, int size);
Grade grade_of(int moves, int size);

/// The lengths that can be generated. Longer 4x4 boards are too rare, and too slow to prove.
Range<int> moves_within_reach(int size);

struct SolvedBoard {
    Board board;
    Moves key;  ///< What solve() gives.
};

class Generator {
public:
    /// `moves` lies within reach and is not empty.
    Generator(int size, Range<int> moves);

    /// Each length is as likely as any other. Nothing, if a bounded search did not get that far.
    std::optional<SolvedBoard> attempt(Random& random) const;

    /// How many different boards there are, unless there are more than any book could use.
    std::optional<int> supply() const;
    /// Enough attempts to find the last unused board of the supply, all but surely.
    int attempt_budget() const;

private:
    std::optional<SolvedBoard> climb(int moves, Random& random) const;

    int size_;
    Range<int> moves_;
    std::vector<std::vector<Board>> boards_by_moves_;  ///< Every board, as far as they are few.
};

}  // namespace gridpress::sliding
