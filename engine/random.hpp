// Random numbers that are the same on every machine, which the standard distributions are not.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>

namespace gridpress {

/// The root of a stream of random numbers. `seed.with("easy").with(slot)` derives an unrelated one.
struct Seed {
    std::uint64_t value = 0;

    Seed with(std::uint64_t number) const;
    Seed with(std::string_view text) const;
    bool operator==(const Seed&) const = default;
};

/// Blackman and Vigna's xoshiro256**.
class Random {
public:
    explicit Random(Seed seed);

    std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// One of 0 to bound - 1. The bias, under bound / 2^32, is far below anything a book could show.
    int below(int bound) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }

    int between(int least, int most) { return least + below(most - least + 1); }

    template <typename Items>
    const auto& pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename Items>
    void shuffle(Items&& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::array<std::uint64_t, 4> state_{};
};

}  // namespace gridpress
