// A file of any length as lines, whatever its encoding and line ends.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pipeline/io/encoding.hpp"
#include "pipeline/io/input.hpp"

namespace gridpress {

inline constexpr std::size_t longest_line = std::size_t{1} << 16;  ///< In bytes.

/// Throws Refused for what is not text, or is past a limit.
class LineStream {
public:
    explicit LineStream(const Placed<std::string>& path);

    /// The text from its first mark on: to the end of that line at least, or a good way into it.
    std::string_view start();

    /// The next line as UTF-8, without its end. It lasts until the next call.
    std::optional<std::string_view> next();

    /// Whether next() would return without reading.
    bool has_line() const { return position_ < lines_end_; }

    /// All of it at once, in place of next().
    std::shared_ptr<const SourceText> whole(Megabytes limit);

    const Place& place() const { return place_; }  ///< Of the line that next() gave last.
    bool is_terminal() const { return file_.is_terminal(); }

private:
    bool read_more();
    void decode_utf16(bool at_end);
    void unify_line_ends(std::size_t from);
    std::string to_text(std::string_view bytes);

    InputFile file_;
    Place place_;
    std::optional<Encoding> encoding_;
    std::string undecoded_;
    std::string text_;
    std::size_t position_ = 0;
    std::size_t lines_end_ = 0;  ///< Just past the last whole line in text_.
    bool after_return_ = false;
    bool is_ascii_ = true;  ///< All of text_, so that its lines need no check.
    bool has_warned_ = false;
    bool has_ended_ = false;
    std::string converted_;
};

}  // namespace gridpress
