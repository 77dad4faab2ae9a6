// The library writes reals only into messages. libc++'s way of doing so brings over 100 KiB of
// tables, so the linker is given these first.
#include <charconv>
#include <cstdio>

namespace {

std::to_chars_result write_digits(char* first, char* last, double value, int digits) {
  const int length = std::snprintf(first, last - first, "%.*g", digits, value);
  if (length >= last - first) return {last, std::errc::value_too_large};
  return {first + length, std::errc()};
}

}  // namespace

std::to_chars_result std::to_chars(char* first, char* last, float value) {
  return write_digits(first, last, value, 7);
}

std::to_chars_result std::to_chars(char* first, char* last, double value) {
  return write_digits(first, last, value, 15);
}
