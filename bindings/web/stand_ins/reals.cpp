// JavaScript converts between text and doubles exactly, so the package leaves that to src/reals.ts.
#include <cmath>
#include <cstring>
#include <optional>

#include "base/errors.hpp"
#include "io/text.hpp"

#define FROM_JAVASCRIPT(name) [[clang::import_module("env"), clang::import_name(name)]]

/// Returns how many letters it wrote, which is at most 32.
FROM_JAVASCRIPT("write_real") int write_real(char* letters, double number, bool is_float);
/// Returns whether all of the text is a number.
FROM_JAVASCRIPT("read_real") bool read_real(const char* text, std::size_t size, double* number);

namespace {

/// A call into JavaScript takes long, and most numbers need none: up to 15 digits and their power
/// of ten are both exact, so one division rounds them correctly.
std::optional<double> short_decimal(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  text.remove_prefix(is_negative);
  const std::size_t point = text.find('.');
  if (text.empty() || text == "." || text.size() > 15) return std::nullopt;
  double digits = 0, scale = 1;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i == point) continue;
    if (text[i] < '0' || text[i] > '9') return std::nullopt;
    digits = 10 * digits + (text[i] - '0');
    if (i > point) scale *= 10;
  }
  return (is_negative ? -digits : digits) / scale;
}

std::optional<double> real_in(std::string_view text) {
  if (const std::optional<double> number = short_decimal(text)) return number;
  double number = 0;
  if (!read_real(text.data(), text.size(), &number)) return std::nullopt;
  return number;
}

}  // namespace

/// Only the JSON parser calls `strtod`, with a number that it has checked and nothing after it.
extern "C" double __wrap_strtod(const char* text, const char** end) {
  *end = text + std::strlen(text);
  return real_in({text, *end}).value_or(0);
}

namespace gridwend::detail {

void append_real(std::string& text, double number, bool is_float) {
  std::array<char, 32> letters{};
  text.append(letters.data(), write_real(letters.data(), number, is_float));
}

std::errc parse_number(std::string_view text, double& number) {
  const std::optional<double> value = real_in(text);
  if (!value) return std::errc::invalid_argument;
  if (std::isinf(*value) && text.find_first_of("iI") == std::string_view::npos)
    return std::errc::result_out_of_range;
  number = *value;
  return {};
}

}  // namespace gridwend::detail
