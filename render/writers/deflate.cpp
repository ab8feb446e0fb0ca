#include "render/writers/deflate.hpp"

#include <array>
#include <memory>

#include <libdeflate.h>

namespace gridpress::render {
namespace {

struct FreeCompressor {
    void operator()(libdeflate_compressor* compressor) const { libdeflate_free_compressor(compressor); }
};

libdeflate_compressor* compressor_for(Squeeze squeeze) {
    thread_local std::array<std::unique_ptr<libdeflate_compressor, FreeCompressor>, 2> compressors;
    auto& compressor = compressors[static_cast<int>(squeeze)];
    if (!compressor) compressor.reset(libdeflate_alloc_compressor(squeeze == Squeeze::quickly ? 1 : 5));
    if (!compressor) throw std::bad_alloc();
    return compressor.get();
}

}  // namespace

std::string deflate(std::string_view bytes, Squeeze squeeze) {
    libdeflate_compressor* compressor = compressor_for(squeeze);
    const std::size_t room = libdeflate_zlib_compress_bound(compressor, bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(room);
    return {buffer.get(),
            libdeflate_zlib_compress(compressor, bytes.data(), bytes.size(), buffer.get(), room)};
}

std::uint32_t crc32(std::string_view bytes, std::uint32_t so_far) {
    return bytes.empty() ? so_far : libdeflate_crc32(so_far, bytes.data(), bytes.size());
}

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

}  // namespace gridpress::render
