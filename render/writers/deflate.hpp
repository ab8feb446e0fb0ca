// Compression and checksums, by way of libdeflate.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridpress::render {

/// In zlib's format, and at the quickest level.
std::string deflate(std::string_view bytes);

// These continue from `so_far`.
std::uint32_t crc32(std::string_view bytes, std::uint32_t so_far = 0);
std::uint32_t adler32(std::string_view bytes, std::uint32_t so_far);

/// Four bytes, the highest first.
std::string big_endian(std::uint32_t number);

}  // namespace gridpress::render
