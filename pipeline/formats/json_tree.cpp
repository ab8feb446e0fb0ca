#include "pipeline/formats/json_tree.hpp"

#include <algorithm>
#include <iterator>

#include <nlohmann/json.hpp>

#include "pipeline/diagnostics.hpp"

namespace gridpress {
namespace {

constexpr std::size_t deepest = 64;
constexpr std::size_t most_values_held = 1'000'000;

/// How far the parser has read, which it does not tell by itself.
struct Cursor {
    const char* next = nullptr;
    int line = 1;
    bool after_line_end = false;
};

struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;
    Cursor* cursor = nullptr;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
        if (std::exchange(cursor->after_line_end, *at == '\n')) ++cursor->line;
        cursor->next = ++at;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

/// nlohmann's SAX interface.
class TreeBuilder {
public:
    TreeBuilder(const std::shared_ptr<const SourceText>& source, const Cursor& cursor,
                const std::function<bool(const Json&, const Json*, int)>& take)
        : source_(source), cursor_(cursor), take_(take) {}

    bool null() { return string(""); }
    bool boolean(bool truth) { return string(truth ? "true" : "false"); }
    bool number_integer(std::int64_t number) { return string(std::to_string(number)); }
    bool number_unsigned(std::uint64_t number) { return string(std::to_string(number)); }
    bool number_float(double /*number*/, const std::string& written) { return string(written); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool string(const std::string& text) { return open(Json::Type::scalar, text) && close(); }
    bool start_object(std::size_t /*size*/) { return open(Json::Type::object, ""); }
    bool start_array(std::size_t /*size*/) { return open(Json::Type::list, ""); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& failure) {
        std::string_view words = failure.what();
        if (const std::size_t dash = words.find(" - "); dash != std::string_view::npos)
            words.remove_prefix(dash + 3);
        stop("this is not valid JSON: " +
             std::string(words.substr(0, std::min<std::size_t>(words.find("; last read"), 120))));
    }

private:
    struct Open {
        Json value;
        std::size_t held_before = 0;
    };

    bool open(Json::Type type, const std::string& text) {
        if (open_.size() == deepest) stop("this JSON is nested deeper than the limit of 64");
        if (held_ == most_values_held)
            stop("this JSON has more than the limit of 1,000,000 values that are no puzzle");
        open_.push_back({{type, cursor_.line, std::exchange(key_, {}), text}, held_++});
        return true;
    }

    bool close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        Json* parent = open_.empty() ? nullptr : &open_.back().value;
        if (take_(closed.value, parent, static_cast<int>(open_.size())) || parent == nullptr) {
            held_ = closed.held_before;
        } else {
            parent->items.push_back(std::move(closed.value));
        }
        return true;
    }

    [[noreturn]] void stop(std::string reason) const {
        refuse({source_, cursor_.line}, {std::move(reason), "export the file again"});
    }

    const std::shared_ptr<const SourceText>& source_;
    const Cursor& cursor_;
    const std::function<bool(const Json&, const Json*, int)>& take_;
    std::vector<Open> open_;
    std::string key_;
    std::size_t held_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
    const auto found = std::ranges::find(items, name, &Json::key);
    return found == items.end() ? nullptr : &*found;
}

void parse_json(const std::shared_ptr<const SourceText>& source,
                const std::function<bool(const Json& value, const Json* parent, int depth)>& take) {
    const std::string& text = source->contents;
    const CountingIterator end{text.data() + text.find_last_not_of(" \t\n") + 1};
    Cursor cursor{text.data()};
    TreeBuilder builder(source, cursor, take);
    while (cursor.next != end.at) {
        nlohmann::json::sax_parse(CountingIterator{cursor.next, &cursor}, end, &builder,
                                  nlohmann::json::input_format_t::json, /*strict=*/false);
    }
}

}  // namespace gridpress
