#include "render/writers/pdf/typesetter.hpp"

#include <cstdlib>

#include "render/text/shaping.hpp"

namespace gridpress::render::pdf {

void Typesetter::write(const PlacedText& placed) {
    const Shaping& shaping = placed.text.shaping();
    const Length size = placed.text.size();
    if (thousandths(size) <= 0) return;
    if (shaping.copies_whole) {
        end_text();
        output_.word("/Span<</ActualText<FEFF").word(hexadecimal(to_utf16(shaping.text))).word(">>>BDC\n");
    }
    for (const Glyph& glyph : shaping.glyphs) {
        show(choose_font(glyph, shaping.text_of(glyph)), thousandths(size),
             placed.origin + Point{size * glyph.x, size * glyph.y});
    }
    if (shaping.copies_whole) {
        end_text();
        output_.word("EMC\n");
    }
}

Typesetter::Choice Typesetter::choose_font(const Glyph& glyph, std::string_view text) {
    for (std::size_t font = 0;; ++font) {
        if (font == fonts_.size()) fonts_.emplace_back(*glyph.face);
        if (&fonts_[font].face() != glyph.face) continue;
        if (const GlyphUse* use = fonts_[font].add(glyph.id, text))
            return {static_cast<int>(font), use->cid, use->advance};
    }
}

void Typesetter::show(Choice choice, std::int64_t size, Point at) {
    const std::int64_t x = thousandths(at.x);
    const std::int64_t y = thousandths(at.y);
    const double unit = static_cast<double>(size) / 1000;
    if (!in_text_) {
        output_.word("BT\n");
        in_text_ = true;
        font_ = -1;
        line_x_ = line_y_ = 0;
        pen_ = 0;
    }
    if (choice.font != font_ || size != size_) {
        end_array();
        output_.word("/F").integer(choice.font).byte(' ').fixed(size).word("Tf");
        font_ = choice.font;
        size_ = size;
    }
    // PDF 1.3 promises no number larger than this.
    constexpr std::int64_t longest_step = 32767;
    std::int64_t step_back = nearest((pen_ - static_cast<double>(x)) / unit);
    if (y != line_y_ || std::abs(step_back) > longest_step) {
        end_array();
        output_.byte(' ').fixed(x - line_x_).fixed(line_y_ - y).word("Td");
        line_x_ = x;
        line_y_ = y;
        pen_ = static_cast<double>(x);
        step_back = 0;
    }
    if (step_back != 0) {
        output_.byte(in_array_ ? ')' : '[').integer(step_back).byte('(');
    } else if (!in_array_) {
        output_.word("[(");
    }
    in_array_ = true;
    for (const char byte : {static_cast<char>(choice.cid >> 8), static_cast<char>(choice.cid)}) {
        if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r') output_.byte('\\');
        output_.byte(byte == '\r' ? 'r' : byte);
    }
    pen_ += static_cast<double>(choice.advance - step_back) * unit;
}

void Typesetter::end_array() {
    if (in_array_) output_.word(")]TJ\n");
    in_array_ = false;
}

void Typesetter::end_text() {
    end_array();
    if (in_text_) output_.word("ET\n");
    in_text_ = false;
}

}  // namespace gridpress::render::pdf
