// A checked spec, with the place of every value and no YAML left in it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/random.hpp"
#include "pipeline/compose/design.hpp"
#include "pipeline/spec/request.hpp"

namespace gridpress {

inline constexpr int most_puzzles_in_book = 100'000;

/// The keys that books and dailies share.
struct Supply {
    Given<Seed> seed;
    std::vector<Placed<std::string>> avoid;  ///< Paths and globs, as written.
    std::vector<LevelSpec> levels;
};

std::vector<Field> fields_of(Supply& supply);

/// Settles a request, and reports what is impossible in it along with the spec's other mistakes.
void settle_and_check(Request& request, std::span<const LevelSpec> levels, Diagnostics& diagnostics);

enum class Order { made, rising };

struct SectionSpec {
    Request request;
    Given<int> count;  ///< Only an import may leave it out.
    Order order = Order::made;
    compose::SectionDesign design;
};

struct BookSpec : Supply {
    compose::BookDesign design;
    std::vector<SectionSpec> sections;
};

Reader reader_of(BookSpec& spec);

/// Throws Refused with all of its mistakes, and those that `diagnostics` holds already.
BookSpec book_spec_from(const Node& root, Diagnostics& diagnostics);
BookSpec read_book_spec(const std::string& path);

}  // namespace gridpress
