#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
}

/// Passes over whole blocks of ASCII, in a loop that compilers turn into vector code.
std::string_view after_ascii(std::string_view bytes) {
  constexpr std::size_t block = 256;
  for (; bytes.size() >= block; bytes.remove_prefix(block)) {
    unsigned char bits = 0;
    for (const char byte : bytes.substr(0, block)) bits |= byte;
    if (bits >= 0x80) break;
  }
  return bytes;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto ones = std::size_t(std::countl_one(lead));
  const std::size_t length = std::max<std::size_t>(ones, 1);
  if (ones == 1 || ones > 4 || length > text.size()) return std::nullopt;
  char32_t code = lead & 0x7F >> ones;
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  // RFC 3629 allows only the shortest form, and no surrogates.
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x1'0000};
  if (code < least[length] || code > 0x10'FFFF || (code >= 0xD800 && code <= 0xDFFF))
    return std::nullopt;
  text.remove_prefix(length);
  return code;
}

Result<std::string_view> utf8_text(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.empty()) return fail(ErrorCode::bad_format, "the file is empty");
  std::string_view rest = after_ascii(bytes);
  while (!rest.empty() && take_character(rest)) continue;
  const std::size_t bad = std::min(bytes.size() - rest.size(), bytes.find('\0'));
  if (bad == bytes.size()) return bytes;
  return fail(ErrorCode::bad_format, "line ",
              std::count(bytes.begin(), bytes.begin() + bad, '\n') + 1,
              ": this is not UTF-8 text; save the file as UTF-8");
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  const auto end = std::find_if(rest_.begin(), rest_.end(),
                                [](char byte) { return byte == '\n' || byte == '\r'; });
  const std::string_view line(rest_.begin(), end);
  rest_.remove_prefix(line.size());
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
  ++number_;
  return line;
}

std::optional<std::string_view> Lines::next_filled() {
  std::optional<std::string_view> line = next();
  while (line && trim_end(*line).empty()) line = next();
  return line;
}

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    parts.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return parts;
}

std::string_view trim(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) letter = lower(letter);
  return lowered;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower(x) == lower(y); });
}

std::string listed(const std::set<std::string>& names) {
  constexpr std::size_t most = 24;
  std::string list;
  std::size_t count = 0;
  for (const std::string& name : names) {
    if (count == most) return concat(list, " and ", names.size() - most, " more");
    list += concat(count++ == 0 ? "" : ", ", name);
  }
  return list;
}

std::string without_quotations(std::string message) {
  const std::size_t first = std::min(message.find(" '"), message.find(" \""));
  if (first != std::string::npos)
    message.replace(first, message.find_last_of("'\"") + 1 - first, " (...)");
  return message;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 40);
  while (length < text.size() && (text[length] & 0xC0) == 0x80)
    ++length;  // To the end of a character.
  return concat('\'', text.substr(0, length), length < text.size() ? "...'" : "'");
}

}  // namespace gridwend::detail
