#include "pipeline/formats/entry.hpp"

#include "pipeline/formats/written.hpp"
#include "pipeline/kinds/sudoku.hpp"

namespace gridpress {

Outcome<Puzzle> solved(const PuzzleEntry& entry) {
    if (entry.damage) return *entry.damage;
    if (entry.text.grid.find('.') == std::string::npos && !has_tiles(entry.text.type.kind)) {
        return Refusal{"this grid is already full, and is not the answer to a puzzle just before it",
                       "give the puzzle, with `.` for its blanks"};
    }
    Outcome<std::string> solution = family_of(entry.text).solve(entry.text);
    if (!solution) return solution.failure();
    if (auto refusal = check_given_answer(entry, *solution)) return *std::move(refusal);
    // A sliding board has many shortest solutions, and the one that came with it may be in print.
    const bool keeps_own = !entry.answer.empty() && has_tiles(entry.text.type.kind);
    return Puzzle{entry.text, keeps_own ? entry.answer : *std::move(solution), {}, entry.seed_grid};
}

std::optional<Refusal> check_entry(const PuzzleEntry& entry) {
    if (entry.damage) return entry.damage;
    if (!entry.answer.empty()) return family_of(entry.text).verify({entry.text, entry.answer}, Proof::answer);
    const auto refusal_of = [](const auto& outcome) {
        return outcome ? std::nullopt : std::optional(outcome.failure());
    };
    return has_tiles(entry.text.type.kind) ? refusal_of(solved(entry))
                                           : refusal_of(parse_setting(entry.text));
}

std::optional<Refusal> check_given_answer(const PuzzleEntry& entry, const std::string& solution) {
    if (entry.answer.empty() || entry.answer == solution) return std::nullopt;
    return family_of(entry.text).verify({entry.text, entry.answer}, Proof::whole);
}

}  // namespace gridpress
