// Builds the least text a row at a time, keeping every start that gives the least rows so far.
//
// Columns that have shown only blanks are interchangeable, so their order is left open until a clue settles
// it. Blanks sort first, so open columns lead their stack, and wholly open stacks lead the grid:
//
//     . . . | . . . | . 1 2     open columns: 3, 3, 1
//     . . . | . . 1 | 3 . .     open columns: 3, 2, 0
#include "engine/sudoku/canonical/classic.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "engine/sudoku/notation.hpp"

namespace gridpress::sudoku {
namespace {

using Line = std::array<std::uint8_t, 9>;
/// A row's labels, four bits each, the first highest: these compare as their texts do.
using RowKey = std::uint64_t;

constexpr std::uint8_t unlabelled = 15;  // A digit's first appearance takes a label above all earlier ones.
constexpr int stack_bits = 12;
constexpr unsigned all_rows = 0777;

/// The first rows of one shuffle.
struct Start {
    Line columns{0, 1, 2, 3, 4, 5, 6, 7, 8};
    std::array<std::uint8_t, 10> labels{};
    std::uint8_t first_line = 0;  ///< 0, or 9 if transposed.
    std::uint16_t rows_used = 0;

    /// The rest of a band that is begun, or else any row left.
    unsigned next_rows() const {
        for (const unsigned band : {0007U, 0070U, 0700U}) {
            if ((rows_used & band) != 0 && (~rows_used & band) != 0) return ~rows_used & band;
        }
        return ~rows_used & all_rows;
    }
};

struct Extension {
    int start = 0;
    int row = 0;
};

/// Sorts the first `count` of three.
void sort_leading(std::array<unsigned, 3>& values, int count) {
    const auto order = [](unsigned& low, unsigned& high) {
        const unsigned least = std::min(low, high);
        high = std::max(low, high);
        low = least;
    };
    if (count < 2) return;
    order(values[0], values[1]);
    if (count < 3) return;
    order(values[1], values[2]);
    order(values[0], values[1]);
}

class Minimiser {
public:
    /// The nine rows, then the nine columns.
    explicit Minimiser(const std::array<Line, 18>& lines) : lines_(lines) {
        constexpr std::size_t usually_enough = 32;
        starts_.reserve(usually_enough);
        longer_.reserve(usually_enough);
        best_.reserve(usually_enough);
        Start start;
        std::fill(start.labels.begin() + 1, start.labels.end(), unlabelled);
        starts_.push_back(start);
        start.first_line = 9;
        starts_.push_back(start);
    }

    std::string least_text() {
        std::string text(81, '.');
        for (int row = 0; row < 9; ++row) {
            find_least_row();
            longer_.clear();
            for (const auto [index, source] : best_) {
                Start start = starts_[index];
                start.rows_used |= static_cast<std::uint16_t>(1U << source);
                settle_stack(start, lines_[start.first_line + source], 0);
            }
            starts_.swap(longer_);
            write_row(&text[row * 9]);
        }
        return text;
    }

private:
    unsigned least_label(int column) const { return (least_ >> (4 * (8 - column))) & 0xF; }
    unsigned least_stack(int stack) const { return (least_ >> (stack_bits * (2 - stack))) & 0xFFF; }

    unsigned stack_key(const Start& start, const Line& line, int stack) const {
        const auto label = [&](int column) { return start.labels[line[start.columns[3 * stack + column]]]; };
        std::array<unsigned, 3> labels{label(0), label(1), label(2)};
        sort_leading(labels, open_columns_[stack]);
        return labels[0] << 8 | labels[1] << 4 | labels[2];
    }

    RowKey row_key(const Start& start, const Line& line) const {
        std::array stacks{stack_key(start, line, 0), stack_key(start, line, 1), stack_key(start, line, 2)};
        sort_leading(stacks, open_stacks_);
        return RowKey{stacks[0]} << (2 * stack_bits) | stacks[1] << stack_bits | stacks[2];
    }

    void find_least_row() {
        least_ = ~RowKey{};
        for (int index = 0; index < std::ssize(starts_); ++index) {
            const Start& start = starts_[index];
            for (unsigned rows = start.next_rows(); rows != 0; rows &= rows - 1) {
                const int row = std::countr_zero(rows);
                const RowKey key = row_key(start, lines_[start.first_line + row]);
                if (key > least_) continue;
                if (key < least_) best_.clear();
                least_ = key;
                best_.push_back({index, row});
            }
        }
    }

    /// Keeps each order of the open stacks and columns in which `line` reads as the least row.
    void settle_stack(Start start, const Line& line, int stack) {
        while (stack < 3 && open_columns_[stack] < 2) ++stack;
        if (stack == 3) return keep(start, line);
        for (int other = stack; other < std::max(open_stacks_, stack + 1); ++other) {
            for (int column = 0; column < 3; ++column) {
                std::swap(start.columns[3 * stack + column], start.columns[3 * other + column]);
            }
            if (stack_key(start, line, stack) != least_stack(stack)) continue;
            settle_column(start, line, 3 * stack);
            if (least_stack(stack) == 0) return;
        }
    }

    void settle_column(Start start, const Line& line, int column) {
        const int stack = column / 3;
        const int end = 3 * stack + open_columns_[stack];
        if (column + 1 == end) return settle_stack(start, line, stack + 1);
        for (int other = column; other < end; ++other) {
            std::swap(start.columns[column], start.columns[other]);
            if (start.labels[line[start.columns[column]]] != least_label(column)) continue;
            settle_column(start, line, column + 1);
            if (least_label(column) == 0) return;
        }
    }

    void keep(const Start& settled, const Line& line) {
        Start& start = longer_.emplace_back(settled);
        if (labels_used_ == 9) return;
        std::uint8_t used = labels_used_;
        for (const int column : settled.columns) {
            std::uint8_t& label = start.labels[line[column]];
            if (label == unlabelled) label = ++used;
        }
    }

    void write_row(char* text) {
        for (int column = 8; column >= 0; --column) {
            int& open = open_columns_[column / 3];
            if (least_label(column) != 0) open = std::min(open, column % 3);
        }
        open_stacks_ = static_cast<int>(std::ranges::count(open_columns_, 3));
        for (int column = 0; column < 9; ++column) {
            const int label = static_cast<int>(least_label(column));
            text[column] = symbol_of(Digit(label == unlabelled ? ++labels_used_ : label));
        }
    }

    const std::array<Line, 18>& lines_;
    std::vector<Start> starts_;
    std::vector<Start> longer_;
    std::vector<Extension> best_;
    RowKey least_ = 0;
    // These follow from the text so far, so all starts share them.
    std::array<int, 3> open_columns_{3, 3, 3};
    int open_stacks_ = 3;
    std::uint8_t labels_used_ = 0;
};

bool repeats_a_digit(const Line& line) {
    unsigned seen = 0;
    unsigned repeated = 0;
    for (const int digit : line) {
        repeated |= seen & (1U << digit);
        seen |= 1U << digit;
    }
    return repeated > 1;  // Blanks may repeat.
}

}  // namespace

std::optional<std::string> least_classic_text(const Grid& clues) {
    std::array<Line, 18> lines{};
    for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
            lines[row][column] = lines[9 + column][row] = clues[Cell(9 * row + column)].value;
        }
    }
    if (std::ranges::any_of(lines, repeats_a_digit)) return std::nullopt;
    return Minimiser(lines).least_text();
}

}  // namespace gridpress::sudoku
