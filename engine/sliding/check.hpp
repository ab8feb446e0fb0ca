// The independent checker. It is naive on purpose and shares no code with the boards or the searches.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/outcome.hpp"

namespace gridpress::sliding {

/// Replays `moves`, and refuses them unless each is possible and they end in order, with the gap last.
std::optional<Refusal> check_key(int size, std::vector<int> tiles, std::span<const int> moves);

}  // namespace gridpress::sliding
