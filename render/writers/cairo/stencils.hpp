// Glyphs on a raster, drawn without Cairo's fonts so that threads need no lock.
#pragma once

#include <map>
#include <tuple>

#include "render/text/face.hpp"
#include "render/writers/cairo/painter.hpp"

struct _cairo;

namespace gridpress::render::cairo {

/// Gives a Path to a context.
struct PathFeed {
    _cairo* context;

    void move(Point to) const;
    void line(Point to) const;
    void curve(Point first, Point second, Point end) const;
    void close() const;
};

/// Where pixels are too small to see, each glyph is rasterised once and stamped at the nearest one.
class Stencils {
public:
    /// In the context's ink.
    void fill(_cairo* context, const Glyph& glyph, Point origin, Length size);

private:
    struct Stencil {
        Surface mask;
        double left = 0;  ///< In pixels from the glyph's origin.
        double top = 0;
    };

    static Stencil cut(_cairo* context, const Glyph& glyph, Length size);

    /// The last two tell how the text is turned.
    std::map<std::tuple<const Face*, GlyphId, Length, double, double>, Stencil> stencils_;
};

}  // namespace gridpress::render::cairo
