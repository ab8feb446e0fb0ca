// Writes glyphs. Those on one baseline go into one TJ array, whichever texts they came from, so that
// a row of a grid costs a few bytes a digit.
#pragma once

#include <cstdint>
#include <vector>

#include "render/frame.hpp"
#include "render/writers/pdf/glyph_set.hpp"
#include "render/writers/pdf/operators.hpp"

namespace gridpress::render::pdf {

class Typesetter {
public:
    Typesetter(Operators& output, std::vector<GlyphSet>& fonts) : output_(output), fonts_(fonts) {}

    void write(const PlacedText& placed);
    /// Call before an operator that may stand among text, such as a change of ink.
    void end_array();
    /// Call before any other operator.
    void end_text();

private:
    struct Choice {
        int font = 0;
        std::uint16_t cid = 0;
        int advance = 0;
    };

    Choice choose_font(const Glyph& glyph, std::string_view text);
    void show(Choice choice, std::int64_t size, Point at);

    Operators& output_;
    std::vector<GlyphSet>& fonts_;
    bool in_text_ = false;
    bool in_array_ = false;
    int font_ = -1;
    // In thousandths of a point.
    std::int64_t size_ = 0;
    std::int64_t line_x_ = 0;
    std::int64_t line_y_ = 0;
    double pen_ = 0;
};

}  // namespace gridpress::render::pdf
