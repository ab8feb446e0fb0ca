#include "pipeline/commands/command.hpp"

#include "pipeline/spec/values.hpp"
#include "pipeline/words.hpp"

namespace gridpress {

std::span<const CommandRow> all_commands() {
    static const std::vector<CommandRow> commands{
        {"init", "Write a commented starter spec", "gridpress init", make_init},
        {"slide solve", "Find a shortest solution of each sliding-tile board",
         "gridpress slide solve boards.txt", make_slide_solve},
        {"slide compare", "Run every search method on the same sliding-tile boards",
         "gridpress slide compare --size 3 --scramble 25 -o report.pdf", make_slide_compare},
        {"solve", "Print each puzzle's solution", "gridpress solve puzzles.txt", make_solve},
        {"rate", "Print each puzzle's rating, grade, effort and hardest technique",
         "gridpress rate puzzles.txt", make_rate},
        {"canon", "Print a line that is the same for all shuffles of a puzzle", "gridpress canon puzzles.txt",
         make_canon},
        {"convert", "Rewrite puzzles in another format", "gridpress convert puzzles.txt --to csv",
         make_convert},
        {"keys", "Write answer keys to PDF, CSV, JSON, text or pictures",
         "gridpress keys puzzles.txt -o keys.pdf", make_keys},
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
