#pragma once

#include <span>
#include <string>

#include "pipeline/io/parallel.hpp"
#include "pipeline/produce/history.hpp"

namespace gridpress {

/// The puzzles in lock files and puzzle files, each named by its file and line. `own_lock` is passed over.
/// A glob that matches nothing is a warning; a missing file or a damaged puzzle is Refused.
History read_avoided(std::span<const Placed<std::string>> paths_and_globs, const std::string& own_lock,
                     Threads threads);

}  // namespace gridpress
