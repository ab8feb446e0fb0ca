// How long a puzzle takes a person, which the hardest step alone does not tell.
#pragma once

#include <string_view>
#include <vector>

#include "engine/sudoku/geometry.hpp"
#include "engine/sudoku/grid.hpp"
#include "engine/sudoku/rate/rater.hpp"

namespace gridpress::sudoku {

/// The same for every shuffle of a puzzle. The puzzle must have exactly one solution.
Effort effort(const Geometry& geometry, const Grid& clues);

struct Difficulty {
    Rated rated;
    Effort effort;
};

/// What rate() and effort() give, in little more than the time of one.
Difficulty difficulty_of(const Geometry& geometry, const Grid& clues);

/// One of the measurements that effort is a weighted sum of.
struct EffortFeature {
    std::string_view key;  ///< Lower case with underscores, fit for a JSON field.
    int value = 0;
};

/// The same keys in the same order for every puzzle.
std::vector<EffortFeature> effort_features(const Geometry& geometry, const Grid& clues);

}  // namespace gridpress::sudoku
