// Starts from boxes, and lets neighbouring regions trade cells until no trace of the boxes is left.
#include "engine/sudoku/generate/regions.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

#include "engine/sudoku/layouts.hpp"
#include "engine/sudoku/shapes.hpp"

namespace gridpress::sudoku {
namespace {

/// Row by row, with an empty column after each so that a shift never wraps into the next row.
constexpr int stride = 10;
using Shape = std::bitset<9 * stride>;

Shape grown(const Shape& shape) {
    return shape | shape << 1 | shape >> 1 | shape << stride | shape >> stride;
}

bool is_connected(const Shape& shape, int member) {
    Shape reached = Shape().set(member);
    for (Shape before; reached != before;) {
        before = reached;
        reached = grown(reached) & shape;
    }
    return reached == shape;
}

/// Edges between two cells of the shape: the more, the less it straggles.
int inner_edges(const Shape& shape) {
    return static_cast<int>((shape & shape >> 1).count() + (shape & shape >> stride).count());
}

class Jigsaw {
public:
    explicit Jigsaw(int size) : size_(size), regions_(size) {
        const BoxShape box = box_shape(size);
        std::vector<Shape> lines(2 * size);
        owner_.fill(outside);
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                const int region = row / box.rows * box.rows + column / box.columns;
                owner_[row * stride + column] = region;
                for (Shape* shape : {&regions_[region], &lines[row], &lines[size + column]})
                    shape->set(row * stride + column);
            }
        }
        plain_ = regions_;
        plain_.insert(plain_.end(), lines.begin(), lines.end());
    }

    /// Picks a cell on a border and swaps it for one of the region across, if both stay in good shape.
    void try_trade(Random& random) {
        const int given = random.below(size_) * stride + random.below(size_);
        const int across = given + random.pick(std::array{-stride, -1, 1, stride});
        if (across < 0 || across >= std::ssize(owner_) || owner_[across] == outside) return;
        const int giver = owner_[given];
        const int taker = owner_[across];
        if (giver == taker) return;

        const Shape offers = grown(Shape(regions_[giver]).reset(given)) & regions_[taker];
        if (offers.none()) return;
        const int taken = random_member(offers, random);
        const Shape both = Shape().set(given).set(taken);
        if (!may_become(giver, regions_[giver] ^ both, taken) ||
            !may_become(taker, regions_[taker] ^ both, given))
            return;
        regions_[giver] ^= both;
        regions_[taker] ^= both;
        std::swap(owner_[given], owner_[taken]);
    }

    bool looks_irregular() const {
        return std::ranges::none_of(regions_, [&](const Shape& region) { return is_plain(region); });
    }

    Geometry finish() const {
        std::vector<int> region_of;
        std::ranges::copy_if(owner_, std::back_inserter(region_of),
                             [](int owner) { return owner != outside; });
        return with_regions(size_, std::move(region_of));
    }

private:
    static constexpr int outside = -1;

    static int random_member(const Shape& shape, Random& random) {
        int skipped = random.below(static_cast<int>(shape.count()));
        int place = 0;
        while (!shape[place] || skipped-- > 0) ++place;
        return place;
    }

    /// Whether the shape is nearly a box or a line, or is any rectangle.
    bool is_plain(const Shape& shape) const {
        const std::size_t most_shared = (2 * size_ + 1) / 3;
        const auto shares_more = [&](const Shape& plain) { return (shape & plain).count() > most_shared; };
        const int rows = size_ - static_cast<int>((shape & shape >> 1).count());
        const int columns = size_ - static_cast<int>((shape & shape >> stride).count());
        return rows * columns == size_ || std::ranges::any_of(plain_, shares_more);
    }

    bool may_become(int region, const Shape& shape, int member) const {
        // A snake has one edge fewer than it has cells, and each 2x2 block adds one.
        const int least_blocks = size_ >= 7 ? 1 : 0;
        const int least_edges = std::min(size_ - 1 + least_blocks, inner_edges(regions_[region]));
        return inner_edges(shape) >= least_edges && is_connected(shape, member);
    }

    int size_;
    std::vector<Shape> regions_;
    std::vector<Shape> plain_;  ///< The boxes, rows and columns.
    std::array<int, 9 * stride> owner_{};
};

}  // namespace

Geometry random_jigsaw(int size, Random& random) {
    constexpr int least_rounds = 12;
    constexpr int most_rounds = 300;  // In case the trades lead into a corner with no way out.
    while (true) {
        Jigsaw jigsaw(size);
        for (int round = 1; round <= most_rounds; ++round) {
            for (int tries = 0; tries < size * size; ++tries) jigsaw.try_trade(random);
            if (round >= least_rounds && jigsaw.looks_irregular()) return jigsaw.finish();
        }
    }
}

}  // namespace gridpress::sudoku
