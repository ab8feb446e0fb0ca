#include "engine/sliding/heuristics.hpp"

#include <atomic>
#include <cmath>
#include <mutex>
#include <optional>
#include <string_view>

namespace gridpress::sliding {
namespace {

int distance(TileDistances::Measure measure, int down, int across) {
    constexpr int one_move = TileDistances::one_move;
    switch (measure) {
        case TileDistances::Measure::misplaced: return down + across > 0 ? one_move : 0;
        case TileDistances::Measure::straight_line:
            // A square root is rounded alike on every machine.
            return static_cast<int>(one_move * std::sqrt(down * down + across * across));
        case TileDistances::Measure::manhattan: break;
    }
    return one_move * (down + across);
}

enum class Along : std::uint8_t { row, column };

/// The extra moves of one line. Of the tiles that belong in it, only a rising run can stay.
int detours(const Board& board, Along along, int line) {
    const int size = board.size();
    std::array<Tile, sizes.back()> run_ends{};  // The least tile that ends a run of each length.
    int longest = 0;
    int belonging = 0;
    for (int step = 0; step < size; ++step) {
        const Tile tile = board[along == Along::row ? line * size + step : step * size + line];
        if (tile == 0 || (along == Along::row ? (tile - 1) / size : (tile - 1) % size) != line) continue;
        ++belonging;
        int length = 0;
        while (length < longest && run_ends[length] < tile) ++length;
        run_ends[length] = tile;
        longest = std::max(longest, length + 1);
    }
    return 2 * (belonging - longest) * TileDistances::one_move;
}

/// The pattern of each tile, drawn where the tile belongs.
std::string_view patterns_for(int size) {
    if (size == 3) {
        return "001"
               "001"
               "22";
    }
    return "0222"
           "0011"
           "0011"
           "011";
}

struct KeptTables {
    std::once_flag once;
    std::atomic<bool> built = false;
    std::optional<PatternTables> tables;
};

KeptTables& kept_for(int size) {
    static std::array<KeptTables, sizes.size()> kept;
    return kept.at(size - sizes.front());
}

}  // namespace

TileDistances::TileDistances(int size, Measure measure) {
    for (int home = 0; home < size * size - 1; ++home) {
        for (int cell = 0; cell < size * size; ++cell) {
            distances_[home + 1][cell] =
                distance(measure, std::abs(home / size - cell / size), std::abs(home % size - cell % size));
        }
    }
}

TileDistances::Estimate TileDistances::of(const Board& board) const {
    Estimate estimate = 0;
    for (int cell = 0; cell < board.cell_count(); ++cell) estimate += distances_[board[cell]][cell];
    return estimate;
}

LinearConflict::Estimate LinearConflict::of(const Board& board) const {
    Estimate estimate = manhattan_.of(board);
    for (int line = 0; line < board.size(); ++line) {
        estimate += detours(board, Along::row, line) + detours(board, Along::column, line);
    }
    return estimate;
}

// Only the tile's home line can change, and only if the tile enters or leaves it.
LinearConflict::Estimate LinearConflict::after(Estimate estimate, const Board& board, int cell) const {
    const Along crossed = std::abs(cell - board.gap()) == 1 ? Along::column : Along::row;
    const auto line_of = [&](int each) {
        return crossed == Along::row ? each / board.size() : each % board.size();
    };
    const int home = line_of(board[cell] - 1);
    if (home == line_of(cell) || home == line_of(board.gap())) {
        estimate += detours(board.slid(cell), crossed, home) - detours(board, crossed, home);
    }
    return manhattan_.after(estimate, board, cell);
}

const PatternTables& PatternTables::for_size(int size, const ForEach& for_each) {
    KeptTables& kept = kept_for(size);
    std::call_once(kept.once, [&] {
        kept.tables = PatternTables(size, for_each);
        kept.built = true;
    });
    return *kept.tables;  // NOLINT(bugprone-unchecked-optional-access): set just above
}

bool PatternTables::are_built(int size) {
    return kept_for(size).built;
}

PatternTables::PatternTables(int size, const ForEach& for_each) {
    std::array<std::vector<Tile>, pattern_count> patterns;
    for (int cell = 0; cell < size * size; ++cell) mirrored_cell_[cell] = cell % size * size + cell / size;
    for (Tile tile = 1; tile < size * size; ++tile) {
        mirrored_tile_[tile] = mirrored_cell_[tile - 1] + 1;
        pattern_of_[tile] = patterns_for(size)[tile - 1] - '0';
        patterns.at(pattern_of_[tile]).push_back(tile);
    }
    const auto build = [&](int pattern) { tables_[pattern] = PatternTable(size, patterns[pattern]); };
    if (for_each) {
        for_each(pattern_count, build);
    } else {
        for (int pattern = 0; pattern < pattern_count; ++pattern) build(pattern);
    }
}

PatternTables::Estimate PatternTables::of(const Board& board) const {
    std::array<Tile, max_cells> mirrored{};
    for (int cell = 0; cell < board.cell_count(); ++cell)
        mirrored[mirrored_cell_[cell]] = mirrored_tile_[board[cell]];
    return {view_of(board), view_of(Board(std::span(mirrored).first(board.cell_count())))};
}

PatternTables::View PatternTables::view_of(const Board& board) const {
    View view;
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
        view.placements[pattern] = tables_[pattern].placement_of(board);
        view.moves[pattern] =
            static_cast<std::uint8_t>(tables_[pattern].moves(view.placements[pattern], board.gap()));
        view.total += view.moves[pattern];
    }
    return view;
}

}  // namespace gridpress::sliding
