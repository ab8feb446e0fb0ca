#include "engine/sudoku/canonical.hpp"

#include "engine/sudoku/canonical/classic.hpp"
#include "engine/sudoku/canonical/general.hpp"

namespace gridpress::sudoku {

// Both ways give a shuffle of the puzzle, and all its shuffles go the same way, so the two cannot collide.
std::string canonical_form(const Geometry& geometry, const Grid& clues) {
    if (geometry.is_classic()) {
        if (auto text = least_classic_text(clues)) return *std::move(text);
    }
    return general_canonical_form(geometry, clues);
}

}  // namespace gridpress::sudoku
