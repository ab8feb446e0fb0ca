// Expected failures are values.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace gridpress {

/// Why something was turned down, in words for the user: lower case, no full stop.
struct Refusal {
    std::string reason;
    std::string hint{};  ///< What to do about it; may be empty.
};

/// A value, or the reason that there is none.
template <typename T, typename Failure = Refusal>
class [[nodiscard]] Outcome {
public:
    Outcome(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Outcome(Failure failure) : state_(std::in_place_index<1>, std::move(failure)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() & { return std::get<0>(state_); }
    T&& operator*() && { return std::get<0>(std::move(state_)); }
    const T& operator*() const& { return std::get<0>(state_); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }
    const Failure& failure() const { return std::get<1>(state_); }

private:
    std::variant<T, Failure> state_;
};

}  // namespace gridpress
