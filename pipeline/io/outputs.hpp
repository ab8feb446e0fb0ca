// Files that appear whole or not at all.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gridpress {

inline std::string in_folder(const std::string& folder, std::string_view name) {
    return (folder + (folder.ends_with('/') ? "" : "/")).append(name);
}

/// Holds a file or folder against other runs of gridpress, waiting for its turn.
class Claim {
public:
    explicit Claim(const std::string& path);
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();

private:
    int descriptor_;
};

/// The files of one run. They are written to a hidden folder beside their places and moved in by commit(), in
/// the order that they were added; without it, nothing changes. A failed write throws. One thread at a time.
class Outputs {
public:
    enum class Replacing { no_input, any_file };

    Outputs();
    Outputs(const Outputs&) = delete;
    Outputs& operator=(const Outputs&) = delete;
    ~Outputs();

    /// Starts a file, making its folder if need be.
    void add(const std::string& path, std::string_view bytes, Replacing replacing = Replacing::no_input);

    /// Continues the file that was added last.
    void append(std::string_view bytes);

    /// Empties the file that was added last, and says where its bytes so far can be read until commit().
    std::string start_again();

    void commit();

private:
    struct Staging;
    struct File {
        std::string path;
        std::string staged_path;
        Replacing replacing;
    };

    void finish_file();

    std::map<std::string, std::unique_ptr<Staging>> stagings_;
    std::vector<std::string> folders_made_;
    std::vector<File> files_;
    int descriptor_ = -1;
};

}  // namespace gridpress
