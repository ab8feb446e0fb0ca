#pragma once

#include <stdexcept>

namespace gridpress::render {

/// Something that cannot be drawn or written. The message is for the user; the caller adds the place.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A family, weight, italic or font file that is missing or unusable.
struct FontError : Error {
    using Error::Error;
};

/// Text that is not UTF-8, or has a character that neither its font nor a fallback has.
struct TextError : Error {
    using Error::Error;
};

/// A picture that is not a PNG or JPEG, or is damaged or too large.
struct ImageError : Error {
    using Error::Error;
};

}  // namespace gridpress::render
