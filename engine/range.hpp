#pragma once

#include <algorithm>

namespace gridpress {

/// Every value from `least` to `most`, both included.
template <typename T>
struct Range {
    T least{};
    T most{};

    constexpr bool empty() const { return most < least; }
    constexpr bool contains(const T& value) const { return least <= value && value <= most; }
    constexpr Range operator&(const Range& other) const {
        return {std::max(least, other.least), std::min(most, other.most)};
    }
    constexpr bool operator==(const Range&) const = default;
};

}  // namespace gridpress
