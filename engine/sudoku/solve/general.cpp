#include "engine/sudoku/solve/general.hpp"

#include <array>

#include "engine/sudoku/solve/constraints.hpp"

namespace gridpress::sudoku {
namespace {

/// An open cell has candidates and nothing placed; a filled cell, the reverse.
struct Slot {
    DigitSet candidates;
    DigitSet placed;
};

struct Change {
    Cell cell;
    Slot before;
};

struct Census {
    DigitSet placed, once, twice;
};

class GeneralSolver {
public:
    GeneralSolver(const Geometry& geometry, const Search& search,
                  const std::function<bool(const Grid&)>& visit)
        : geometry_(geometry),
          constraints_(Constraints::of(geometry)),
          search_(search),
          visit_(visit),
          trail_(geometry.cell_count() * (geometry.size() + 2)),
          waiting_(constraints_->groups().size() + 1),
          is_waiting_(constraints_->groups().size()) {}

    Tally run() {
        if (load()) explore();
        return tally_;
    }

private:
    bool load() {
        for (const Cell cell : geometry_.cells()) slots_[cell.index] = {geometry_.digits()};
        for (const Group& group : constraints_->groups()) {
            DigitSet seen;
            for (const Cell cell : group.cells) {
                const Digit clue = search_.clues[cell];
                if (clue.blank()) continue;
                if (seen.contains(clue)) return false;
                seen.insert(clue);
            }
            for (const Cell cell : group.cells) slots_[cell.index].candidates -= seen;
        }
        if (search_.excluded) slots_[search_.excluded->cell.index].candidates.erase(search_.excluded->digit);
        if (search_.excluded && search_.clues[search_.excluded->cell] == search_.excluded->digit) return false;
        for (const Cell cell : geometry_.cells()) {
            if (!search_.clues[cell].blank()) slots_[cell.index] = {{}, DigitSet::of(search_.clues[cell])};
            trail_[changes_++] = {cell};
        }
        return true;
    }

    void keep(Cell cell, DigitSet digits) {
        Slot& slot = slots_[cell.index];
        trail_[changes_] = {cell, slot};
        changes_ += (slot.candidates - digits).empty() ? 0 : 1;
        slot.candidates &= digits;
    }

    bool follow_changes() {
        while (followed_ < changes_) {
            const Cell cell = trail_[followed_++].cell;
            const Slot slot = slots_[cell.index];
            if (slot.candidates.single()) {
                trail_[changes_++] = {cell, slot};
                slots_[cell.index] = {{}, slot.candidates};
                for (const Cell peer : geometry_.peers(cell))
                    keep(peer, geometry_.digits() - slot.candidates);
                continue;
            }
            if ((slot.candidates | slot.placed).empty()) {
                ++trouble_[cell.index];
                return false;
            }
            for (const int group : constraints_->groups_of(cell)) {
                waiting_[waiting_count_] = group;
                waiting_count_ += 1 - is_waiting_[group];
                is_waiting_[group] = 1;
            }
        }
        return true;
    }

    Census census_of(const Group& group) const {
        Census census;
        for (const Cell cell : group.cells) {
            const Slot slot = slots_[cell.index];
            census.placed |= slot.placed;
            census.twice |= census.once & slot.candidates;
            census.once |= slot.candidates;
        }
        return census;
    }

    bool place_hidden(const Group& group, DigitSet hidden) {
        if (hidden.empty()) return true;
        for (const Cell cell : group.cells) {
            const DigitSet here = slots_[cell.index].candidates & hidden;
            if (here.empty()) continue;
            if (!here.single()) return false;
            keep(cell, here);
        }
        return true;
    }

    bool settle_house(const Group& house) {
        const Census census = census_of(house);
        return (census.once | census.placed) == geometry_.digits() &&
               place_hidden(house, census.once - census.twice);
    }

    bool settle_cage(const Group& cage) {
        const Census census = census_of(cage);
        DigitSet possible;
        DigitSet needed = geometry_.digits();
        bool any = false;
        for (const DigitSet combination : cage.combinations) {
            const DigitSet rest = combination - census.placed;
            if (!(census.placed - combination).empty() || !(rest - census.once).empty()) continue;
            bool fits = true;
            for (const Cell cell : cage.cells) {
                fits &= !((slots_[cell.index].candidates & rest) | slots_[cell.index].placed).empty();
            }
            if (!fits) continue;
            any = true;
            possible |= rest;
            needed &= rest;
        }
        if (!any) return false;
        for (const Cell cell : cage.cells) keep(cell, possible);
        return place_hidden(cage, needed - census.twice);
    }

    bool settle() {
        while (follow_changes()) {
            if (waiting_count_ == 0) return true;
            const int index = waiting_[--waiting_count_];
            is_waiting_[index] = 0;
            const Group& group = constraints_->groups()[index];
            if (!(index < std::ssize(geometry_.houses()) ? settle_house(group) : settle_cage(group))) {
                for (const Cell cell : group.cells) ++trouble_[cell.index];
                break;
            }
        }
        while (waiting_count_ > 0) is_waiting_[waiting_[--waiting_count_]] = 0;
        return false;
    }

    std::optional<Candidate> choose() const {
        std::optional<Cell> best;
        int fewest = max_digits + 1;
        for (const Cell cell : geometry_.cells()) {
            if (slots_[cell.index].candidates.empty()) continue;
            const int count = slots_[cell.index].candidates.size();
            if (!best || count * (trouble_[best->index] + 1) < fewest * (trouble_[cell.index] + 1)) {
                best = cell;
                fewest = count;
            }
        }
        if (!best) return std::nullopt;
        DigitSet digits = slots_[best->index].candidates;
        if (search_.random != nullptr) {
            for (int skip = search_.random->below(fewest); skip > 0; --skip) digits.erase(digits.first());
        }
        return Candidate{*best, digits.first()};
    }

    bool record_solution() {
        Grid grid(geometry_.cell_count());
        for (const Cell cell : geometry_.cells()) grid[cell] = slots_[cell.index].placed.first();
        if (++tally_.solutions == 1 && search_.first != nullptr) *search_.first = grid;
        return (!visit_ || visit_(grid)) && tally_.solutions < search_.limit;
    }

    bool explore() {
        while (settle()) {
            const std::optional<Candidate> guess = choose();
            if (!guess) return record_solution();
            tally_.gave_up = tally_.guesses == search_.budget.guesses;
            if (tally_.gave_up) return false;
            ++tally_.guesses;
            const int mark = changes_;
            keep(guess->cell, DigitSet::of(guess->digit));
            if (!explore()) return false;
            for (; changes_ > mark; --changes_)
                slots_[trail_[changes_ - 1].cell.index] = trail_[changes_ - 1].before;
            followed_ = mark;
            keep(guess->cell, geometry_.digits() - DigitSet::of(guess->digit));
        }
        return true;
    }

    const Geometry& geometry_;
    std::shared_ptr<const Constraints> constraints_;
    const Search& search_;
    const std::function<bool(const Grid&)>& visit_;
    Tally tally_;
    std::array<Slot, max_cells> slots_{};
    std::array<std::int64_t, max_cells> trouble_{};
    std::vector<Change> trail_;
    int changes_ = 0;
    int followed_ = 0;
    std::vector<int> waiting_;
    std::vector<std::int16_t> is_waiting_;
    int waiting_count_ = 0;
};

}  // namespace

Tally search_general(const Geometry& geometry, const Search& search,
                     const std::function<bool(const Grid&)>& visit) {
    return GeneralSolver(geometry, search, visit).run();
}

}  // namespace gridpress::sudoku
