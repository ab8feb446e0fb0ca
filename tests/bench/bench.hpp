// What the benchmarks share. They compare CPU time, which a busy machine disturbs less than the clock.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <sys/resource.h>
#include <sys/wait.h>

#include "engine/sudoku/layouts.hpp"
#include "engine/sudoku/notation.hpp"

namespace gridpress::bench {

using Seconds = std::chrono::duration<double>;

/// The first word of each line, leaving out empty lines and those that start with `#`.
inline std::vector<sudoku::Grid> read_puzzles(const std::string& path,
                                              const sudoku::Geometry& geometry = sudoku::classic_geometry()) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::vector<sudoku::Grid> puzzles;
    int number = 1;
    for (std::string line; std::getline(file, line); ++number) {
        const std::string word = line.substr(0, line.find_first_of(" \t\r"));
        if (word.empty() || word.front() == '#') continue;
        const Outcome<sudoku::Grid> puzzle = sudoku::parse_grid(geometry, word);
        if (!puzzle)
            throw std::runtime_error(path + ":" + std::to_string(number) + ": " + puzzle.failure().reason);
        puzzles.push_back(*puzzle);
    }
    if (puzzles.empty()) throw std::runtime_error(path + " holds no puzzles");
    return puzzles;
}

/// User and system time so far, of this process and of the commands that it has run.
inline Seconds cpu_time_so_far() {
    Seconds total{};
    for (const auto whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(whose, &usage);
        for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
            total += std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
        }
    }
    return total;
}

template <typename Work>
Seconds cpu_time_of(Work&& work) {
    const Seconds start = cpu_time_so_far();
    work();
    return cpu_time_so_far() - start;
}

/// Runs a shell command line, with each `{}` standing for `argument`, and discards its standard output.
/// Throws if it fails: a peer that did not do the work must not be timed.
inline Seconds cpu_time_of_command(std::string command, const std::string& argument = "") {
    for (auto at = command.find("{}"); at != std::string::npos;
         at = command.find("{}", at + argument.size())) {
        command.replace(at, 2, argument);
    }
    return cpu_time_of([&] {
        const int status = std::system(("exec >/dev/null; " + command).c_str());
        if (!WIFEXITED(status) || WEXITSTATUS(status) != 0)
            throw std::runtime_error("this failed: " + command);
    });
}

inline Seconds median(std::vector<Seconds> times) {
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

inline double microseconds_each(Seconds time, std::size_t count) {
    return time.count() * 1e6 / static_cast<double>(count);
}

}  // namespace gridpress::bench
