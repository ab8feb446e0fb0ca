// Tells lines apart by what no shuffle can change.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/sudoku/arrangements.hpp"

namespace gridpress::sudoku {

enum Direction : std::uint8_t { rows, columns };

struct PlacedClue {
    Position position;
    Digit digit;
};

/// A colour for each row, column and digit. A shuffle moves the colours with their lines, so a choice made
/// by colour is the same choice in every disguise. Unlike lines may share a colour, which costs only time.
class Colouring {
public:
    using Colour = std::uint64_t;

    Colour of(Direction direction, int line) const { return lines_[direction][line]; }
    /// Marks a line as the one that comes at `place`.
    void single_out(Direction direction, int line, int place);
    /// Mixes into each colour those of its clues and related lines, until that tells no more apart.
    void refine(std::span<const PlacedClue> clues, const Arrangements& allowed, int side);

private:
    using Colours = std::array<Colour, max_side>;

    int variety(int side) const;

    std::array<Colours, 2> lines_{};
    Colours digits_{};
};

}  // namespace gridpress::sudoku
