// The work that one attempt may do. It is counted, never timed, so it ends alike on every machine.
#pragma once

#include <cstdint>

#include "engine/sudoku/rate/rater.hpp"

namespace gridpress::sudoku {

/// Each kind of work has a fixed price: about the nanoseconds that it takes on a desktop processor.
class Allowance {
public:
    /// Larger grids get more, since a single dig takes longer there.
    explicit Allowance(const Geometry& geometry);

    bool spent() const { return left_ <= 0; }
    /// How many like this one, unspent, make about five seconds.
    int count_before_giving_up() const;

    void pay_for_shapes(const Geometry& geometry);  ///< Drawing regions or cages, and their tables.
    void pay_for_singles(const Geometry& geometry);
    void pay_for_search(const Geometry& geometry, std::uint64_t guesses);
    void pay_for_rating(const Geometry& geometry, Rating highest_tried);
    void pay_for_effort(const Geometry& geometry, Rating rating);

private:
    std::int64_t left_;
};

}  // namespace gridpress::sudoku
