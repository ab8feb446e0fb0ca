#include "pipeline/io/checksum.hpp"

#include <memory>

#include <glib.h>

namespace gridpress {

std::string sha256_of(std::string_view bytes) {
    const std::unique_ptr<char, decltype(&g_free)> digest(
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, reinterpret_cast<const guchar*>(bytes.data()),
                                    bytes.size()),
        g_free);
    return digest.get();
}

}  // namespace gridpress
