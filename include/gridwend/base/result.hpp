#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

namespace gridwend {

enum class ErrorCode : std::uint8_t {
  out_of_bounds = 1,  ///< A cell or floor that the map does not have.
  stale_id,           ///< An id that is null, removed, or from another owner.
  too_large,          ///< Input past a stated limit.
  overflow,           ///< A sum that does not fit in a `Cost`.
  invalid_argument,   ///< A value that makes no sense for the call.
  bad_format,         ///< Text or a file that does not follow its format.
  file_error,         ///< A file that cannot be read or written.
  out_of_memory = 9,  ///< The allocator had no more to give. Every object can still be used.
};

/// Why a call was refused. The call has changed nothing.
struct Error {
  ErrorCode code;
  std::string message;  ///< Names the cause and the place.
};

namespace detail {
/// Gives `message` to the fatal handler, and aborts.
[[noreturn]] void stop(std::string_view message);

template <class T>
inline constexpr bool is_yes_or_no = std::is_same_v<T, bool>;
template <class T>
inline constexpr bool is_yes_or_no<std::optional<T>> = true;
}  // namespace detail

/// A value, or the error that took its place. Asking for the one that is absent stops the program.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  bool ok() const { return state_.index() == 0; }
  /// Returns `ok()`. It is left out when `T` is a bool or an optional, where it would be mistaken
  /// for the answer: use `ok` or `value` there.
  explicit operator bool() const requires(!detail::is_yes_or_no<T>) { return ok(); }

  T& value() & { return checked(*this); }
  const T& value() const& { return checked(*this); }
  T value() && { return std::move(checked(*this)); }
  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

  const Error& error() const {
    if (ok()) detail::stop("error() was called on a Result that holds a value");
    return *std::get_if<1>(&state_);
  }

 private:
  template <class Self>
  static auto& checked(Self& self) {
    if (!self.ok()) detail::stop(self.error().message);
    return *std::get_if<0>(&self.state_);
  }

  std::variant<T, Error> state_;
};

template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error) : error_(std::move(error)) {}

  bool ok() const { return !error_; }
  explicit operator bool() const { return ok(); }

  /// Stops the program with the message if this holds an error.
  void value() const {
    if (error_) detail::stop(error_->message);
  }

  const Error& error() const {
    if (!error_) detail::stop("error() was called on a Result that holds no error");
    return *error_;
  }

 private:
  std::optional<Error> error_;
};

}  // namespace gridwend
