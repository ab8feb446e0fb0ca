// The work that one attempt may do. It is counted, never timed, so it ends alike on every machine.
#pragma once

#include <cstdint>

#include "engine/sudoku/rate/rater.hpp"

namespace gridpress::sudoku {

/// Each kind of work has a fixed price, in units of roughly a microsecond.
class Allowance {
public:
    /// What one attempt gets: more for larger grids, where a single dig takes longer.
    static int units_for(const Geometry& geometry);

    explicit Allowance(const Geometry& geometry) : left_(units_for(geometry)) {}

    bool spent() const { return left_ <= 0; }

    void pay_for_geometry(const Geometry& geometry);
    void pay_for_dig(const Geometry& geometry);
    void pay_for_search(const Geometry& geometry, std::uint64_t guesses);
    void pay_for_effort(const Geometry& geometry, const Rated& rated);

    /// Rates, and pays by how far up the ladder the rater had to look.
    Rated rate(const Geometry& geometry, const Grid& clues, Rating ceiling,
               Uniqueness uniqueness = Uniqueness::assumed);

private:
    std::int64_t left_;
};

}  // namespace gridpress::sudoku
