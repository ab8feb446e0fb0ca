#include "engine/sudoku/rate/chains/reach.hpp"

#include <algorithm>
#include <cstring>

namespace gridpress::sudoku::rater {

std::span<const Reach::Pair> Reach::Pairs::in(Links links) const {
    if (links == Links::both) return all;
    return links == Links::cells ? std::span(all).first(in_cells) : std::span(all).subspan(in_cells);
}

void Reach::survey(const Web& web) {
    web_ = &web;
    weak_.all.clear();
    strong_.all.clear();
    for (const Group& group : web.groups()) {
        const std::span<const Node> members = web.members(group);
        for (std::size_t one = 1; one < members.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) weak_.all.push_back({members[one], members[other]});
        }
        if (group.size == 2 && group.exhaustive()) strong_.all.push_back({members[0], members[1]});
        if (group.kind == Group::Kind::cell) {
            weak_.in_cells = weak_.all.size();
            strong_.in_cells = strong_.all.size();
        }
    }
}

bool Reach::allows(const Group& group, bool to_on) const {
    const bool in_cell = group.kind == Group::Kind::cell;
    if (!to_on) return links_ == Links::both || !in_cell;
    return group.size == 2 && group.exhaustive() && (links_ == Links::both || in_cell == (links_ == Links::cells));
}

void Reach::spread(std::span<const Pair> pairs, const NodeTable& from, NodeTable& to) {
    for (int block = 0; block < from.block_count(); ++block) {
        const auto sources = from.blocks(block);
        const auto sinks = to.blocks(block);
        for (const Pair pair : pairs) {
            sinks[pair.one] |= sources[pair.other];
            sinks[pair.other] |= sources[pair.one];
        }
    }
}

void Reach::follow_weak_links() {
    Level& level = levels_[depth_];
    level.off.clear(web_->size(), web_->size());
    spread(weak_.in(links_ == Links::both ? Links::both : Links::houses), level.on, level.off);
}

void Reach::start(Links links) {
    links_ = links;
    depth_ = 0;
    if (levels_.empty()) levels_.emplace_back();
    levels_[0].on.clear(web_->size(), web_->size());
    for (int node = 0; node < web_->size(); ++node) levels_[0].on.insert(node, static_cast<Node>(node));
    follow_weak_links();
}

bool Reach::deepen() {
    if (depth_ + 1 == std::ssize(levels_)) levels_.emplace_back();
    NodeTable& next = levels_[depth_ + 1].on;
    next = on(depth_);
    spread(strong_.in(links_), off(depth_), next);
    const auto all = next.blocks(0);
    if (std::memcmp(all.data(), on(depth_).blocks(0).data(), all.size_bytes() * next.block_count()) == 0) return false;
    ++depth_;
    follow_weak_links();
    return true;
}

int Reach::length(Node source, Node target, bool target_on) const {
    for (int depth = 0; depth <= depth_; ++depth) {
        if ((target_on ? on(depth) : off(depth)).contains(target, source)) return 2 * depth + (target_on ? 1 : 2);
    }
    return 0;
}

Chain Reach::chain(Node source, bool source_on, Node target, bool target_on) const {
    struct Visit {
        Node node;
        bool on;
        int from;
        int group;
    };
    std::vector<Visit> visits{{source, source_on, -1, -1}};
    std::vector<bool> seen(2 * web_->size());
    seen[2 * source + (source_on ? 1 : 0)] = true;
    int at = 0;
    for (; visits.at(at).node != target || visits[at].on != target_on; ++at) {
        const Visit visit = visits[at];
        for (const int group : web_->groups_of(visit.node)) {
            if (!allows(web_->groups()[group], !visit.on)) continue;
            for (const Node next : web_->members(group)) {
                const int claim = 2 * next + (visit.on ? 0 : 1);
                if (next == visit.node || seen[claim]) continue;
                seen[claim] = true;
                visits.push_back({next, !visit.on, at, group});
            }
        }
    }
    Chain chain{{web_->candidate(source), source_on}};
    for (; at > 0; at = visits[at].from) {
        chain.links.push_back(web_->link(visits[visits[at].from].node, visits[at].node, visits[at].on, visits[at].group));
    }
    std::ranges::reverse(chain.links);
    return chain;
}

}  // namespace gridpress::sudoku::rater
