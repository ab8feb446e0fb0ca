// Deflate (RFC 1951) for line art, whose filtered rows are nearly all runs of one byte. A library
// indexes every byte in search of other repeats, which at 600 dpi is most of the cost of a PNG.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridpress::render {

/// Makes one zlib stream of one block, with the fixed Huffman codes.
class RunCompressor {
public:
    RunCompressor();

    void add(std::string_view bytes);
    std::string finish();

private:
    void put(std::uint32_t bits, int count);
    void put_symbol(int symbol);
    void put_repeat(std::size_t length);

    std::string stream_;
    std::uint64_t waiting_bits_ = 0;
    int waiting_count_ = 0;
    std::uint32_t checksum_ = 1;
};

}  // namespace gridpress::render
