// A document's fonts: composite fonts with two-byte codes, each face embedded once.
#pragma once

#include <vector>

#include "render/writers/pdf/glyph_set.hpp"
#include "render/writers/pdf/haru.hpp"

namespace gridpress::render::pdf {

class Fonts {
public:
    explicit Fonts(File& file) : file_(file) {}

    /// A font that will hold these glyphs.
    Object font_for(const GlyphSet& glyphs);

    /// Call once, after the last page.
    void embed();

private:
    struct Pending {
        GlyphSet glyphs;
        Object object;
    };

    File& file_;
    std::vector<Pending> fonts_;
};

}  // namespace gridpress::render::pdf
