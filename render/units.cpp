#include "render/units.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress::render {

Length distance(Point one, Point other) {
    const double across = (other.x - one.x).in_points();
    const double down = (other.y - one.y).in_points();
    return Length::points(std::sqrt(across * across + down * down));
}

Rect Rect::between(Point one, Point other) {
    const Length x = std::min(one.x, other.x);
    const Length y = std::min(one.y, other.y);
    return {x, y, std::max(one.x, other.x) - x, std::max(one.y, other.y) - y};
}

Rect Rect::united(const Rect& other) const {
    return between({std::min(x, other.x), std::min(y, other.y)},
                   {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
}

Ink Ink::rgb(double red, double green, double blue) {
    // Just under the 240% that presses allow, so that rounding to bytes cannot pass it.
    constexpr double most_coverage = 2.39;
    const double lightness = std::max({red, green, blue});
    if (lightness <= 0) return black();
    const double c = 1 - red / lightness;
    const double m = 1 - green / lightness;
    const double y = 1 - blue / lightness;
    const double k = 1 - lightness;
    const double kept = c + m + y + k > most_coverage ? (most_coverage - k) / (c + m + y) : 1;
    return cmyk(c * kept, m * kept, y * kept, k);
}

Rgb Ink::to_rgb() const {
    const double lightness = 1.0 - key;
    return {(1.0 - cyan) * lightness, (1.0 - magenta) * lightness, (1.0 - yellow) * lightness};
}

}  // namespace gridpress::render
