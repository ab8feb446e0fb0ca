// The installed fonts. Fontconfig only lists them; it is never asked for a match, because it would
// offer some other font without a word.
#pragma once

#include <cstdint>
#include <string>

#include "render/text/face.hpp"

namespace gridpress::render {

enum class Fit : std::uint8_t { exact, nearest };

/// Throws FontError.
const Face& installed_face(const std::string& family, int weight, bool italic, Fit fit);

}  // namespace gridpress::render
