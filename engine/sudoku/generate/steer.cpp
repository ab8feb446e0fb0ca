#include "engine/sudoku/generate/steer.hpp"

#include <algorithm>

namespace gridpress::sudoku {
namespace {

constexpr Rating hardest_single{23};
constexpr int large_grid_cells = 100;

bool wants_more_clues(std::optional<Miss> miss) {
    return miss == Miss::too_hard || miss == Miss::too_much_effort;
}

Proof proof_for(const Goal& goal, const Geometry& geometry) {
    const Rating ceiling = goal.ratings().most;
    if (geometry.cages().empty() && ceiling <= hardest_single) return Proof::singles;
    if (geometry.is_classic()) return Proof::search;
    return ceiling <= band_of(Grade::expert).most ? Proof::logic : Proof::search;
}

class Steering {
public:
    Steering(const Goal& goal, Site site, Random& random, Allowance& allowance)
        : goal_(goal),
          digger_(std::move(site), allowance),
          random_(random),
          allowance_(allowance),
          proof_(proof_for(goal, geometry())) {
        const Range<int> clues = goal.clues();
        wanted_ = clues.least > 0 ? random.between(clues.least, clues.most) : 0;
        if (goal.allows_easy()) stop_ = {clues.least, wanted_};
    }

    Outcome<Found, Miss> run() {
        dig_first();
        Standing best = settle();
        Grid best_clues = digger_.clues();
        for (int idle = 0; best.miss && idle < patience(best) && !allowance_.spent(); ++idle) {
            swap_clues(best);
            const Standing next = settle(best.surplus);
            if (next.rank() < best.rank()) idle = 0;
            if (next.rank() <= best.rank()) {
                best = next;
                best_clues = digger_.clues();
            } else {
                digger_.restore(best_clues);
            }
        }
        if (best.miss) return *best.miss;
        return Found{{geometry(), digger_.clues(), digger_.site().solution}, best.rated};
    }

private:
    struct Standing : Assessment {
        int surplus = 0;  ///< Clues above the most allowed.

        std::pair<int, int> rank() const { return {surplus, distance}; }
    };

    const Geometry& geometry() const { return digger_.site().geometry; }
    Assessment assess() { return goal_.assess(geometry(), digger_.clues(), allowance_); }

    void dig_first() {
        if (geometry().cell_count() > large_grid_cells && proof_ != Proof::singles) {
            digger_.dig(digger_.kept_orbits(random_), Proof::singles, stop_);
            if (proof_ == Proof::search) return dig_cautiously();
        }
        digger_.dig(digger_.kept_orbits(random_), proof_, stop_);
    }

    /// A large grid with no clue to spare is beyond any rating, so stop as soon as it is hard enough.
    void dig_cautiously() {
        const Rating just_too_easy{goal_.ratings().least.tenths - 1};
        for (const int orbit : digger_.kept_orbits(random_)) {
            if (!digger_.try_remove(orbit, proof_) || digger_.clue_count() > goal_.clues().most) continue;
            if (allowance_.rate(geometry(), digger_.clues(), just_too_easy).lower_bound) return;
        }
    }

    /// Judges the clues as dug, after adding any that bring the puzzle to the goal.
    Standing settle(int tolerated_surplus = max_cells) {
        const int surplus = std::max(0, digger_.clue_count() - goal_.clues().most);
        if (surplus > 0 || surplus > tolerated_surplus) return {{.miss = Miss::too_many_clues}, surplus};
        if (goal_.ratings().least > hardest_single &&
            digger_.site().singles->finish(digger_.clues(), digger_.site().solution)) {
            return {{.miss = Miss::too_easy, .distance = 2'000'000}};
        }
        Assessment assessment = assess();
        if (assessment.miss && !wants_more_clues(assessment.miss)) return {assessment};
        if (!assessment.miss && digger_.clue_count() >= goal_.clues().least) return {assessment};
        if (goal_.recipe().required && (assessment.rated.used & *goal_.recipe().required).empty())
            return {assessment};

        const Grid dug = digger_.clues();
        const Assessment eased = add_clues(assessment);
        if (!eased.miss && digger_.clue_count() >= goal_.clues().least) return {eased};
        digger_.restore(dug);
        if (!assessment.miss) assessment = {assessment.rated, Miss::too_few_clues, 1};
        return {assessment};
    }

    /// Tries each blank orbit once, and keeps those that leave the puzzle hard enough and are of some use.
    Assessment add_clues(Assessment current) {
        const int enough = digger_.clue_count() < goal_.clues().least ? wanted_ : 0;
        for (const int orbit : digger_.dug_orbits(random_)) {
            if (!current.miss && digger_.clue_count() >= enough) break;
            if (digger_.clue_count() + goal_.orbits()[orbit].size() > goal_.clues().most) continue;
            const Grid before = digger_.clues();
            const bool bare = digger_.clue_count() < enough;
            digger_.put_back(orbit);
            if (goal_.ratings().least <= hardest_single ||
                !digger_.site().singles->finish(digger_.clues(), digger_.site().solution)) {
                const Assessment next = assess();
                if (!next.miss || (wants_more_clues(next.miss) && current.miss &&
                                   (bare || next.distance < current.distance))) {
                    current = next;
                    continue;
                }
            }
            digger_.restore(before);
        }
        return current;
    }

    /// Puts a few orbits back and digs again, trying those last.
    void swap_clues(const Standing&) {
        std::vector<int> order = digger_.kept_orbits(random_);
        const std::vector<int> dug = digger_.dug_orbits(random_);
        for (const int orbit : std::span(dug).first(std::min<std::size_t>(dug.size(), 2))) {
            digger_.put_back(orbit);
            order.push_back(orbit);
        }
        digger_.dig(order, proof_, stop_);
    }

    /// How many swaps in a row may bring nothing.
    int patience(const Standing& standing) const {
        if (standing.surplus > 0) return 30;
        return standing.distance == 2'000'000 ? 0 : 10;
    }

    const Goal& goal_;
    Digger digger_;
    Random& random_;
    Allowance& allowance_;
    Proof proof_;
    int wanted_ = 0;   ///< A number of clues drawn from the goal's range, if that has a lower end.
    Range<int> stop_;  ///< Where digging stops.
};

}  // namespace

Outcome<Found, Miss> steer(const Goal& goal, Site site, Random& random, Allowance& allowance) {
    return Steering(goal, std::move(site), random, allowance).run();
}

}  // namespace gridpress::sudoku
