#include "pipeline/formats/find_grids.hpp"

#include <algorithm>
#include <utility>

#include "pipeline/formats/cells.hpp"
#include "pipeline/words.hpp"

namespace gridpress {
namespace {

constexpr std::size_t small_grid = 16;

bool is_joint(char mark) {
    return mark == ' ' || mark == '\t' || mark == ',' || mark == ';' || mark == '|' || mark == ':';
}

std::size_t longest_word(std::string_view text) {
    std::size_t longest = 0;
    for (std::size_t run = 0; const char mark : text)
        longest = std::max(longest, run = is_joint(mark) ? 0 : run + 1);
    return longest;
}

/// What a field has of a grid.
struct Likeness {
    std::size_t cells = 0;  ///< 0 if it is no grid.
    bool has_blank = false;
    bool is_sure = false;  ///< No id or checksum looks like this.
};

Likeness likeness_of(std::string_view field, bool stands_alone) {
    if (is_rounded_number(field)) return {.cells = 1, .is_sure = true};
    if (field.size() < small_grid || is_tag(field)) return {};
    if (const std::size_t tags = field.find(" kind="); tags != nowhere)
        return {.cells = std::max<std::size_t>(tags, 1), .has_blank = true, .is_sure = true};
    // A grid is one word or is parted into rows. Anything beside a long word is not part of it.
    const std::size_t word = longest_word(field);
    if (word > samurai_side && word < field.size()) return {};
    if (field.find_first_not_of("*_ ") == nowhere) return {};
    const std::string cells = cells_of(field);
    const bool may_be_row = cells.size() == small_grid && (stands_alone || word < small_grid);
    if (may_be_row || !(is_whole_grid(cells) || resembles_grid(field))) return {};
    return {cells.size(), cells.find('.') != nowhere, field.find("..") != nowhere};
}

}  // namespace

bool find_grids(const std::vector<std::string>& fields, std::vector<Role>& roles) {
    std::vector<Likeness> found(fields.size());
    std::size_t most_cells = 0;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        if (roles[column] == Role::puzzle) roles[column] = Role::other;
        if (roles[column] == Role::other) found[column] = likeness_of(fields[column], fields.size() == 1);
        most_cells = std::max(most_cells, found[column].cells);
    }
    if (most_cells == 0) return false;
    const auto is_grid = [&](const Likeness& each) {
        return each.is_sure || each.cells * 5 > most_cells * 4;
    };
    auto puzzle =
        std::ranges::find_if(found, [&](const Likeness& each) { return is_grid(each) && each.has_blank; });
    if (puzzle == found.end()) puzzle = std::ranges::find_if(found, is_grid);
    bool has_answer = std::ranges::count(roles, Role::answer) > 0;
    for (auto each = found.begin(); each != found.end(); ++each) {
        if (each == puzzle || (is_grid(*each) && !std::exchange(has_answer, true)))
            roles[each - found.begin()] = each == puzzle ? Role::puzzle : Role::answer;
    }
    return true;
}

}  // namespace gridpress
