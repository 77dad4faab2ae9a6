#include "io/decimals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.hpp"
#include "io/text.hpp"

namespace gridwend::detail {
namespace {

/// Whether a number with a mark at `mark` has the form of 1,234.
bool looks_grouped(std::string_view number, std::size_t mark) {
  const std::size_t first = number.starts_with('-') ? 1 : 0;
  return mark > first && mark - first <= 3 && number[first] != '0' && number.size() == mark + 4 &&
         number.find_first_of("eE") == std::string_view::npos;
}

}  // namespace

std::string quoted_cell(std::string_view cell) {
  std::size_t length = std::min<std::size_t>(cell.size(), 40);
  while (length < cell.size() && (cell[length] & 0xC0) == 0x80) ++length;  // Ends a character.
  return concat('"', cell.substr(0, length), length < cell.size() ? "...\"" : "\"");
}

Decimals::Decimals(DecimalMark mark, char separator)
    : mark_(mark == DecimalMark::point   ? '.'
            : mark == DecimalMark::comma ? ','
                                         : '\0'),
      separator_(separator),
      settled_(mark != DecimalMark::detect) {}

Result<float> Decimals::read(std::string_view cell, std::size_t line) {
  const auto refuse = [&](const auto&... why) {
    return fail(ErrorCode::bad_format, "line ", line, ": ", quoted_cell(cell), why...);
  };
  constexpr std::string_view typeset_minus = "\xE2\x88\x92";
  std::string number(cell.substr(cell.starts_with('+') && !cell.starts_with("+-") ? 1 : 0));
  if (number.starts_with(typeset_minus)) number.replace(0, typeset_minus.size(), 1, '-');
  const std::size_t place = number.find_first_of(".,");
  const char mark = place == std::string::npos ? '\0' : std::exchange(number[place], '.');

  double value = 0;
  const std::errc problem = parse_number(number, value);
  if (problem == std::errc::invalid_argument) {
    return refuse(" is not a plain number");
  }
  if (problem != std::errc() || !std::isfinite(static_cast<float>(value))) {
    return refuse(" is not a finite number in the range of float");
  }
  if (mark == 0) return static_cast<float>(value);

  if (mark_ != 0 && mark != mark_) return refuse(" does not have the decimal mark '", mark_, "'");
  mark_ = mark;
  if (!looks_grouped(number, place) || (mark == '.' && separator_ != ';')) {
    settled_ = true;
  } else if (!doubt_) {
    doubt_ =
        refuse(" may be a fraction or thousands; set the decimal option, or drop the grouping");
  }
  return static_cast<float>(value);
}

Result<void> Decimals::finish() const {
  if (doubt_ && !settled_) return *doubt_;
  return {};
}

}  // namespace gridwend::detail
