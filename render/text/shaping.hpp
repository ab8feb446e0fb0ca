// Shaped text as the writers read it. Lengths are shares of the type size.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/text.hpp"
#include "render/text/face.hpp"
#include "render/text/unicode.hpp"

namespace gridpress::render {

struct Shaping {
    std::string text;
    const Face* face = nullptr;  ///< The font's own, which gives the metrics.
    std::vector<Glyph> glyphs;   ///< From left to right, placed from the origin.
    double width = 0;
    Rect ink_box;  ///< At a size of one point.
    /// Its glyphs stand so far apart, or so many stand for one letter, that text copied glyph by glyph
    /// would gain spaces.
    bool copies_whole = false;

    std::string_view text_of(const Glyph& glyph) const {
        return std::string_view(text).substr(glyph.text_offset, glyph.text_size);
    }
};

/// Shapes afresh; `face` is the one that `request` names.
Shaping shape_line(std::string_view utf8, const Face& face, const FontRequest& request, double tracking,
                   Direction neutral);

/// As shape(), for a piece of a paragraph, whose direction its surroundings may decide.
Text shape(std::string_view utf8, const TextStyle& style, Direction neutral);

}  // namespace gridpress::render
