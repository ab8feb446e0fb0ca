#include "engine/sudoku/rate/findings.hpp"

#include <algorithm>

namespace gridpress::sudoku::rater {
namespace {

Step step_of(std::span<const Findings::Change> changes) {
    Step step{.technique = changes.front().technique, .rating = changes.front().rating};
    for (const Findings::Change& change : changes) {
        for (const Digit digit : change.digits) {
            (change.placed ? step.placements : step.eliminations).push_back({change.cell, digit});
        }
    }
    std::ranges::sort(step.eliminations);
    step.eliminations.erase(std::unique(step.eliminations.begin(), step.eliminations.end()),
                            step.eliminations.end());
    return step;
}

}  // namespace

bool Findings::keep(Technique technique, Rating rating) {
    if (!wants(rating)) {
        changes_.resize(concluded_);
        return false;
    }
    const std::span<Change> latest = std::span(changes_).subspan(concluded_);
    for (Change& change : latest) {
        change.technique = technique;
        change.rating = rating;
    }
    if (described()) steps_.push_back(step_of(latest));
    if (const Rating enough = std::max(rating, free()); enough < limit()) {
        brief_.ratings.most = enough;
        const auto too_hard = [&](const auto& found) { return found.rating > enough; };
        std::erase_if(changes_, too_hard);
        std::erase_if(steps_, too_hard);
    }
    concluded_ = changes_.size();
    return true;
}

}  // namespace gridpress::sudoku::rater
