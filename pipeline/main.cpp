#include <array>
#include <csignal>
#include <cstdio>
#include <new>
#include <string>
#include <vector>

#include "pipeline/commands/command_line.hpp"
#include "pipeline/io/console.hpp"

int main(int argc, char** argv) {
    using namespace gridpress;
    std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends us quietly, whatever the parent chose.
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is a failed write like any other.
    // Large enough for a batch of solutions to leave in one write.
    static std::array<char, 1 << 16> output_buffer;
    if (!output_is_terminal()) std::setvbuf(stdout, output_buffer.data(), _IOFBF, output_buffer.size());
    try {
        const Exit exit = run_command_line(std::vector<std::string>(argv + 1, argv + argc));
        flush_output();
        return static_cast<int>(exit);
    } catch (const Refused& refused) {
        write_message(refused.what());
    } catch (const std::bad_alloc&) {
        write_message("gridpress: error: out of memory\n");
    } catch (const std::exception& failure) {
        show_error({}, {failure.what()});
    }
    return static_cast<int>(Exit::refused);
}
