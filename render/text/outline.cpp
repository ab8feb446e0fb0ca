#include <hb.h>

#include "render/text/face.hpp"

namespace gridpress::render {
namespace {

struct Pen {
    Path path;
    Point origin;
    Length unit;

    Point at(float x, float y) const { return origin + Point{unit * x, unit * -y}; }
};

void move(hb_draw_funcs_t*, void* data, hb_draw_state_t*, float x, float y, void*) {
    Pen& pen = *static_cast<Pen*>(data);
    pen.path.move_to(pen.at(x, y));
}

void line(hb_draw_funcs_t*, void* data, hb_draw_state_t*, float x, float y, void*) {
    Pen& pen = *static_cast<Pen*>(data);
    pen.path.line_to(pen.at(x, y));
}

/// HarfBuzz turns TrueType's quadratic curves into these.
void curve(hb_draw_funcs_t*, void* data, hb_draw_state_t*, float first_x, float first_y, float second_x,
           float second_y, float x, float y, void*) {
    Pen& pen = *static_cast<Pen*>(data);
    pen.path.curve_to(pen.at(first_x, first_y), pen.at(second_x, second_y), pen.at(x, y));
}

hb_draw_funcs_t* make_callbacks() {
    hb_draw_funcs_t* callbacks = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(callbacks, move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(callbacks, line, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(callbacks, curve, nullptr, nullptr);
    hb_draw_funcs_make_immutable(callbacks);
    return callbacks;
}

}  // namespace

Path Face::outline(GlyphId glyph, Point origin, Length size) const {
    static hb_draw_funcs_t* const callbacks = make_callbacks();
    Pen pen{{}, origin, size / units_per_em_};
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font_.get(), glyph, callbacks, &pen);
#else
    hb_font_get_glyph_shape(font_.get(), glyph, callbacks, &pen);
#endif
    return std::move(pen.path);
}

}  // namespace gridpress::render
