// Spells the numbers and operators of a content stream. A book has millions, so numbers are whole
// thousandths, written by hand.
#pragma once

#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "render/units.hpp"

namespace gridpress::render::pdf {

inline std::int64_t nearest(double value) {
    return static_cast<std::int64_t>(value + (value < 0 ? -0.5 : 0.5));
}

inline std::int64_t thousandths(Length length) {
    return nearest(length.in_points() * 1000);
}

inline std::string hexadecimal(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string text;
    for (const unsigned char byte : bytes) text += {digits[byte >> 4], digits[byte & 15]};
    return text;
}

class Operators {
public:
    Operators& word(std::string_view text) {
        std::memcpy(room(text.size()), text.data(), text.size());
        size_ += text.size();
        return *this;
    }

    Operators& byte(char value) {
        *room(1) = value;
        ++size_;
        return *this;
    }

    Operators& integer(std::int64_t value) {
        constexpr std::size_t longest = 20;
        char* start = room(longest);
        size_ += std::to_chars(start, start + longest, value).ptr - start;
        return *this;
    }

    /// A count of thousandths, and a space.
    Operators& fixed(std::int64_t value) {
        if (value < 0) byte('-');
        const std::int64_t size = value < 0 ? -value : value;
        integer(size / 1000);
        if (size % 1000 != 0) byte('.');
        for (std::int64_t rest = size % 1000; rest != 0; rest = rest % 100 * 10)
            byte(static_cast<char>('0' + rest / 100));
        return byte(' ');
    }

    Operators& number(double value) { return fixed(nearest(value * 1000)); }
    Operators& length(Length value) { return fixed(thousandths(value)); }
    Operators& point(Point value) { return length(value.x).length(-value.y); }

    // As a follower of a Path.
    void move(Point to) { point(to).word("m\n"); }
    void line(Point to) { point(to).word("l\n"); }
    void curve(Point first, Point second, Point end) { point(first).point(second).point(end).word("c\n"); }
    void close() { word("h\n"); }

    std::string take() {
        buffer_.resize(size_);
        return std::move(buffer_);
    }

private:
    char* room(std::size_t count) {
        if (size_ + count > buffer_.size()) buffer_.resize(2 * size_ + count + 2048);
        return buffer_.data() + size_;
    }

    std::string buffer_;
    std::size_t size_ = 0;
};

}  // namespace gridpress::render::pdf
