// The web package has its own version of this file.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "base/errors.hpp"

namespace gridwend::detail {

// Apple's systems have std::to_chars for these only from macOS 13.3 on.
void append_real(std::string& text, double number, bool is_float) {
  std::array<char, 40> digits{};
  for (int precision = 6; precision <= std::numeric_limits<double>::max_digits10; ++precision) {
    std::snprintf(digits.data(), digits.size(), "%.*g", precision, number);
    const double read =
        is_float ? std::strtof(digits.data(), nullptr) : std::strtod(digits.data(), nullptr);
    if (read == number) break;
  }
  std::ranges::replace(digits, ',', '.');  // The game's locale may write a comma.
  text += digits.data();
}

}  // namespace gridwend::detail
