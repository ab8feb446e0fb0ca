// A recipe in the form that the inner loops need.
#pragma once

#include "engine/sudoku/generate/allowance.hpp"
#include "engine/sudoku/generate/recipe.hpp"

namespace gridpress::sudoku {

/// How the difficulty of a puzzle compares with the one asked for.
struct Assessment {
    Rated rated;
    std::optional<Miss> miss;
    int distance = 0;  ///< 0 on target; otherwise smaller is nearer.
};

class Goal {
public:
    /// The recipe must have no obstacle.
    explicit Goal(const Recipe& recipe);

    const Recipe& recipe() const { return recipe_; }  ///< With its defaults.
    Range<int> clues() const { return clues_; }
    Range<Rating> ratings() const { return ratings_; }
    std::span<const Orbit> orbits() const { return orbits_; }

    /// Whether singles in boxes are enough, so that digging can stop wherever it likes.
    bool allows_easy() const { return ratings_.least <= band_of(Grade::easy).most && !recipe_.effort; }

    /// Judges the rating, the techniques and the effort of a puzzle with one solution, but not its clues.
    Assessment assess(const Geometry& geometry, const Grid& clues, Allowance& allowance) const;

private:
    Recipe recipe_;
    Recipe level_;  ///< Only the demands that assess() judges.
    Range<int> clues_;
    Range<Rating> ratings_;
    std::vector<Orbit> orbits_;
};

/// A puzzle that meets the goal.
struct Found {
    Sudoku puzzle;
    Rated rated;
};

}  // namespace gridpress::sudoku
