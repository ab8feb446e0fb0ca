// Which dates have an issue, with what number and after which other. What the lock holds comes before the
// spec.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pipeline/daily/streams.hpp"
#include "pipeline/lock/lock.hpp"

namespace gridpress::daily {

struct IssueKey {
    Date date;
    std::string name;

    auto operator<=>(const IssueKey&) const = default;
};

std::string to_text(const IssueKey& key);  ///< "2027-01-04", or "2027-01-04 (Killer)".

/// A lock's shelves by their dates. The first puzzle of a shelf, unless it is retired, is the issue's:
/// printed once its panel has been written, and spare while only its answer has been.
using Archive = std::map<IssueKey, Shelf>;

/// Null if the shelf holds only retired puzzles.
const LockedPuzzle* current_puzzle(const Shelf& shelf);

/// One puzzle on one date.
struct Issue {
    IssueKey key;
    const Entry* entry = nullptr;  ///< Null where only the lock has it.
    std::optional<int> number{};
    std::optional<Date> previous{};
    int position = 0;  ///< Among the issues with its ask, from a fixed date.
};

/// The issues of `dates` in order, after the last earlier one of each series. Warns where the lock overrides
/// the spec, but for the puzzles of `redrawn` dates, and refuses dates before the first.
std::vector<Issue> schedule(const Spec& spec, const Streams& streams, const Archive& archive,
                            Range<Date> dates, const std::set<Date>& redrawn);

/// How the lock spells an entry's symbols, and back.
std::string symbols_key(const Symbols& symbols);
Symbols symbols_from(const std::string& key, const Place& place);

}  // namespace gridpress::daily
