#include "pipeline/io/outputs.hpp"

#include <cerrno>
#include <csignal>
#include <deque>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "pipeline/diagnostics.hpp"
#include "pipeline/io/input.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view staging_prefix = ".gridpress-partial-";

// Past this many files, one flush of the whole file system is far quicker than one flush each.
constexpr std::size_t most_flushed_singly = 16;

[[noreturn]] void fail(const std::string& path, int cause = errno) {
    throw std::system_error(cause, std::generic_category(), "cannot write " + path);
}

/// Removes what killed runs left behind. A live run holds its folder's lock.
void sweep(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (!entry.path().filename().string().starts_with(staging_prefix)) continue;
        const int descriptor = open(entry.path().c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        if (descriptor < 0) continue;
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) fs::remove_all(entry.path(), ignored);
        close(descriptor);
    }
}

/// Puts off Ctrl-C and its like, so that they cannot part a book from its manifest.
class SignalsHeld {
public:
    SignalsHeld() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
    ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

void check_replaceable(const std::string& path, Outputs::Replacing replacing) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
        refuse({}, {fmt::format("cannot write {}: it is a folder or a device", path), "choose another name"});
    }
    if (replacing == Outputs::Replacing::no_input && was_read(path)) {
        refuse({}, {fmt::format("{} is an input of this run, and would be overwritten", path),
                    "choose another place for the output"});
    }
}

}  // namespace

// A file system without locks is no reason to stop: each file still appears whole.
Claim::Claim(const std::string& path) : descriptor_(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

Claim::~Claim() {
    if (descriptor_ >= 0) close(descriptor_);
}

struct Outputs::Staging {
    std::string path;
    std::unique_ptr<Claim> claim;

    Staging(const fs::path& folder, const std::string& first_file)
        : path((folder / staging_prefix).string() + "XXXXXX") {
        const Claim no_other_sweep(folder);
        sweep(folder);
        if (mkdtemp(path.data()) == nullptr) fail(first_file);
        claim = std::make_unique<Claim>(path);
    }
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    ~Staging() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
};

Outputs::Outputs() = default;

Outputs::~Outputs() {
    if (descriptor_ >= 0) close(descriptor_);
    stagings_.clear();
    // Only those that stayed empty will go.
    for (; !folders_made_.empty(); folders_made_.pop_back()) rmdir(folders_made_.back().c_str());
}

void Outputs::add(const std::string& path, std::string_view bytes, Replacing replacing) {
    finish_file();
    check_replaceable(path, replacing);

    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(path), error);
    if (error) fail(path, error.value());
    std::unique_ptr<Staging>& staging = stagings_[target.parent_path()];
    if (!staging) {
        fs::path folder;
        for (const fs::path& part : target.parent_path()) {
            if (fs::create_directory(folder /= part, error)) folders_made_.push_back(folder);
            if (error) fail(path, error == std::errc::file_exists ? ENOTDIR : error.value());
        }
        staging = std::make_unique<Staging>(folder, path);
    }

    // Its own name, so that one that is too long or given twice fails now and not halfway through commit().
    files_.push_back(
        {fs::is_symlink(path, error) ? target.string() : path, staging->path / target.filename(), replacing});
    descriptor_ = open(files_.back().staged_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail(path);
    append(bytes);
}

void Outputs::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail(files_.back().path);
        if (written > 0) bytes.remove_prefix(written);
    }
}

std::string Outputs::start_again() {
    const File& file = files_.back();
    std::string draft = fs::path(file.staged_path).replace_filename(".draft");
    close(std::exchange(descriptor_, -1));
    if (rename(file.staged_path.c_str(), draft.c_str()) != 0) fail(file.path);
    descriptor_ = open(file.staged_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail(file.path);
    return draft;
}

void Outputs::finish_file() {
    if (descriptor_ < 0) return;
    if (files_.size() <= most_flushed_singly && fsync(descriptor_) != 0) fail(files_.back().path);
    if (close(std::exchange(descriptor_, -1)) != 0) fail(files_.back().path);
}

void Outputs::commit() {
    if (files_.size() > most_flushed_singly && syncfs(descriptor_) != 0) fail(files_.back().path);
    finish_file();
    for (const File& file : files_) check_replaceable(file.path, file.replacing);

    std::deque<Claim> turns;  // Taken in sorted order, so that two runs cannot wait for each other.
    for (const auto& [folder, staging] : stagings_) turns.emplace_back(folder);
    const SignalsHeld held;
    for (const File& file : files_) {
        if (rename(file.staged_path.c_str(), file.path.c_str()) != 0) fail(file.path);
    }
    files_.clear();
    stagings_.clear();
}

}  // namespace gridpress
