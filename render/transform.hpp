// From a placed frame's coordinates to its parent's.
#pragma once

#include "render/frame.hpp"

namespace gridpress::render {

/// Quarter turns about the origin, then a shift.
struct Transform {
    double cosine = 1;
    double sine = 0;
    Point shift;

    static Transform of(const PlacedFrame& placed) {
        const Size size = placed.frame->size();
        switch (placed.turn) {
            case Turn::clockwise: return {0, 1, placed.corner + Point{size.height, {}}};
            case Turn::half: return {-1, 0, placed.corner + Point{size.width, size.height}};
            case Turn::anticlockwise: return {0, -1, placed.corner + Point{{}, size.width}};
            case Turn::none: break;
        }
        return {1, 0, placed.corner};
    }

    Point apply(Point point) const {
        return Point{point.x * cosine - point.y * sine, point.x * sine + point.y * cosine} + shift;
    }

    Rect apply(const Rect& box) const {
        return Rect::between(apply(box.origin()), apply(Point{box.right(), box.bottom()}));
    }
};

}  // namespace gridpress::render
