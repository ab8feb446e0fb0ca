#include "pipeline/commands/command.hpp"

#include "pipeline/spec/values.hpp"
#include "pipeline/words.hpp"

namespace gridpress {

std::span<const CommandRow> all_commands() {
    static const std::vector<CommandRow> commands{
        {"init", "Write a commented starter spec", "gridpress init", make_init},
        {"check", "Check a spec and print its plan, without generating", "gridpress check book.yaml",
         make_check},
        {"preview", "Write pictures of a book's pages, and contact sheets",
         "gridpress preview book.yaml -o preview", make_preview},
        {"build", "Make a book from a spec", "gridpress build book.yaml -o out", make_build},
        {"daily", "Make a newspaper's puzzles for a run of dates",
         "gridpress daily paper.yaml --from 2027-01-01 --to 2027-01-31 -o january", make_daily},
        {"generate", "Print new puzzles, one a line",
         "gridpress generate -n 100 --difficulty hard --clues 24-26", make_generate},
        {"solve", "Print each puzzle's solution", "gridpress solve puzzles.txt", make_solve},
        {"rate", "Print each puzzle's rating, grade, effort and hardest technique",
         "gridpress rate puzzles.txt", make_rate},
        {"explain", "Tell how to solve each puzzle, step by step: in words, as JSON or as a PDF",
         "gridpress explain puzzle.txt -o steps.pdf", make_explain},
        {"canon", "Print a line that is the same for all shuffles of a puzzle", "gridpress canon puzzles.txt",
         make_canon},
        {"convert", "Rewrite puzzles in another format", "gridpress convert puzzles.txt --to csv",
         make_convert},
        {"keys", "Write answer keys to PDF, CSV, JSON, text or pictures",
         "gridpress keys puzzles.txt -o keys.pdf", make_keys},
        {"slide solve", "Find a shortest solution of each sliding-tile board",
         "gridpress slide solve boards.txt", make_slide_solve},
        {"slide compare", "Run every search method on the same sliding-tile boards",
         "gridpress slide compare --size 3 --scramble 25 -o report.pdf", make_slide_compare},
        {"describe", "Print the spec's JSON Schema, the man page or a shell's completion",
         "gridpress describe schema > spec.schema.json", make_describe},
    };
    return commands;
}

std::vector<Field> arguments_of(Command& command, Threads& threads) {
    return command.arguments() +
           std::vector<Field>{{"threads", "How many cores to use; all unless told. It never changes a result",
                               whole(threads.count, {1, 1024})}};
}

bool is_operand(const Field& field) {
    return field.key.front() >= 'A' && field.key.front() <= 'Z';
}

std::string flag_of(const Field& field) {
    return "--" + replaced(field.key, "_", "-");
}

}  // namespace gridpress
