// Draws a page on any of Cairo's surfaces.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include "render/frame.hpp"

struct _cairo_surface;

namespace gridpress::render::cairo {

using Surface = std::unique_ptr<_cairo_surface, void (*)(_cairo_surface*)>;

/// Throws Error if the surface could not be made, or has failed since.
void check(const Surface& surface);

/// With `ink_as_alpha`, a surface of one byte a pixel holds the black plate.
enum class Palette : std::uint8_t { colours, ink_as_alpha };

struct Painting {
    double scale_x = 1;  ///< The surface's units in a point.
    double scale_y = 1;
    Palette palette = Palette::colours;
};

/// Cairo crashes when threads share its fonts. Hold this for the whole life of a surface that is not a
/// raster; on a raster, text is drawn without them.
[[nodiscard]] std::unique_lock<std::mutex> lock_fonts();

/// The sheet's top left goes at the surface's origin. Throws Error.
void paint(const Page& page, const Surface& surface, const Painting& painting);

}  // namespace gridpress::render::cairo
