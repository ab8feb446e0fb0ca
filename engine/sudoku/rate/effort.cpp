#include "engine/sudoku/rate/effort.hpp"

#include "engine/sudoku/rate/rater.hpp"

namespace gridpress::sudoku {

std::vector<EffortFeature> effort_features(const Geometry& geometry, const Grid& clues) {
    return {{"blanks", clues.cell_count() - clues.clue_count()}, {"hardest_step", rate(geometry, clues, {62}).rating.tenths}};
}

Effort effort(const Geometry& geometry, const Grid& clues) {
    const std::vector<EffortFeature> features = effort_features(geometry, clues);
    return {features[0].value * (40 + 2 * features[1].value) / 11};
}

}  // namespace gridpress::sudoku
