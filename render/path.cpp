#include "render/path.hpp"

#include <algorithm>
#include <array>

namespace gridpress::render {
namespace {

/// How far a control point lies toward the corner for a curve to be a quarter of a circle.
constexpr double arc_reach = 0.5522847498;

/// The point `radius` from `corner` on the way to `neighbour`, but not past halfway.
Point arc_end(Point corner, Point neighbour, Length radius) {
    return corner + (neighbour - corner) * std::min(0.5, radius / distance(corner, neighbour));
}

}  // namespace

Path Path::line(Point from, Point to) {
    Path path;
    path.move_to(from).line_to(to);
    return path;
}

Path Path::rectangle(Rect box, Length corner_radius) {
    const std::array<Point, 4> corners{
        {box.origin(), {box.right(), box.top()}, {box.right(), box.bottom()}, {box.left(), box.bottom()}}};
    return polygon(corners, std::min({corner_radius, box.width / 2, box.height / 2}));
}

Path Path::circle(Point centre, Length radius) {
    const Rect box = Rect::around(centre, {radius * 2, radius * 2});
    Path path;
    path.move_to({centre.x, box.top()})
        .round_to({box.right(), box.top()}, {box.right(), centre.y})
        .round_to({box.right(), box.bottom()}, {centre.x, box.bottom()})
        .round_to({box.left(), box.bottom()}, {box.left(), centre.y})
        .round_to(box.origin(), {centre.x, box.top()})
        .close();
    return path;
}

Path Path::polygon(std::span<const Point> corners, Length corner_radius) {
    return polygon(corners, std::vector<Length>(corners.size(), corner_radius));
}

Path Path::polygon(std::span<const Point> corners, std::span<const Length> radii) {
    Path path;
    const std::size_t count = corners.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Point corner = corners[index];
        const bool rounded = radii[index] > Length();
        const Point start =
            rounded ? arc_end(corner, corners[(index + count - 1) % count], radii[index]) : corner;
        index == 0 ? path.move_to(start) : path.line_to(start);
        if (rounded) path.round_to(corner, arc_end(corner, corners[(index + 1) % count], radii[index]));
    }
    if (count > 0) path.close();
    return path;
}

Path Path::star(Point centre, Length radius) {
    // Sines of multiples of 36 degrees, written out because libraries round them differently.
    constexpr std::array<double, 10> across{0, 0.587785,  0.951057,  0.951057,  0.587785,
                                            0, -0.587785, -0.951057, -0.951057, -0.587785};
    constexpr std::array<double, 10> up{1,  0.809017,  0.309017,  -0.309017, -0.809017,
                                        -1, -0.809017, -0.309017, 0.309017,  0.809017};
    constexpr double waist = 0.44;
    const Length drop = radius * (1 - up[1]) / 2;
    std::array<Point, 10> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Length reach = index % 2 == 0 ? radius : radius * waist;
        corners[index] = centre + Point{reach * across[index], drop - reach * up[index]};
    }
    return polygon(corners);
}

Path& Path::move_to(Point point) {
    verbs_.push_back(Verb::move);
    points_.push_back(point);
    return *this;
}

Path& Path::line_to(Point point) {
    verbs_.push_back(Verb::line);
    points_.push_back(point);
    return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point end) {
    verbs_.push_back(Verb::curve);
    points_.insert(points_.end(), {first_control, second_control, end});
    return *this;
}

Path& Path::round_to(Point corner, Point end) {
    const Point start = points_.back();
    return curve_to(start + (corner - start) * arc_reach, end + (corner - end) * arc_reach, end);
}

Path& Path::close() {
    verbs_.push_back(Verb::close);
    return *this;
}

Path& Path::append(const Path& other) {
    verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
    points_.insert(points_.end(), other.points_.begin(), other.points_.end());
    return *this;
}

}  // namespace gridpress::render
