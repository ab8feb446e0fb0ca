#include "engine/sudoku/rate/rater.hpp"

#include <algorithm>

#include "engine/sudoku/rate/ladder.hpp"
#include "engine/sudoku/rate/opening.hpp"

namespace gridpress::sudoku {
namespace {

using namespace rater;

void record(const Findings& round, const Board& board, Rated& rated) {
    TechniqueSet techniques;
    for (const Findings::Change& change : round.changes()) techniques.insert(change.technique);
    rated.used = rated.used | techniques;
    if (const Rating rating = round.changes().front().rating; rating > rated.rating) {
        rated.rating = rating;
        rated.hardest = *techniques.begin();
        rated.cells_left_at_hardest = board.blank_count();
    }
}

}  // namespace

Rated rate(const Geometry& geometry, const Grid& clues, Rating ceiling, Uniqueness uniqueness,
           Grid* reached) {
    thread_local Board board;
    thread_local Ladder ladder;
    std::shared_ptr<const Atlas> atlas = Atlas::of(geometry);
    Grid grid = clues;
    Rated rated;
    const bool quick = has_quick_opening(geometry);
    if (quick) rated = play_opening(*atlas, grid, ceiling);
    if (!quick || (rated.cells_left > 0 && ceiling > Rating{15})) {
        board.start(std::move(atlas), grid);
        ladder.start(geometry, ceiling, uniqueness);
        while (board.blank_count() > 0) {
            const Findings& round = ladder.next_round(board, rated.rating);
            if (round.empty()) break;
            record(round, board, rated);
            apply(round, board);
        }
        rated.cells_left = board.blank_count();
        rated.lower_bound = board.broken();
        grid = board.digits();
    }
    if (reached != nullptr) *reached = grid;
    if (rated.cells_left > 0 || rated.lower_bound) {
        rated.lower_bound = true;
        rated.rating = std::max(rated.rating, least_rating_beyond(ceiling));
        rated.hardest = Technique::trial;
    } else if (!rated.used.empty()) {
        rated.used.insert(Technique::last_cell);  // The opening does not tell it from a hidden single.
    }
    return rated;
}

}  // namespace gridpress::sudoku
