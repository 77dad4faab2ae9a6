#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/compiler.hpp"
#include "gridwend/base/result.hpp"

/// Returns the error of a failed `Result` from the calling function.
#define GW_TRY(...)                                          \
  do {                                                       \
    if (auto gw_outcome = (__VA_ARGS__); !gw_outcome.ok()) { \
      return gw_outcome.error();                             \
    }                                                        \
  } while (false)

namespace gridwend::detail {

/// Appends as many digits as it takes to tell the number from every other of its type.
void append_real(std::string& text, double number, bool is_float);

/// Appends a string as it is, a number in the C locale, and anything else by its `to_string`.
template <class Part>
void append(std::string& text, const Part& part) {
  if constexpr (std::is_convertible_v<Part, std::string_view> || std::is_same_v<Part, char>) {
    text += part;
  } else if constexpr (std::is_floating_point_v<Part>) {
    append_real(text, part, std::is_same_v<Part, float>);
  } else if constexpr (std::is_integral_v<Part>) {
    std::array<char, 32> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), part).ptr);
  } else {
    text += to_string(part);
  }
}

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// Makes an error whose message joins the parts. It is kept out of line, so that building a message
/// does not slow the path that succeeds.
template <class... Parts>
GW_COLD GW_NOINLINE Error fail(ErrorCode code, const Parts&... parts) {
  return {code, concat(parts...)};
}

/// Makes the error for an id that is not live, as in `stale_id("way", "world")`.
inline Error stale_id(std::string_view what, std::string_view owner) {
  return fail(ErrorCode::stale_id, "the ", what, " is null, removed, or from another ", owner);
}

/// Fails unless `value` is from `least` to `most`, both included. `owner` starts the message, as in
/// "a body's ".
inline Result<void> check_between(std::string_view name, std::int64_t value, std::int64_t least,
                                  std::optional<std::int64_t> most, std::string_view owner = {}) {
  if (value >= least && value <= most.value_or(value)) return {};
  return fail(ErrorCode::invalid_argument, owner, name, " is ", value, "; it must be ",
              most ? concat("between ", least, " and ", *most) : concat(least, " or more"));
}

}  // namespace gridwend::detail
