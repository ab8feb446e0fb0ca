#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridpress::render {

enum class Squeeze : std::uint8_t { quickly, tightly };

/// In zlib's format, which PDF and PNG both use.
std::string deflate(std::string_view bytes, Squeeze squeeze);

/// Continues from `so_far`.
std::uint32_t crc32(std::string_view bytes, std::uint32_t so_far = 0);

/// Four bytes, the highest first.
std::string big_endian(std::uint32_t number);

}  // namespace gridpress::render
