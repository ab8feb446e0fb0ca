#pragma once

#include "pipeline/lock/lock.hpp"

namespace gridpress {

/// Refuses `now` if any printed puzzle, number or grade differs from `before`, and names each that does.
void check_reprint(const Lock& before, const Lock& now, const Place& spec);

}  // namespace gridpress
