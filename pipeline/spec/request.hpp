// What a section, a day of the week or `generate` asks of its puzzles.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/range.hpp"
#include "engine/sudoku/rate/technique.hpp"
#include "engine/sudoku/symmetry.hpp"
#include "pipeline/puzzle.hpp"
#include "pipeline/spec/reader.hpp"

namespace gridpress {

template <typename T>
using Given = std::optional<Placed<T>>;

/// The measures that both a request and a house level can set.
struct Demands {
    Given<Range<sudoku::Rating>> rating;
    Given<Range<sudoku::Effort>> effort;
    Given<Range<int>> clues;
    Given<Range<int>> moves;
};

struct Request : Demands {
    Place place;
    Given<std::string> kind;
    Given<int> size;
    Given<std::string> difficulty;  ///< As written; settle() turns it into a grade or a level.
    Given<Grade> grade;
    std::optional<Level> level;
    Given<sudoku::Symmetry> symmetry;
    Given<int> min_per_house;
    Given<sudoku::TechniqueSet> require;
    Given<sudoku::TechniqueSet> stop_at;
    Given<std::string> pattern;  ///< These three as written: resolve_path() finds their files.
    Given<std::string> seeds;
    Given<std::string> import;
    Given<Range<int>> select;  ///< Which of an import's puzzles, from 1.

    PuzzleType type() const;
};

/// One of a spec's `levels:`.
struct LevelSpec : Demands {
    Placed<std::string> name;
    std::optional<int> marks;
    Given<Grade> grade;
};

std::vector<Field> fields_of(Request& request);
Field levels_field(std::vector<LevelSpec>& levels);

/// Looks `difficulty` up among the levels and the grades, and checks that the keys go together.
void settle(Request& request, std::span<const LevelSpec> levels, Diagnostics& diagnostics);

/// A settled request in one spelling, on one line: "kind=sudoku size=9 difficulty=easy". Lock files store it
/// and seeds derive from it, so what it gives for a request must never change.
std::string ask_of(const Request& request);

}  // namespace gridpress
