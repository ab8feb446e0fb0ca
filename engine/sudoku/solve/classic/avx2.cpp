#include "engine/sudoku/solve/classic/bands.hpp"
#include "engine/sudoku/solve/classic/classic.hpp"

#ifdef __x86_64__

#include <immintrin.h>

// Only what is defined from here to the matching pop may use these instructions. Every header that the
// portable path shares is included above, so that no function of theirs is compiled this way.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "engine/sudoku/solve/classic/explore.hpp"

namespace gridpress::sudoku::classic {
namespace {

/// Two digits to a vector. portable.cpp says what each operation means.
struct Avx2Lanes {
    using Vector [[gnu::vector_size(32)]] = Band;
    static constexpr int digits = 2;

    static __m256i raw(Vector cells) { return reinterpret_cast<__m256i>(cells); }
    static Vector lanes(__m256i bits) { return reinterpret_cast<Vector>(bits); }

    static Vector for_each_digit(const Bands& bands) {
        return Vector{bands[0], bands[1], bands[2], bands[3], bands[0], bands[1], bands[2], bands[3]};
    }
    static Vector digit_numbers() { return Vector{0, 0, 0, 0, 1, 1, 1, 1}; }
    static Vector other_digit(Vector cells) {
        return lanes(_mm256_permute2x128_si256(raw(cells), raw(cells), 1));
    }
    static Vector next_band(Vector cells) {
        return lanes(_mm256_shuffle_epi32(raw(cells), _MM_SHUFFLE(3, 0, 2, 1)));
    }
    static Spots spots_of(Vector cells) {
        return {static_cast<std::uint64_t>(raw(cells)[0]), static_cast<std::uint64_t>(raw(cells)[1])};
    }
    static bool any(Vector cells) { return _mm256_testz_si256(raw(cells), raw(cells)) == 0; }

    /// Compares 32 cells at a time; a Grid has room for the five that this reads past the last band.
    static Band band_holding(const Grid& clues, int band, int digit) {
        const __m256i cells =
            _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&clues.digits()[27 * band]));
        return _mm256_movemask_epi8(_mm256_cmpeq_epi8(cells, _mm256_set1_epi8(static_cast<char>(digit))));
    }

    static Vector cells_open_to(const Grid& clues, int digit) {
        Vector cells{};
        for (int half = 0; half < 2 && digit + half <= 9; ++half) {
            for (int band = 0; band < 3; ++band) {
                cells[4 * half + band] =
                    band_holding(clues, band, 0) | band_holding(clues, band, digit + half);
            }
        }
        return cells;
    }
};

Tally explore_with_avx2(const Search& search) {
    return explore<Avx2Lanes>(search);
}

}  // namespace
}  // namespace gridpress::sudoku::classic

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif

namespace gridpress::sudoku::classic {

Path avx2_path() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return explore_with_avx2;
    }
#endif
    return nullptr;
}

}  // namespace gridpress::sudoku::classic
