#include "engine/sudoku/generate/singles.hpp"

#include <algorithm>
#include <bitset>
#include <utility>
#include <vector>

#include "engine/sudoku/rate/technique.hpp"

namespace gridpress::sudoku {
namespace {

/// Where diagonals cross, or where the grids of a Samurai overlap.
constexpr int most_houses_of_a_cell = 5;

/// For a geometry of at most `Width` cells.
template <std::size_t Width>
class SinglesWithin final : public Singles {
public:
    SinglesWithin(Rating ceiling, const Geometry& geometry)
        : size_(geometry.size()),
          takes_naked_(ceiling >= facts_of(Technique::direct_pointing).ratings.least),
          surroundings_(geometry.cell_count()) {
        const bool only_lines = std::ranges::all_of(geometry.houses(), &House::is_line);
        const auto [near, far] = facts_of(Technique::hidden_single).ratings;
        for (const House& house : geometry.houses()) {
            add_house(house, ceiling >= (only_lines || !house.is_line() ? near : far));
        }
        for (const Cell cell : geometry.cells()) surroundings_[cell.index].others.reset(cell.index);
    }

    bool recover(const Grid& clues, const Grid& solution, std::span<const Cell> wanted) const override {
        Progress progress;
        start(progress, clues);
        Cells missing;
        for (const Cell cell : wanted) {
            if (is_hidden_single(progress, cell, solution[cell])) {
                place(progress, cell, solution[cell]);
            } else {
                missing[cell.index] = true;
            }
        }
        return advance(progress, solution, missing);
    }

private:
    using Cells = std::bitset<Width>;

    struct Surroundings {
        Cells others = ~Cells();     ///< Every cell but this one.
        Cells strangers = ~Cells();  ///< The cells that share no house with it.
        /// The rest of each of its houses, those in which hidden singles count coming first.
        std::array<Cells, most_houses_of_a_cell> houses;
        int scanned_count = 0;
        int house_count = 0;
    };

    struct Progress {
        Cells blank;
        std::array<Cells, max_digits + 1> allowed;  ///< By digit; only the blank cells count.
        std::array<std::uint16_t, Width> waiting;   ///< The blank cells, and perhaps some placed since.
        int waiting_count = 0;
    };

    void add_house(const House& house, bool scanned) {
        Cells members;
        for (const Cell cell : house.cells) members.set(cell.index);
        for (const Cell cell : house.cells) {
            Surroundings& around = surroundings_[cell.index];
            around.strangers &= ~members;
            Cells& rest = around.houses.at(around.house_count++) = Cells(members).reset(cell.index);
            if (scanned) std::swap(rest, around.houses[around.scanned_count++]);
        }
    }

    // Clues and blanks are sorted without a branch, which would be mispredicted half of the time.
    void start(Progress& progress, const Grid& clues) const {
        std::array<std::uint16_t, Width> given;
        int blank_count = 0;
        for (int index = 0; index < clues.cell_count(); ++index) {
            given[index - blank_count] = progress.waiting[blank_count] = static_cast<std::uint16_t>(index);
            blank_count += static_cast<int>(clues[Cell(index)].blank());
        }
        progress.waiting_count = blank_count;
        progress.allowed.fill(~Cells());
        Cells blank = ~Cells() >> (Width - clues.cell_count());
        for (const int index : std::span(given).first(clues.cell_count() - blank_count)) {
            blank &= surroundings_[index].others;
            progress.allowed[clues[Cell(index)].value] &= surroundings_[index].strangers;
        }
        progress.blank = blank;
    }

    void place(Progress& progress, Cell cell, Digit digit) const {
        progress.blank &= surroundings_[cell.index].others;
        progress.allowed[digit.value] &= surroundings_[cell.index].strangers;
    }

    bool is_hidden_single(const Progress& progress, Cell cell, Digit digit) const {
        const Surroundings& around = surroundings_[cell.index];
        const Cells places = progress.blank & progress.allowed[digit.value];
        bool alone = false;
        int house = 0;
        for (; house < around.scanned_count; ++house) alone |= (places & around.houses[house]).none();
        for (; house < around.house_count; ++house) alone |= (progress.blank & around.houses[house]).none();
        return alone;
    }

    Cells naked_singles(const Progress& progress) const {
        Cells once;
        Cells twice;
        for (int digit = 1; digit <= size_; ++digit) {
            twice |= once & progress.allowed[digit];
            once |= progress.allowed[digit];
        }
        return progress.blank & ~twice;
    }

    /// Sweeps the waiting cells until none of `wanted` is blank, or a sweep places nothing.
    bool advance(Progress& progress, const Grid& solution, Cells wanted) const {
        while ((wanted & progress.blank).any()) {
            const Cells naked = takes_naked_ ? naked_singles(progress) : Cells();
            int still_waiting = 0;
            for (const std::uint16_t index : std::span(progress.waiting).first(progress.waiting_count)) {
                const Cell cell(index);
                if (naked[index] || is_hidden_single(progress, cell, solution[cell])) {
                    place(progress, cell, solution[cell]);
                } else {
                    progress.waiting[still_waiting++] = index;
                }
            }
            if (std::exchange(progress.waiting_count, still_waiting) == still_waiting) return false;
        }
        return true;
    }

    int size_;
    bool takes_naked_;
    std::vector<Surroundings> surroundings_;
};

}  // namespace

std::shared_ptr<const Singles> Singles::up_to(Rating ceiling, const Geometry& geometry) {
    if (geometry.cell_count() <= 128) return std::make_shared<const SinglesWithin<128>>(ceiling, geometry);
    return std::make_shared<const SinglesWithin<max_cells>>(ceiling, geometry);
}

}  // namespace gridpress::sudoku
