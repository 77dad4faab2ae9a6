#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/memory.hpp"
#include "gridwend/base/function_ref.hpp"
#include "gridwend/base/result.hpp"
#include "gridwend/grid/cell.hpp"
#include "io/file.hpp"

namespace gridwend::detail {

/// Fills `root`, unless the text is not one JSON object, is nested too deep or repeats a key.
Result<void> parse_json_object(std::string_view text, nlohmann::json& root);

/// A place in a JSON text, which may be empty. Null counts as empty. Reading an empty place leaves
/// the target alone, and so does any read after the first error, which is kept with its place.
class JsonValue {
 public:
  JsonValue(const nlohmann::json* value, std::string place, Result<void>& status)
      : value_(value), place_(std::move(place)), status_(&status) {}

  explicit operator bool() const { return value_ != nullptr && *status_; }

  void refuse(std::string_view why, ErrorCode code = ErrorCode::bad_format) const;
  /// Takes on the error of a call that used this value. Returns whether there was none.
  template <class T>
  bool accept(const Result<T>& outcome) const {
    if (!outcome.ok()) refuse(outcome.error().message, outcome.error().code);
    return outcome.ok();
  }

  /// A member of an object, whose key is then a known one.
  JsonValue operator[](std::string_view key);
  JsonValue required(std::string_view key);
  /// Refuses every key that has not been asked for, except "note".
  void finish() const;

  std::vector<JsonValue> items() const;

  void read(bool& flag) const;
  void read(int& number) const;
  void read(std::int64_t& number) const;
  /// From a string, since not every JSON tool keeps 64 bits of a number.
  void read(std::uint64_t& number) const;
  void read(std::string& text) const;
  /// `[x, y]` or `[x, y, floor]`.
  void read(Cell& cell) const;

  template <class T>
  void read(std::optional<T>& value) const {
    if (*this) read(value.emplace());
  }

  template <class T>
  T get(T value = {}) const {
    read(value);
    return value;
  }

  /// The index of its word; `usual` if it is empty.
  std::size_t choice(std::span<const std::string_view> words, std::size_t usual = 0) const;

  std::size_t choice(std::initializer_list<std::string_view> words) const {
    return choice(std::span(words));
  }

  /// An enum from 0 to `last`, by the names that `to_string` gives.
  template <class Enum>
  void read_name(Enum& value, Enum last) const {
    std::vector<std::string_view> words;
    for (int i = 0; i <= int(last); ++i) words.push_back(to_string(Enum(i)));
    value = Enum(choice(words, std::size_t(value)));
  }

 private:
  std::int64_t whole(std::int64_t most) const;

  const nlohmann::json* value_;
  std::string place_;
  Result<void>* status_;
  std::vector<std::string_view> known_keys_;
};

/// Calls `read` with the object that a text holds, and returns the first error.
Result<void> read_json_object(std::string_view text, FunctionRef<void(JsonValue)> read);

/// Reads a file and parses it. Every error names the file.
template <class T>
Result<T> parse_file(const std::filesystem::path& path, std::uint64_t max_bytes,
                     Result<T> (*parse)(std::string_view)) {
  return or_out_of_memory("the file", [&]() -> Result<T> {
    const Result<std::string> text = read_file(path, max_bytes);
    if (!text) return text.error();
    Result<T> parsed = parse(*text);
    if (parsed) return parsed;
    return Error{parsed.error().code, name_of(path) + ": " + parsed.error().message};
  });
}

}  // namespace gridwend::detail
