#include "pipeline/formats/columns.hpp"

#include <algorithm>
#include <array>

#include "pipeline/kinds/kind.hpp"
#include "pipeline/words.hpp"

namespace gridpress {
namespace {

constexpr std::size_t most_columns = 250;

struct Names {
    Role role;
    std::string_view names;
};

constexpr auto known_names = std::to_array<Names>({
    {Role::id,
     " id # no nr num number index ref reference uid uuid puzzleid puzzleno puzzlenumber gameid gameno "
     "gamenumber gridid sudokuid "},
    {Role::puzzle, " puzzle puzzles sudoku sudokupuzzle grid board quiz quizzes question problem mission "},
    {Role::answer, " solution solutions sudokusolution answer answers answerkey "},
    {Role::kind, " kind "},
    {Role::size, " size "},
    {Role::regions, " regions "},
    {Role::cages, " cages "},
    {Role::seed_grid, " seedgrid "},
});

/// A user's own column may be called `kind` or `size` too, and hold `daily` or `large`.
std::string* part_for(Role role, const std::string& value, WrittenPuzzle& written, PuzzleEntry& entry) {
    switch (role) {
        case Role::answer: return &written.answer;
        case Role::kind: return find_kind(lower_case(value)) != nullptr ? &written.kind : nullptr;
        case Role::size: return small_number(value) ? &written.size : nullptr;
        case Role::regions: return &written.regions;
        case Role::cages: return &written.cages;
        case Role::seed_grid: return &entry.seed_grid;
        default: return nullptr;
    }
}

}  // namespace

Role role_of(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase_if(plain,
                  [](char mark) { return std::string_view(" _-.:").find(mark) != std::string_view::npos; });
    const auto* found = std::ranges::find_if(known_names, [word = ' ' + plain + ' '](const Names& known) {
        return known.names.find(word) != std::string_view::npos;
    });
    return found == known_names.end() ? Role::other : found->role;
}

void take_column(Role role, Column column, WrittenPuzzle& written, PuzzleEntry& entry) {
    if (role == Role::puzzle) return written.take_line(column.value);
    if (role == Role::seed_grid && column.value.find(' ') == std::string::npos) std::erase(column.value, '/');
    if (std::string* part = part_for(role, column.value, written, entry)) {
        if (!column.value.empty()) *part = std::move(column.value);
        return;
    }
    if (role == Role::id && entry.id.empty()) entry.id = column.value;
    if (entry.columns.size() < most_columns) return entry.columns.push_back(std::move(column));
    entry.damage = {"this puzzle has more than the limit of 250 other columns", "delete some"};
}

void add_own_columns(Record& record, std::span<const Column> columns) {
    for (const auto& [name, value] : columns) {
        const Record::Value* ours = record.find(name);
        const auto* number = std::get_if<std::int64_t>(ours);
        if (number != nullptr && std::to_string(*number) == value) continue;
        std::string key = name;
        while (record.find(key) != nullptr) key.insert(0, "input_");
        record.add(std::move(key), value);
    }
}

}  // namespace gridpress
