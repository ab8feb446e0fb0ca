#include "render/diagram/outline.hpp"

#include <array>
#include <cstdint>

namespace gridpress::render {
namespace {

// Headings are east, south, west and north, so that adding one turns right.
constexpr std::array<int, 4> step_x{1, 0, -1, 0};
constexpr std::array<int, 4> step_y{0, 1, 0, -1};

int right_of(int heading) {
    return (heading + 1) % 4;
}

int left_of(int heading) {
    return (heading + 3) % 4;
}

/// Walks along the inside of the cells' edges with the outside on its left hand.
class Tracer {
public:
    Tracer(std::span<const int> cells, int columns) : columns_(columns), marks_(cells.back() + 1) {
        for (const int cell : cells) marks_[cell] = member;
    }

    bool is_untraced_edge(int column, int row, int heading) const {
        const int outward = left_of(heading);
        return !holds(column + step_x[outward], row + step_y[outward]) &&
               (marks_[row * columns_ + column] & 1 << heading) == 0;
    }

    Loop trace(int column, int row, int heading) {
        Loop loop;
        while (is_untraced_edge(column, row, heading)) {
            marks_[row * columns_ + column] |= static_cast<std::uint8_t>(1 << heading);
            const int left = left_of(heading);
            const int diagonal_x = step_x[heading] + step_x[left];
            const int diagonal_y = step_y[heading] + step_y[left];
            Corner corner{column + (diagonal_x + 1) / 2, row + (diagonal_y + 1) / 2};
            int next = heading;
            if (!holds(column + step_x[heading], row + step_y[heading])) {
                next = right_of(heading);
            } else if (holds(column + diagonal_x, row + diagonal_y)) {
                next = left;
                column += diagonal_x;
                row += diagonal_y;
            } else {
                column += step_x[heading];
                row += step_y[heading];
                continue;
            }
            corner.inward_x = step_x[right_of(heading)] + step_x[right_of(next)];
            corner.inward_y = step_y[right_of(heading)] + step_y[right_of(next)];
            loop.push_back(corner);
            heading = next;
        }
        return loop;
    }

private:
    /// The lower bits of a mark are the headings in which the cell's edges have been walked.
    static constexpr std::uint8_t member = 1 << 4;

    bool holds(int column, int row) const {
        const int cell = row * columns_ + column;
        return column >= 0 && column < columns_ && row >= 0 && cell < std::ssize(marks_) && marks_[cell] != 0;
    }

    int columns_;
    std::vector<std::uint8_t> marks_;
};

}  // namespace

std::vector<Loop> trace_outlines(std::span<const int> cells, int columns) {
    if (cells.empty()) return {};
    // Every loop has a stretch that runs north, up some cell's left edge.
    constexpr int north = 3;
    Tracer tracer(cells, columns);
    std::vector<Loop> loops;
    for (const int cell : cells) {
        if (tracer.is_untraced_edge(cell % columns, cell / columns, north)) {
            loops.push_back(tracer.trace(cell % columns, cell / columns, north));
        }
    }
    return loops;
}

}  // namespace gridpress::render
