#include "pipeline/lock/shelving.hpp"

#include <algorithm>
#include <map>

namespace gridpress {
namespace {

/// The sections and the shelves that share one ask, by their indices.
struct Twins {
    std::vector<int> labels;
    std::vector<int> shelves;
};

// What a section and a shelf can have in common; each outweighs all before it.
constexpr int was_printed = 1;
constexpr int same_place = 2;
constexpr int same_count = 4;
constexpr int same_title = 8;
constexpr int alike_in_all = 15;

/// Pairs the likest first, and otherwise in order.
void pair_up(Twins twins, std::span<const Shelf> shelves, std::span<const ShelfLabel> labels,
             std::vector<std::optional<int>>& shelf_of) {
    std::map<int, int> printed;
    for (const int shelf : twins.shelves) printed[shelf] = printed_count(shelves[shelf]);
    // While no twin comes or goes, their order is a surer guide than places that other sections shift.
    const auto in_book = std::ranges::count_if(twins.shelves, [&](int shelf) { return printed[shelf] > 0; });
    const bool places_count = in_book != std::ssize(twins.labels);

    std::vector<std::string> titles;
    titles.reserve(twins.labels.size());
    for (const int label : twins.labels) titles.push_back(storable(labels[label].title));

    for (int wanted = alike_in_all; wanted >= 0; --wanted) {
        for (std::size_t twin = 0; twin < twins.labels.size(); ++twin) {
            const int label = twins.labels[twin];
            if (shelf_of[label]) continue;
            const auto found = std::ranges::find(twins.shelves, wanted, [&](int shelf) {
                return (shelves[shelf].name == titles[twin] ? same_title : 0) +
                       (labels[label].count == printed[shelf] ? same_count : 0) +
                       (!places_count || shelf == label ? same_place : 0) +
                       (printed[shelf] > 0 ? was_printed : 0);
            });
            if (found == twins.shelves.end()) continue;
            shelf_of[label] = *found;
            twins.shelves.erase(found);
        }
    }
}

}  // namespace

std::vector<Shelf> take_shelves(std::vector<Shelf>& shelves, std::span<const ShelfLabel> labels) {
    std::map<std::string, Twins> by_ask;
    std::map<std::string, int> last_twin;
    for (int label = 0; label < std::ssize(labels); ++label)
        by_ask[labels[label].ask].labels.push_back(label);
    for (int index = 0; index < std::ssize(shelves); ++index) {
        const Shelf& shelf = shelves[index];
        if (shelf.day) continue;
        by_ask[shelf.ask].shelves.push_back(index);
        last_twin[shelf.ask] = std::max(last_twin[shelf.ask], shelf.twin);
    }
    std::vector<std::optional<int>> shelf_of(labels.size());
    for (const auto& [ask, twins] : by_ask) pair_up(twins, shelves, labels, shelf_of);

    std::vector<Shelf> taken;
    taken.reserve(labels.size());
    for (std::size_t label = 0; label < labels.size(); ++label) {
        const std::string& ask = labels[label].ask;
        const std::optional<int> index = shelf_of[label];
        taken.push_back(index ? std::exchange(shelves[*index], {})
                              : Shelf{.ask = ask, .twin = ++last_twin[ask]});
        taken.back().name = storable(labels[label].title);
    }
    std::erase_if(shelves, [](const Shelf& shelf) { return shelf.puzzles.empty(); });
    return taken;
}

int printed_count(const Shelf& shelf) {
    return static_cast<int>(std::ranges::count(shelf.puzzles, Standing::printed, &LockedPuzzle::standing));
}

}  // namespace gridpress
