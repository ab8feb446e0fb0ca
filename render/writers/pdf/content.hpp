// A frame as PDF operators. It names what it uses by position (/F0, /I0, /X0), and so needs nothing
// from the rest of the document: pages can be encoded in any order, on any thread.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "render/frame.hpp"
#include "render/writers/pdf/glyph_set.hpp"

namespace gridpress::render {

struct PdfContent {
    std::string operators;
    std::vector<pdf::GlyphSet> fonts;
    std::vector<std::shared_ptr<const Image>> images;
    std::vector<PdfContent> forms;
    std::vector<Link> links;  ///< In the frame's coordinates.
    Rect bounds;              ///< Of a form.

    bool operator==(const PdfContent&) const = default;
};

namespace pdf {

/// `origin` is where the frame's top left goes, in PDF's coordinates, whose y grows upward.
PdfContent encode(const Frame& frame, Point origin);

}  // namespace pdf
}  // namespace gridpress::render
