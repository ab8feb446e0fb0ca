#include <array>

#include "render/diagram/parts.hpp"

namespace gridpress::render {

Path shape_outline(Shape shape, Point centre, Length extent) {
    const Length radius = extent / 2;
    const auto at = [&](double x, double y) { return centre + Point{radius * x, radius * y}; };
    Path path;
    switch (shape) {
        case Shape::circle: return Path::circle(centre, radius * 0.96);
        case Shape::square: return Path::rectangle(Rect::between(at(-0.86, -0.86), at(0.86, 0.86)));
        case Shape::triangle: return Path::polygon(std::array{at(0, -0.98), at(1.06, 0.86), at(-1.06, 0.86)});
        case Shape::star: return Path::star(centre, radius * 1.16);
        case Shape::diamond:
            return Path::polygon(std::array{at(0, -1.12), at(0.78, 0), at(0, 1.12), at(-0.78, 0)});
        case Shape::cross: {
            constexpr double arm = 0.32;
            return Path::polygon(std::array{at(-arm, -1), at(arm, -1), at(arm, -arm), at(1, -arm), at(1, arm),
                                            at(arm, arm), at(arm, 1), at(-arm, 1), at(-arm, arm), at(-1, arm),
                                            at(-1, -arm), at(-arm, -arm)});
        }
        case Shape::heart:
            path.move_to(at(0, -0.5))
                .curve_to(at(0.22, -1.1), at(1.02, -1.02), at(1.02, -0.33))
                .curve_to(at(1.02, 0.18), at(0.42, 0.56), at(0, 0.98))
                .curve_to(at(-0.42, 0.56), at(-1.02, 0.18), at(-1.02, -0.33))
                .curve_to(at(-1.02, -1.02), at(-0.22, -1.1), at(0, -0.5));
            break;
        case Shape::moon:
            path.move_to(at(0.2, -1))
                .curve_to(at(-0.44, -0.4), at(-0.12, 0.72), at(0.92, 0.56))
                .curve_to(at(0.74, 0.83), at(0.43, 1), at(0.08, 1))
                .round_to(at(-0.92, 1), at(-0.92, 0))
                .curve_to(at(-0.92, -0.6), at(-0.4, -1.06), at(0.2, -1));
            break;
        case Shape::drop:
            path.move_to(at(0, -1.1))
                .curve_to(at(0.22, -0.62), at(0.72, -0.18), at(0.72, 0.33))
                .round_to(at(0.72, 1.05), at(0, 1.05))
                .round_to(at(-0.72, 1.05), at(-0.72, 0.33))
                .curve_to(at(-0.72, -0.18), at(-0.22, -0.62), at(0, -1.1));
            break;
    }
    path.close();
    return path;
}

}  // namespace gridpress::render
