#pragma once

#include <optional>

#include "render/frame.hpp"

namespace gridpress::render {

/// What the figure covers, with half strokes, caps and mitres. The gaps of a dashed line count.
std::optional<Rect> bounds_of(const Figure& figure);

}  // namespace gridpress::render
