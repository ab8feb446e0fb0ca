#include "engine/sudoku/transform.hpp"

#include "engine/sudoku/shapes.hpp"

namespace gridpress::sudoku {
namespace {

Cell moved(const Geometry& geometry, Cell cell, const Transform& transform) {
    const Position from = geometry.position(cell);
    Position to{transform.rows[from.row], transform.columns[from.column]};
    if (transform.transposed) std::swap(to.row, to.column);
    return geometry.cell_at(to).value_or(cell);
}

}  // namespace

Grid transformed(const Geometry& geometry, const Grid& grid, const Transform& transform) {
    Grid result(geometry.cell_count());
    for (const Cell cell : geometry.cells()) {
        result[moved(geometry, cell, transform)] = transform.labels[grid[cell].value];
    }
    return result;
}

Geometry transformed(const Geometry& geometry, const Transform& transform) {
    std::vector<int> region_of;
    for (const House& house : geometry.houses()) {
        if (house.kind != HouseKind::region) continue;
        region_of.resize(geometry.cell_count());
        for (const Cell cell : house.cells)
            region_of[moved(geometry, cell, transform).index] = house.number - 1;
    }
    Geometry uncaged = region_of.empty() ? geometry : with_regions(geometry.size(), std::move(region_of));
    if (geometry.cages().empty()) return uncaged;

    std::vector<Cage> cages(geometry.cages().begin(), geometry.cages().end());
    for (Cage& cage : cages) {
        for (Cell& cell : cage.cells) cell = moved(geometry, cell, transform);
    }
    return with_ordered_cages(uncaged, std::move(cages));
}

}  // namespace gridpress::sudoku
