#pragma once

#include <string>
#include <string_view>

namespace gridpress {

/// In lower-case hexadecimal, as sha256sum prints it.
std::string sha256_of(std::string_view bytes);

}  // namespace gridpress
