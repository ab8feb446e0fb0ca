// What the name of a CSV column or a JSON key tells us.
#pragma once

#include <string_view>

#include "pipeline/formats/written.hpp"

namespace gridpress {

enum class Role { other, id, puzzle, answer, kind, size, regions, cages, seed_grid };

/// Case, spaces and punctuation do not matter: `Game No.` is an id.
Role role_of(std::string_view name);

/// Puts a value where its role says: in the puzzle, or among the entry's own columns. An id is kept in both
/// the entry's id and its columns.
void take_column(Role role, Column column, WrittenPuzzle& written, PuzzleEntry& entry);

}  // namespace gridpress
