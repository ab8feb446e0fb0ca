#pragma once

#include "render/units.hpp"

namespace gridpress::render {

/// A cubic Bézier curve, which runs from `start` at time 0 to `end` at time 1.
struct Curve {
    Point start;
    Point first_control;
    Point second_control;
    Point end;

    Point at(double time) const { return blossom(time, time, time); }

    /// The way it is going, at no particular length.
    Point heading(double time) const { return blossom(time, time, 1) - blossom(time, time, 0); }

    Curve part(double from, double to) const {
        return {at(from), blossom(from, from, to), blossom(from, to, to), at(to)};
    }

private:
    static Point mix(Point one, Point other, double share) { return one + (other - one) * share; }

    /// De Casteljau's construction, with a time of its own for each round.
    Point blossom(double first, double second, double third) const {
        const Point middle = mix(first_control, second_control, first);
        return mix(mix(mix(start, first_control, first), middle, second),
                   mix(middle, mix(second_control, end, first), second), third);
    }
};

}  // namespace gridpress::render
