#include "pipeline/daily/schedule.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "pipeline/words.hpp"

namespace gridpress::daily {
namespace {

constexpr std::string_view word_prefix = "word ";

/// Goes through the calendar a day at a time from its start, so that nothing depends on the dates asked for.
class Walk {
public:
    Walk(const Spec& spec, const Streams& streams, const Archive& archive, Range<Date> dates,
         const std::set<Date>& redrawn)
        : spec_(spec), streams_(streams), archive_(archive), dates_(dates), redrawn_(redrawn) {
        for (const auto& [key, shelf] : archive) {
            if (!shelf.previous || current_puzzle(shelf) == nullptr) continue;
            for (Date between = *shelf.previous + 1; between < key.date; between = between + 1)
                closed_.insert({between, key.name});
        }
    }

    std::vector<Issue> run() {
        for (Date date = calendar.least; date <= dates_.most; date = date + 1) {
            for (Issue& issue : issues_on(date)) add(std::move(issue));
        }
        for (const auto& [cause, keys] : overridden_) {
            warn(cause.second->request.place,
                 {fmt::format("{}: {}", several(keys), cause.first), redraw_hint(keys)});
        }
        if (!unscheduled_.empty()) {
            warn(spec_.title.place, {fmt::format("{}: the spec has no such issue, but it is locked and stays",
                                                 several(unscheduled_)),
                                     redraw_hint(unscheduled_)});
        }
        std::ranges::stable_sort(issues_, {}, [](const Issue& issue) { return issue.key.date; });
        return std::move(issues_);
    }

private:
    static std::string several(const std::vector<IssueKey>& keys) {
        if (keys.size() == 1) return to_text(keys.front());
        return fmt::format("{} from {} to {}", counted(std::ssize(keys), "date"), to_text(keys.front()),
                           to_text(keys.back()));
    }

    static std::string redraw_hint(const std::vector<IssueKey>& keys) {
        return fmt::format("if nothing from then on has been printed, add --redraw-from {}",
                           to_text(keys.front().date));
    }

    const Shelf* locked_shelf(const IssueKey& key) const {
        const auto found = archive_.find(key);
        return found != archive_.end() && current_puzzle(found->second) != nullptr ? &found->second : nullptr;
    }

    void note_override(const Issue& issue, std::string_view cause) {
        if (issue.entry == nullptr || !dates_.contains(issue.key.date)) return;
        const auto same = [&](const auto& known) { return known.first == std::pair(cause, issue.entry); };
        const auto found = std::ranges::find_if(overridden_, same);
        (found == overridden_.end() ? overridden_.emplace_back(std::pair(cause, issue.entry), 0) : *found)
            .second.push_back(issue.key);
    }

    std::vector<Issue> issues_on(Date date) {
        std::vector<Issue> issues;
        for (const Entry& entry : spec_.day_of(date)) {
            const Start* start = spec_.start_of(entry.name.value);
            const Issue issue{{date, entry.name.value}, &entry};
            if (start != nullptr && date < start->date.value) continue;
            if (closed_.contains(issue.key) && locked_shelf(issue.key) == nullptr) {
                note_override(issue, "there is no issue, because a locked panel follows the one before");
            } else {
                issues.push_back(issue);
            }
        }
        for (auto shelf = archive_.lower_bound({date, ""});
             shelf != archive_.end() && shelf->first.date == date; ++shelf) {
            if (current_puzzle(shelf->second) == nullptr ||
                std::ranges::count(issues, shelf->first, &Issue::key) > 0)
                continue;
            issues.push_back({shelf->first});
            if (dates_.contains(date)) unscheduled_.push_back(shelf->first);
        }
        return issues;
    }

    void take_from_lock(Issue& issue, const Shelf& shelf) {
        const std::optional<int> number = current_puzzle(shelf)->number;
        if (current_puzzle(shelf)->standing == Standing::printed && number != issue.number) {
            note_override(issue, "the locked number stays");
            issue.number = number;
        }
        if (shelf.previous) issue.previous = shelf.previous;
        if (issue.entry == nullptr || redrawn_.contains(issue.key.date)) return;
        const std::optional<Level>& level = issue.entry->request.level;
        if (shelf.ask != streams_.of(*issue.entry).ask || shelf.level != level ||
            shelf.symbols != symbols_key(issue.entry->symbols)) {
            note_override(issue, "the locked puzzle stays, though the spec now asks for another");
        }
    }

    void add(Issue issue) {
        const auto last = latest_.find(issue.key.name);
        if (last != latest_.end()) issue.previous = last->second.key.date;
        if (const Start* start = spec_.start_of(issue.key.name)) {
            const bool follows =
                last != latest_.end() && last->second.number && last->second.key.date >= start->date.value;
            issue.number =
                follows ? *last->second.number + 1 : start->number + counts_since_start_[issue.key.name];
            if (issue.key.date >= start->date.value) ++counts_since_start_[issue.key.name];
        }
        const Shelf* shelf = locked_shelf(issue.key);
        if (shelf != nullptr) take_from_lock(issue, *shelf);
        const bool as_locked =
            issue.entry == nullptr || (shelf != nullptr && !redrawn_.contains(issue.key.date));
        issue.position = positions_[as_locked ? shelf->ask : streams_.of(*issue.entry).ask]++;

        if (dates_.contains(issue.key.date)) {
            if (last != latest_.end() && last->second.key.date < dates_.least)
                issues_.push_back(last->second);
            issues_.push_back(issue);
        }
        latest_.insert_or_assign(issue.key.name, issue);
    }

    const Spec& spec_;
    const Streams& streams_;
    const Archive& archive_;
    Range<Date> dates_;
    const std::set<Date>& redrawn_;
    std::set<IssueKey> closed_;  // Between a locked panel and the issue that it answers.

    std::map<std::string, Issue> latest_;
    std::map<std::string, int> counts_since_start_;
    std::map<std::string, int> positions_;
    std::vector<Issue> issues_;
    std::vector<std::pair<std::pair<std::string_view, const Entry*>, std::vector<IssueKey>>> overridden_;
    std::vector<IssueKey> unscheduled_;
};

}  // namespace

std::string to_text(const IssueKey& key) {
    return key.name.empty() ? to_text(key.date) : fmt::format("{} ({})", to_text(key.date), key.name);
}

const LockedPuzzle* current_puzzle(const Shelf& shelf) {
    return shelf.puzzles.empty() || shelf.puzzles.front().standing == Standing::retired
               ? nullptr
               : &shelf.puzzles.front();
}

std::vector<Issue> schedule(const Spec& spec, const Streams& streams, const Archive& archive,
                            Range<Date> dates, const std::set<Date>& redrawn) {
    const auto starts_later = [&](const Entry* entry) {
        const Start* start = spec.start_of(entry->name.value);
        return start != nullptr && dates.least < start->date.value;
    };
    if (std::ranges::all_of(spec.entries(), starts_later)) {
        const Placed<Date> first =
            std::ranges::min(spec.starts, {}, [](const Start& start) { return start.date.value; }).date;
        refuse(first.place, {fmt::format("{} is before the first issue", to_text(dates.least)),
                             "start at " + to_text(first.value)});
    }
    return Walk(spec, streams, archive, dates, redrawn).run();
}

std::string symbols_key(const Symbols& symbols) {
    if (symbols.word) return std::string(word_prefix) + symbols.word->value;
    if (!symbols.set || symbols.set->value == Symbols::Set::digits) return {};
    return symbols.set->value == Symbols::Set::letters ? "letters" : "shapes";
}

Symbols symbols_from(const std::string& key, const Place& place) {
    if (key.empty()) return {};
    if (key.starts_with(word_prefix)) return {.word = {{key.substr(word_prefix.size()), place}}};
    if (key != "letters" && key != "shapes") refuse(place, damaged_lock("its symbols are unknown"));
    return {.set = {{key == "letters" ? Symbols::Set::letters : Symbols::Set::shapes, place}}};
}

}  // namespace gridpress::daily
