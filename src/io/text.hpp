#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gridwend/base/result.hpp"

namespace gridwend::detail {

/// The text without its byte order mark. Fails if it is empty or not UTF-8.
Result<std::string_view> utf8_text(std::string_view bytes);

/// Hands out the lines of a text, which may end in LF, CRLF or CR.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::optional<std::string_view> next();
  /// The next line that is not blank.
  std::optional<std::string_view> next_filled();

  /// Of the last line handed out, from 1.
  std::size_t number() const { return number_; }
  std::size_t bytes_left() const { return rest_.size(); }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

/// Without spaces and tabs at the end.
std::string_view trim_end(std::string_view text);

/// Without white space and line ends around it.
std::string_view trim(std::string_view text);

/// With its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// The parts between runs of any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

inline std::vector<std::string_view> words_of(std::string_view line) { return split(line, " \t"); }

bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Removes the first character from text that is not empty, and returns it. It returns none, and
/// removes nothing, if the text does not start as UTF-8.
std::optional<char32_t> take_character(std::string_view& text);

/// Reads all of `text` as one number, in the manner of `std::from_chars`. Not every standard
/// library has that for a double.
std::errc parse_number(std::string_view text, double& number);

template <std::integral Number>
std::errc parse_number(std::string_view text, Number& number) {
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  return end == text.data() + text.size() ? problem : std::errc::invalid_argument;
}

/// False unless all of `text` is one number that fits. The locale does not matter.
template <class Number>
bool read_number(std::string_view text, Number& number) {
  return parse_number(text, number) == std::errc();
}

/// In quotes and cut short, for a message.
std::string in_quotes(std::string_view text);

/// The message without all from its first quote to its last, whatever the quoted text holds.
std::string without_quotations(std::string message);

/// The first few names between commas, and how many more there are.
std::string listed(const std::set<std::string>& names);

}  // namespace gridwend::detail
