#include "pipeline/pictures/picture_files.hpp"

#include <algorithm>

#include "pipeline/spec/values.hpp"
#include "render/error.hpp"
#include "render/writers/pdf.hpp"
#include "render/writers/pictures.hpp"

namespace gridpress {
namespace {

using render::Page;

constexpr std::array all_formats{
    PictureFormat{"pdf", [](const Page& page, const std::string& title,
                            double) { return to_pdf(page, {.title = title}); }},
    PictureFormat{"eps", [](const Page& page, const std::string&, double) { return to_eps(page); }},
    PictureFormat{"svg", [](const Page& page, const std::string&, double) { return to_svg(page); }},
    PictureFormat{"png", [](const Page& page, const std::string&,
                            double dots_per_inch) { return to_png(page, dots_per_inch); }},
};

Reader format_reader(std::string& format) {
    std::vector<std::string> extensions;
    extensions.reserve(all_formats.size());
    for (const PictureFormat& each : all_formats) extensions.emplace_back(each.extension);
    return word(format, extensions);
}

}  // namespace

std::vector<Field> fields_of(PictureOptions& options) {
    const auto needs_one = [&options](const Node& node, Diagnostics& diagnostics) {
        if (options.formats.empty())
            diagnostics.error(node.place, {"no format is listed", "list pdf, eps, svg or png"});
    };
    return {
        {"formats", "The kinds of picture file; pdf unless told",
         then(list(options.formats, format_reader), needs_one)},
        {"dpi", "The resolution of PNG files; 600 unless told", number(options.dots_per_inch, {36, 2400})},
        {"file_names", "The pattern of the files' names, without the extension",
         text(options.file_names, "PATTERN")},
    };
}

void check_picture_size(const PictureOptions& options, render::Size size, const Place& size_place) {
    if (std::ranges::count(options.formats, "png") == 0) return;
    const auto& [dots_per_inch, place] = options.dots_per_inch;
    try {
        check_png_size(size, dots_per_inch);
    } catch (const render::Error& error) {
        refuse(place.source ? place : size_place, {error.what(), "lower `dpi` or the width"});
    }
}

std::vector<PictureFormat> formats_of(const PictureOptions& options) {
    std::vector<PictureFormat> formats;
    for (const std::string& extension : options.formats) {
        if (std::ranges::count(formats, extension, &PictureFormat::extension) > 0) continue;
        formats.push_back(*std::ranges::find(all_formats, extension, &PictureFormat::extension));
    }
    return formats;
}

}  // namespace gridpress
