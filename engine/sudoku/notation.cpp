#include "engine/sudoku/notation.hpp"

#include <fmt/core.h>

namespace gridpress::sudoku {
namespace {

constexpr char no_cell = '-';
constexpr std::uint8_t not_a_digit = 0xff;

constexpr auto digit_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(not_a_digit);
    for (const char blank : std::string_view(".0_*xX")) values[blank] = 0;
    for (std::uint8_t value = 1; value <= max_digits; ++value) {
        values[symbol_of(Digit(value))] = value;
        values[symbol_of(Digit(value)) | 0x20] = value;
    }
    return values;
}();

Refusal refuse_symbol(const Geometry& geometry, Cell cell, char symbol) {
    const bool printable = symbol > ' ' && symbol < 0x7f;
    return {fmt::format("{} holds {}, which is not a digit of this puzzle", name_of(geometry, cell),
                        printable ? fmt::format("`{}`", symbol) : "a character"),
            fmt::format("use 1 to {}, and `.` for a blank", symbol_of(Digit(geometry.size())))};
}

int place_in_text(const Geometry& geometry, Cell cell) {
    const Position position = geometry.position(cell);
    return position.row * geometry.side() + position.column;
}

}  // namespace

Outcome<Grid> parse_grid(const Geometry& geometry, std::string_view text) {
    const int side = geometry.side();
    if (std::ssize(text) != side * side) {
        return Refusal{fmt::format("the grid has {} cells, not {}", text.size(), side * side),
                       "write every cell, with `.` for a blank"};
    }
    Grid grid(geometry.cell_count());
    const bool has_gaps = geometry.cell_count() < side * side;
    for (const Cell cell : geometry.cells()) {
        const char symbol = text[has_gaps ? place_in_text(geometry, cell) : cell.index];
        const int value = digit_values[static_cast<unsigned char>(symbol)];
        if (value > geometry.size()) return refuse_symbol(geometry, cell, symbol);
        grid[cell] = Digit(value);
    }
    for (int place = 0; has_gaps && place < side * side; ++place) {
        const Position position{place / side, place % side};
        if (text[place] != no_cell && !geometry.cell_at(position)) {
            return Refusal{fmt::format("there is no cell at {}", name_of(position)), "write `-` there"};
        }
    }
    return grid;
}

std::string to_text(const Geometry& geometry, const Grid& grid) {
    std::string text(static_cast<std::size_t>(geometry.side()) * geometry.side(), no_cell);
    if (geometry.cell_count() == std::ssize(text)) {
        std::ranges::transform(grid.digits(), text.begin(), symbol_of);
    } else {
        for (const Cell cell : geometry.cells()) text[place_in_text(geometry, cell)] = symbol_of(grid[cell]);
    }
    return text;
}

std::string name_of(Position position) {
    return fmt::format("r{}c{}", position.row + 1, position.column + 1);
}

std::string name_of(const Geometry& geometry, Cell cell) {
    return name_of(geometry.position(cell));
}

std::string names_of(const Geometry& geometry, std::span<const Cell> cells) {
    const std::size_t shown = cells.size() > 8 ? 6 : cells.size();
    std::string names;
    for (std::size_t index = 0; index < shown; ++index) {
        if (index > 0) names += index + 1 == cells.size() ? " and " : ", ";
        names += name_of(geometry, cells[index]);
    }
    return shown == cells.size() ? names : fmt::format("{} and {} more", names, cells.size() - shown);
}

std::string name_of(const House& house) {
    if (house.kind == HouseKind::diagonal)
        return house.number == 1 ? "the falling diagonal" : "the rising diagonal";
    constexpr std::array nouns{"box", "region", "window", "row", "column"};
    return fmt::format("{} {}", nouns.at(static_cast<std::size_t>(house.kind)), house.number);
}

}  // namespace gridpress::sudoku
