#include "pipeline/keys/key_writer.hpp"

#include "pipeline/diagnostics.hpp"

namespace gridpress {

Commit GatheringWriter::take(std::vector<Key> keys) {
    return [this, batch = std::move(keys)]() mutable {
        constexpr std::size_t most_keys_drawn = 200'000;
        for (Key& key : batch) {
            if (keys_.size() == most_keys_drawn) {
                refuse(key.place, {"one run draws up to 200,000 keys, and this is one more",
                                   "split the input, or write CSV, JSON or text, which have no limit"});
            }
            key.columns = {};
            keys_.push_back(std::move(key));
        }
    };
}

}  // namespace gridpress
