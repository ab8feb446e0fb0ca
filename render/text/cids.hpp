#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridpress::render {

/// A CID-keyed CFF font, as East Asian ones are, has numbers of its own by which PDF must call its
/// glyphs. Gives those in the order of the glyphs, or nothing for any other font.
std::vector<std::uint16_t> read_cids(const std::string& file, int index);

}  // namespace gridpress::render
