#include "engine/sudoku/rate/path.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "engine/sudoku/rate/ladder.hpp"
#include "engine/sudoku/solve/solver.hpp"

namespace gridpress::sudoku {
namespace {

using namespace rater;
using enum Technique;

PencilMarks marks_of(const Board& board) {
    PencilMarks marks{board.digits()};
    for (const Cell cell : board.geometry().cells()) marks.candidates.push_back(board.candidates(cell));
    return marks;
}

void take(const Step& step, Board& board) {
    constexpr auto direct = TechniqueSet::of({direct_pointing, direct_claiming, direct_hidden_pair, direct_hidden_triple});
    if (!direct.contains(step.technique)) {
        for (const auto [cell, digit] : step.eliminations) board.eliminate(cell, DigitSet::of(digit));
    }
    for (const Candidate placement : step.placements) board.place(placement);
}

/// How many cells a step fills, with the singles that follow from it.
int cells_opened(const Step& step, Board board) {
    const int before = board.blank_count();
    take(step, board);
    Ladder singles;
    singles.start(board.geometry(), facts_of(naked_single).ratings.most, Uniqueness::unknown);
    for (Moment last = 0; last != board.now();) {
        last = board.now();
        apply(singles.next_round(board, {}), board);
    }
    return before - board.blank_count();
}

/// Writes down the steps of one walk through a puzzle.
class Walk {
public:
    /// From `first_whole_round` on, counting only rounds above singles, it takes all of a round as rate() does.
    /// Before that it takes one step and looks again, as a person does.
    Walk(const Geometry& geometry, const Grid& clues, int first_whole_round) {
        board_.start(Atlas::of(geometry), clues);
        Ladder ladder;
        ladder.start(geometry, any_rating.most, Uniqueness::assumed);
        while (board_.blank_count() > 0) {
            const bool whole = hard_rounds_ >= first_whole_round;
            const std::vector<Step>& steps = ladder.next_round(board_, whole ? rating_ : Rating{}, true).steps();
            if (steps.empty()) {
                add(trial_step(clues));
            } else if (steps.front().rating <= facts_of(naked_single).ratings.most) {
                add(nearest(steps));
            } else {
                ++hard_rounds_;
                whole ? add_all(steps) : add(most_useful(steps));
            }
        }
    }

    /// Whether it shows the rating, and the techniques short of chains, that the puzzle is labelled with.
    bool bears_out(const Rated& rated) const {
        if (rated.lower_bound) return used_.contains(trial);
        for (const Technique technique : rated.used - used_) {
            if (technique == rated.hardest || (technique > naked_single && technique < x_cycle)) return false;
        }
        return rating_ == rated.rating && !used_.contains(trial);
    }

    int hard_rounds() const { return hard_rounds_; }
    std::vector<PathStep> path() && { return std::move(path_); }

private:
    void add(Step step) {
        rating_ = std::max(rating_, step.rating);
        used_.insert(step.technique);
        path_.push_back({marks_of(board_), std::move(step)});
        take(path_.back().step, board_);
    }

    void add_all(const std::vector<Step>& steps) {
        const auto gone = [&](Candidate candidate) { return !board_.candidates(candidate.cell).contains(candidate.digit); };
        for (Step step : steps) {
            const bool places = !step.placements.empty();
            std::erase_if(step.placements, gone);
            std::erase_if(step.eliminations, gone);
            if (!(places ? step.placements : step.eliminations).empty()) add(std::move(step));
        }
    }

    /// People stay with a digit while it yields, then go on to the next.
    const Step& nearest(const std::vector<Step>& steps) const {
        const auto digit_of = [](const Step& step) { return step.placements.empty() ? 1 : step.placements.front().digit.value; };
        const int last = path_.empty() ? 1 : digit_of(path_.back().step);
        return *std::ranges::min_element(steps, {}, [&](const Step& step) { return (digit_of(step) - last + max_digits) % max_digits; });
    }

    const Step& most_useful(const std::vector<Step>& steps) const {
        const Step* best = nullptr;
        std::tuple<int, int, std::size_t> best_worth;
        for (const Step& step : steps) {
            int links = 0;
            for (const Chain& chain : step.chains) links += static_cast<int>(chain.links.size());
            const std::tuple worth{cells_opened(step, board_), -links, step.eliminations.size()};
            if (best != nullptr && worth <= best_worth) continue;
            best = &step;
            best_worth = worth;
        }
        return *best;
    }

    /// Rules out the wrong candidate that opens the most, among the cells that have the fewest.
    Step trial_step(const Grid& clues) {
        if (!solution_) solution_ = count_solutions(board_.geometry(), clues).only;
        if (!solution_) throw std::invalid_argument("a solving path needs a puzzle with exactly one solution");
        std::vector<Step> trials;
        for (int fewest = 2; trials.empty(); ++fewest) {
            for (const Cell cell : board_.cells_with(fewest, fewest)) {
                const Digit wrong = (board_.candidates(cell) - DigitSet::of((*solution_)[cell])).first();
                trials.push_back({.technique = trial,
                                  .rating = std::max(rating_, facts_of(trial).ratings.least),
                                  .eliminations = {{cell, wrong}},
                                  .digits = DigitSet::of(wrong),
                                  .cells = {cell}});
            }
        }
        return most_useful(trials);
    }

    Board board_;
    std::vector<PathStep> path_;
    Rating rating_;
    TechniqueSet used_;
    int hard_rounds_ = 0;
    std::optional<Grid> solution_;
};

}  // namespace

PencilMarks pencil_marks(const Geometry& geometry, const Grid& clues) {
    Board board;
    board.start(Atlas::of(geometry), clues);
    return marks_of(board);
}

std::vector<PathStep> solving_path(const Geometry& geometry, const Grid& clues) {
    // One step can spoil the pattern of another, so a walk by single steps may miss the rating. A walk by whole
    // rounds cannot, but it takes steps that lead nowhere.
    const Rated rated = rate(geometry, clues);
    Walk by_steps(geometry, clues, max_cells * max_digits);
    return by_steps.bears_out(rated) ? std::move(by_steps).path() : Walk(geometry, clues, 0).path();
}

}  // namespace gridpress::sudoku
