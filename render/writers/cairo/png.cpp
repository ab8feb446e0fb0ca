// Cairo's own PNG writer is slow, has no greyscale and records no resolution, so it only rasterises.
#include <algorithm>
#include <cmath>
#include <cstring>

#include <cairo.h>
#include <fmt/core.h>

#include "render/error.hpp"
#include "render/preflight.hpp"
#include "render/writers/cairo/painter.hpp"
#include "render/writers/deflate.hpp"
#include "render/writers/pictures.hpp"

namespace gridpress::render {
namespace {

struct Raster {
    int width = 0;
    int height = 0;
    bool colour = false;

    cairo_format_t format() const { return colour ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_A8; }
    /// With room for the byte that PNG puts before each row.
    int stride() const { return cairo_format_stride_for_width(format(), width + 1); }
};

Raster raster_for(const Page& page, double dots_per_inch) {
    constexpr double longest_side = 32'000;
    constexpr double most_pixels = 400e6;
    const double width = std::round(page.sheet().width.in_inches() * dots_per_inch);
    const double height = std::round(page.sheet().height.in_inches() * dots_per_inch);
    if (!(width >= 1 && height >= 1 && std::max(width, height) <= longest_side &&
          width * height <= most_pixels)) {
        throw Error(fmt::format(
            "a PNG at {:g} dpi would be {:.0f} by {:.0f} pixels: a side must be from 1 to 32,000, "
            "and the whole at most 400 million",
            dots_per_inch, width, height));
    }
    return {static_cast<int>(width), static_cast<int>(height), measure(page.frame).has_colour};
}

/// Rewrites Cairo's rows as PNG's, in place: each moves toward the front, and gets a filter byte of 0.
std::string_view pack_rows(std::string& pixels, const Raster& raster, std::size_t lead) {
    char* packed = pixels.data();
    for (int y = 0; y < raster.height; ++y) {
        const char* row = &pixels[lead + static_cast<std::size_t>(y) * raster.stride()];
        *packed++ = 0;
        if (!raster.colour) {
            std::memmove(packed, row, raster.width);
            packed += raster.width;
            continue;
        }
        for (int x = 0; x < raster.width; ++x) {
            std::uint32_t rgb = 0;
            std::memcpy(&rgb, row + x * sizeof rgb, sizeof rgb);
            for (const int shift : {16, 8, 0}) *packed++ = static_cast<char>(rgb >> shift);
        }
    }
    return {pixels.data(), packed};
}

std::string compressed_rows(const Page& page, const Raster& raster, double dots_per_inch) {
    constexpr std::size_t lead = 16;
    constexpr double least_for_snapped_glyphs = 400;
    // Kept from one picture to the next: fresh memory costs more than the drawing.
    thread_local std::string pixels;
    pixels.assign(lead + static_cast<std::size_t>(raster.stride()) * raster.height, '\xFF');
    const cairo::Surface surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(&pixels[lead]), raster.format(),
                                            raster.width, raster.height, raster.stride()),
        cairo_surface_destroy);
    cairo::paint(
        page, surface,
        {raster.width / page.sheet().width.in_points(), raster.height / page.sheet().height.in_points(),
         raster.colour ? cairo::Palette::colours : cairo::Palette::lightness_as_alpha,
         dots_per_inch < least_for_snapped_glyphs});
    return deflate(pack_rows(pixels, raster, lead), Squeeze::quickly);
}

std::string chunk(std::string_view type, std::string_view data) {
    std::string bytes = big_endian(static_cast<std::uint32_t>(data.size()));
    return bytes.append(type).append(data).append(big_endian(crc32(data, crc32(type))));
}

}  // namespace

std::string to_png(const Page& page, double dots_per_inch) {
    const Raster raster = raster_for(page, dots_per_inch);
    constexpr char bits = 8;
    constexpr char metres = 1;
    const std::string format{bits, raster.colour ? '\2' : '\0', 0, 0, 0};
    const std::string density = big_endian(static_cast<std::uint32_t>(std::lround(dots_per_inch / 0.0254)));
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", big_endian(raster.width) + big_endian(raster.height) + format) +
           chunk("pHYs", density + density + metres) +
           chunk("IDAT", compressed_rows(page, raster, dots_per_inch)) + chunk("IEND", "");
}

}  // namespace gridpress::render
