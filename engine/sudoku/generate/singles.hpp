// Singles for one who knows the answer: each cell is asked only whether its own digit is forced yet.
#pragma once

#include <memory>
#include <span>

#include "engine/sudoku/geometry.hpp"
#include "engine/sudoku/grid.hpp"

namespace gridpress::sudoku {

/// Each level includes the ones before it.
enum class SinglesLevel : std::uint8_t {
    last_cells,
    compact,  ///< Hidden singles in boxes and the like; in lines where there is nothing else.
    hidden,
    naked,
};

/// Immutable once made, so threads may share one.
class Singles {
public:
    /// Cages are ignored, so the result holds whatever cages are added.
    static std::shared_ptr<const Singles> make(const Geometry& geometry, SinglesLevel level);

    virtual ~Singles() = default;

    /// Whether singles lead from `clues` to all of the blank cells `wanted`. `solution` is one of the clues'.
    virtual bool recover(const Grid& clues, const Grid& solution, std::span<const Cell> wanted) const = 0;

    /// Whether singles lead from `clues` to every cell.
    virtual bool finish(const Grid& clues, const Grid& solution) const = 0;
};

}  // namespace gridpress::sudoku
