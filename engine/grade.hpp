#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridpress {

/// The levels that every family of puzzles is sorted into.
enum class Grade : std::uint8_t { beginner, easy, medium, hard, expert, diabolical };

inline constexpr std::array all_grades{Grade::beginner, Grade::easy,   Grade::medium,
                                       Grade::hard,     Grade::expert, Grade::diabolical};

constexpr std::string_view name_of(Grade grade) {
    constexpr std::array names{"beginner", "easy", "medium", "hard", "expert", "diabolical"};
    return names.at(static_cast<std::size_t>(grade));
}

}  // namespace gridpress
