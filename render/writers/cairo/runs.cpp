#include "render/writers/cairo/runs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "render/writers/deflate.hpp"

namespace gridpress::render {
namespace {

constexpr int end_of_block = 256;
constexpr std::size_t shortest_repeat = 3;
constexpr std::size_t longest_repeat = 258;

struct Code {
    std::uint32_t bits = 0;  ///< In the order of writing, from the lowest.
    int count = 0;
};

/// Section 3.2.6 of the RFC.
constexpr std::array<Code, 286> fixed_codes = [] {
    std::array<Code, 286> codes;
    for (std::uint32_t symbol = 0; symbol < codes.size(); ++symbol) {
        const Code code = symbol < 144   ? Code{0x30 + symbol, 8}
                          : symbol < 256 ? Code{0x190 + symbol - 144, 9}
                          : symbol < 280 ? Code{symbol - 256, 7}
                                         : Code{0xC0 + symbol - 280, 8};
        codes[symbol].count = code.count;
        for (int bit = 0; bit < code.count; ++bit)
            codes[symbol].bits = codes[symbol].bits << 1 | (code.bits >> bit & 1);
    }
    return codes;
}();

/// How many bytes at the front equal the first.
std::size_t run_length(std::string_view bytes) {
    const std::uint64_t eight = static_cast<unsigned char>(bytes[0]) * 0x0101010101010101ULL;
    std::size_t length = 1;
    while (length + sizeof eight <= bytes.size() && std::memcmp(&bytes[length], &eight, sizeof eight) == 0) {
        length += sizeof eight;
    }
    while (length < bytes.size() && bytes[length] == bytes[0]) ++length;
    return length;
}

}  // namespace

RunCompressor::RunCompressor() : stream_("\x78\x01") {
    constexpr std::uint32_t last_block_with_fixed_codes = 0b011;
    put(last_block_with_fixed_codes, 3);
}

void RunCompressor::add(std::string_view bytes) {
    checksum_ = adler32(bytes, checksum_);
    while (!bytes.empty()) {
        const int byte = static_cast<unsigned char>(bytes[0]);
        std::size_t rest = run_length(bytes);
        bytes.remove_prefix(rest);
        put_symbol(byte);
        for (--rest; rest >= shortest_repeat; rest -= std::min(rest, longest_repeat)) {
            put_repeat(std::min(rest, longest_repeat));
        }
        for (; rest > 0; --rest) put_symbol(byte);
    }
}

std::string RunCompressor::finish() {
    put_symbol(end_of_block);
    for (; waiting_count_ > 0; waiting_count_ -= 8, waiting_bits_ >>= 8)
        stream_ += static_cast<char>(waiting_bits_);
    return std::move(stream_) + big_endian(checksum_);
}

void RunCompressor::put(std::uint32_t bits, int count) {
    waiting_bits_ |= std::uint64_t{bits} << waiting_count_;
    waiting_count_ += count;
    if (waiting_count_ < 32) return;
    for (int byte = 0; byte < 4; ++byte, waiting_bits_ >>= 8) stream_ += static_cast<char>(waiting_bits_);
    waiting_count_ -= 32;
}

void RunCompressor::put_symbol(int symbol) {
    put(fixed_codes[symbol].bits, fixed_codes[symbol].count);
}

/// Section 3.2.5: lengths go in groups of four symbols, each group with one more extra bit.
void RunCompressor::put_repeat(std::size_t length) {
    constexpr int first_length_symbol = 257;
    constexpr int longest_length_symbol = 285;
    constexpr int distance_bits = 5;  // All zero for the byte just before.
    const auto excess = static_cast<std::uint32_t>(length - shortest_repeat);
    if (length == longest_repeat) {
        put_symbol(longest_length_symbol);
        put(0, distance_bits);
        return;
    }
    const int extra_bits = std::max(0, 29 - std::countl_zero(excess));
    put_symbol(first_length_symbol + 4 * extra_bits + static_cast<int>(excess >> extra_bits));
    put(excess & ((1U << extra_bits) - 1), extra_bits + distance_bits);
}

}  // namespace gridpress::render
