#include "render/writers/cairo/stencils.hpp"

#include <cmath>

#include <cairo.h>

namespace gridpress::render::cairo {

void PathFeed::move(Point to) const {
    cairo_move_to(context, to.x.in_points(), to.y.in_points());
}

void PathFeed::line(Point to) const {
    cairo_line_to(context, to.x.in_points(), to.y.in_points());
}

void PathFeed::curve(Point first, Point second, Point end) const {
    cairo_curve_to(context, first.x.in_points(), first.y.in_points(), second.x.in_points(),
                   second.y.in_points(), end.x.in_points(), end.y.in_points());
}

void PathFeed::close() const {
    cairo_close_path(context);
}

void Stencils::fill(cairo_t* context, const Glyph& glyph, Point origin, Length size) {
    constexpr double least_pixels_a_point = 5;
    cairo_matrix_t matrix;
    cairo_get_matrix(context, &matrix);
    if (std::abs(matrix.xx + matrix.xy) < least_pixels_a_point) {
        const PathFeed feed{context};
        glyph.face->outline(glyph.id, origin, size).replay(feed);
        cairo_fill(context);
        return;
    }
    const std::tuple key(glyph.face, glyph.id, size, matrix.xx, matrix.xy);
    auto found = stencils_.find(key);
    if (found == stencils_.end()) found = stencils_.emplace(key, cut(context, glyph, size)).first;
    const auto& [mask, left, top] = found->second;
    double x = origin.x.in_points();
    double y = origin.y.in_points();
    cairo_user_to_device(context, &x, &y);
    cairo_identity_matrix(context);
    cairo_mask_surface(context, mask.get(), std::round(x) + left, std::round(y) + top);
    cairo_set_matrix(context, &matrix);
}

Stencils::Stencil Stencils::cut(cairo_t* context, const Glyph& glyph, Length size) {
    const auto in_pixels = [&](Length across, Length down) {
        double x = across.in_points() * size.in_points();
        double y = down.in_points() * size.in_points();
        cairo_user_to_device_distance(context, &x, &y);
        return Point{Length::points(x), Length::points(y)};
    };
    const Rect ink = glyph.face->ink_box(glyph.id);
    const Rect box =
        Rect::between(in_pixels(ink.left(), ink.top()), in_pixels(ink.right(), ink.bottom())).inset(-2_pt);
    Stencil stencil{
        Surface(cairo_image_surface_create(CAIRO_FORMAT_A8, static_cast<int>(box.width.in_points()),
                                           static_cast<int>(box.height.in_points())),
                cairo_surface_destroy),
        std::ceil(box.x.in_points()), std::ceil(box.y.in_points())};
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cutter(cairo_create(stencil.mask.get()),
                                                                    cairo_destroy);
    cairo_matrix_t matrix;
    cairo_get_matrix(context, &matrix);
    matrix.x0 = -stencil.left;
    matrix.y0 = -stencil.top;
    cairo_set_matrix(cutter.get(), &matrix);
    const PathFeed feed{cutter.get()};
    glyph.face->outline(glyph.id, {}, size).replay(feed);
    cairo_fill(cutter.get());
    return stencil;
}

}  // namespace gridpress::render::cairo
