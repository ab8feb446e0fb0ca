// A folder of a test's own, and programs run in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridpress::test {

struct Finished {
    int exit = 0;
    std::string out;
    std::string err;
};

/// Made empty, and removed with all that it holds.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(std::string_view name) const;
    std::string write(std::string_view name, std::string_view contents) const;  ///< Gives the path.
    std::string read(std::string_view name) const;
    bool has(std::string_view name) const;
    std::vector<std::string> files(std::string_view folder = ".") const;  ///< Sorted, hidden ones too.

    /// A line of bash, run in this folder, with the built `gridpress` on its PATH.
    Finished run(std::string_view command, std::string_view input = {}) const;
    /// The output of a command that must succeed.
    std::string output_of(std::string_view command, std::string_view input = {}) const;

private:
    std::string root_;
};

/// A path in the source tree: "examples/pocket.yaml".
std::string source_path(std::string_view name);

std::vector<std::string> lines_of(std::string_view text);

}  // namespace gridpress::test
