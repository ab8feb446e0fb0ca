#include "render/writers/deflate.hpp"

#include <memory>

#include <libdeflate.h>

namespace gridpress::render {

std::string deflate(std::string_view bytes) {
    thread_local const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(room);
    return {buffer.get(),
            libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), buffer.get(), room)};
}

std::uint32_t crc32(std::string_view bytes, std::uint32_t so_far) {
    return bytes.empty() ? so_far : libdeflate_crc32(so_far, bytes.data(), bytes.size());
}

std::uint32_t adler32(std::string_view bytes, std::uint32_t so_far) {
    return bytes.empty() ? so_far : libdeflate_adler32(so_far, bytes.data(), bytes.size());
}

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

}  // namespace gridpress::render
