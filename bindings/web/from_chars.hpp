// Emscripten 4's libc++ reads only integers with std::from_chars. The map readers get this first.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fast_float/fast_float.h>

namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const auto [end, problem] = fast_float::from_chars(first, last, value);
  // fast_float 3 rounds a number that is too large to infinity.
  const bool has_digit = any_of(first, end, [](char c) { return c >= '0' && c <= '9'; });
  return {end, has_digit && isinf(value) ? errc::result_out_of_range : problem};
}

}  // namespace std
