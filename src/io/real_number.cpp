// The web package has its own version of this file.
#include <cmath>

#include <fast_float/fast_float.h>

#include "io/text.hpp"

namespace gridwend::detail {

std::errc parse_number(std::string_view text, double& number) {
  double value = 0;
  const auto [end, problem] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (problem == std::errc::invalid_argument || end != text.data() + text.size())
    return std::errc::invalid_argument;
  // The versions of fast_float differ in what they report of a number out of range. All round it.
  if (std::isinf(value) && text.find_first_of("iI") == std::string_view::npos)
    return std::errc::result_out_of_range;
  number = value;
  return {};
}

}  // namespace gridwend::detail
