#include "base/errors.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "gridwend/base/hooks.hpp"

namespace gridwend {
namespace {

constinit FatalHandler fatal_handler = nullptr;
constinit void* fatal_handler_user = nullptr;

}  // namespace

void set_fatal_handler(FatalHandler handler, void* user) {
  fatal_handler = handler;
  fatal_handler_user = user;
}

namespace detail {

void stop(std::string_view message) {
  std::array<char, 1024> text{};  // There may be no memory left to allocate.
  message.copy(text.data(), text.size() - 1);
  if (fatal_handler != nullptr) {
    fatal_handler(text.data(), fatal_handler_user);
  } else {
    std::fprintf(stderr, "gridwend: %s\n", text.data());
  }
  std::abort();
}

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

}  // namespace detail
}  // namespace gridwend
