#include "engine/random.hpp"

namespace gridpress {
namespace {

/// SplitMix64's step: every input bit reaches every output bit.
std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

}  // namespace

Seed Seed::with(std::uint64_t number) const {
    return {scramble(scramble(value) ^ number)};
}

Seed Seed::with(std::string_view text) const {
    Seed seed = with(text.size());
    for (const char byte : text) seed.value = scramble(seed.value ^ static_cast<unsigned char>(byte));
    return seed;
}

Random::Random(Seed seed) {
    for (std::uint64_t word = 0; word < state_.size(); ++word) state_[word] = seed.with(word).value;
}

}  // namespace gridpress
