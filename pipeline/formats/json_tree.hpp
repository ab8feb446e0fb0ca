// JSON as plain data that remembers its lines.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/place.hpp"

namespace gridpress {

struct Json {
    enum class Type { scalar, list, object };

    Type type = Type::scalar;
    int line = 0;
    std::string key{};   ///< If it is an object's member.
    std::string text{};  ///< A scalar's; empty for null.
    std::vector<Json> items{};

    const Json* find(std::string_view name) const;
};

/// Offers `take` each value as soon as it is whole, with its parent, which is null at the top. What it takes
/// is dropped from the tree, so that a long list needs little memory. The text may hold several documents.
/// Throws Refused for what is not JSON.
void parse_json(const std::shared_ptr<const SourceText>& source,
                const std::function<bool(const Json& value, const Json* parent, int depth)>& take);

}  // namespace gridpress
