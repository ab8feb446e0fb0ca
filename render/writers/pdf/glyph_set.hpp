#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "render/text/face.hpp"

namespace gridpress::render::pdf {

struct GlyphUse {
    GlyphId id = 0;
    std::uint16_t cid = 0;
    int advance = 0;  ///< In thousandths of the size.
    std::string_view text;

    bool operator==(const GlyphUse&) const = default;
};

/// The glyphs of one PDF font, each with the one text that it copies out as. A glyph that stands for
/// two texts (a space and a no-break space, the body of two Arabic letters) needs a second set.
class GlyphSet {
public:
    explicit GlyphSet(const Face& face) : face_(&face) {}

    const Face& face() const { return *face_; }
    std::span<const GlyphUse> uses() const { return uses_; }  ///< By rising id.

    /// Null, with nothing added, if the glyph has another text here.
    const GlyphUse* add(GlyphId id, std::string_view text) {
        auto use = std::lower_bound(uses_.begin(), uses_.end(), id, is_before);
        if (use == uses_.end() || use->id != id)
            use = uses_.insert(use, {id, face_->cid(id), face_->advance(id), text});
        return use->text == text ? &*use : nullptr;
    }

    /// Adds all of them, or none if any would clash.
    bool absorb(const GlyphSet& other) {
        const auto clashes = [&](const GlyphUse& use) {
            const auto own = std::lower_bound(uses_.begin(), uses_.end(), use.id, is_before);
            return own != uses_.end() && own->id == use.id && own->text != use.text;
        };
        if (face_ != other.face_ || std::any_of(other.uses_.begin(), other.uses_.end(), clashes))
            return false;
        for (const GlyphUse& use : other.uses_) add(use.id, use.text);
        return true;
    }

    bool operator==(const GlyphSet&) const = default;

private:
    static bool is_before(const GlyphUse& use, GlyphId id) { return use.id < id; }

    const Face* face_;
    std::vector<GlyphUse> uses_;
};

}  // namespace gridpress::render::pdf
