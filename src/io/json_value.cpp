#include "io/json_value.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "io/json_tree.hpp"
#include "io/text.hpp"

namespace gridwend::detail {
namespace {

constexpr std::size_t deepest_json = 256;

/// Builds a value in place. It also finds what the parser's own builder would throw or overlook.
class JsonBuilder : public nlohmann::json::json_sax_t {
 public:
  explicit JsonBuilder(nlohmann::json& root) : next_(&root) {}

  const std::string& complaint() const { return complaint_; }

  bool null() override { return put(nullptr); }
  bool boolean(bool value) override { return put(value); }
  bool number_integer(number_integer_t value) override { return put(value); }
  bool number_unsigned(number_unsigned_t value) override { return put(value); }
  bool number_float(number_float_t value, const string_t&) override { return put(value); }
  bool string(string_t& value) override {
    put(nullptr);
    write_text(*next_, std::move(value));
    return true;
  }
  bool binary(binary_t&) override { return true; }
  bool start_object(std::size_t) override { return open(nlohmann::json::value_t::object); }
  bool start_array(std::size_t) override { return open(nlohmann::json::value_t::array); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool key(string_t& name) override {
    if (open_.size() == 1) field_ = name;
    if (open_.back()->contains(name))
      return complain(concat(open_.size() == 1 ? "it" : in_quotes(name), " is given twice"));
    next_ = &(*open_.back())[name];
    return true;
  }
  bool parse_error(std::size_t, const std::string&,
                   const nlohmann::json::exception& error) override {
    const std::string_view what = error.what();
    const std::string_view cause = what.substr(what.find(' ') + 1);
    return complain(cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200)));
  }

 private:
  bool put(nlohmann::json value) {
    if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
    *next_ = std::move(value);
    return true;
  }

  bool open(nlohmann::json::value_t kind) {
    put(kind);
    open_.push_back(next_);
    return open_.size() <= deepest_json || complain(concat("nested over ", deepest_json, " deep"));
  }

  bool complain(std::string_view cause) {
    complaint_ = concat(field_.empty() ? "" : "in or after " + in_quotes(field_) + ": ", cause);
    return false;
  }

  nlohmann::json* next_;  ///< The place for a value, unless a list is open.
  Vector<nlohmann::json*> open_;
  std::string field_;
  std::string complaint_;
};

std::string with_commas(std::span<const std::string_view> words) {
  std::string text;
  for (const std::string_view word : words) text += concat(text.empty() ? "" : ", ", word);
  return text;
}

}  // namespace

Result<void> parse_json_object(std::string_view text, nlohmann::json& root) {
  const Result<std::string_view> clean = utf8_text(text);
  if (!clean) return clean.error();
  GW_TRY(check_memory("the JSON", std::uint64_t{16} * text.size()));
  if (JsonBuilder builder(root); !nlohmann::json::sax_parse(*clean, &builder))
    return fail(ErrorCode::bad_format, builder.complaint());
  if (root.is_object()) return {};
  return fail(ErrorCode::bad_format, "the file must be a JSON object");
}

Result<void> read_json_object(std::string_view text, FunctionRef<void(JsonValue)> read) {
  return detail::or_out_of_memory("the JSON", [&]() -> Result<void> {
    JsonTree tree;
    Result<void> status = parse_json_object(text, tree.root);
    if (status) read({&tree.root, "", status});
    return status;
  });
}

void JsonValue::refuse(std::string_view why, ErrorCode code) const {
  if (*status_) *status_ = fail(code, place_, place_.empty() ? "" : ": ", why);
}

JsonValue JsonValue::operator[](std::string_view key) {
  known_keys_.push_back(key);
  if (*this && !value_->is_object()) refuse("it must be an object");
  const nlohmann::json* member = *this && value_->contains(key) ? &*value_->find(key) : nullptr;
  return {member != nullptr && !member->is_null() ? member : nullptr,
          concat(place_, place_.empty() ? "" : ".", key), *status_};
}

JsonValue JsonValue::required(std::string_view key) {
  JsonValue member = (*this)[key];
  if (!member) member.refuse("it is missing");
  return member;
}

void JsonValue::finish() const {
  if (!*this) return;
  for (const auto& member : value_->items()) {
    if (member.key() == "note" || std::ranges::count(known_keys_, member.key()) != 0) continue;
    return refuse(
        concat("the key ", in_quotes(member.key()), " is not one of ", with_commas(known_keys_)));
  }
}

std::vector<JsonValue> JsonValue::items() const {
  std::vector<JsonValue> all;
  if (*this && !value_->is_array()) refuse("it must be a list");
  if (!*this) return all;
  all.reserve(value_->size());
  for (const nlohmann::json& item : *value_)
    all.emplace_back(&item, concat(place_, '[', all.size(), ']'), *status_);
  return all;
}

void JsonValue::read(bool& flag) const {
  if (*this && !value_->is_boolean()) refuse("it must be true or false");
  if (*this) flag = value_->get<bool>();
}

std::int64_t JsonValue::whole(std::int64_t most) const {
  const double number = value_->is_number() ? value_->get<double>() : std::nan("");
  if (number == std::floor(number) && std::abs(number) <= double(most)) return std::int64_t(number);
  refuse(concat("it must be a whole number within ", most, " of 0"));
  return 0;
}

void JsonValue::read(int& number) const {
  if (*this) number = int(whole(std::numeric_limits<int>::max()));
}

void JsonValue::read(std::int64_t& number) const {
  if (*this) number = whole((std::int64_t{1} << 53) - 1);
}

void JsonValue::read(std::uint64_t& number) const {
  if (*this && !read_number(get<std::string>(), number)) refuse("it must be digits, of 64 bits");
}

void JsonValue::read(std::string& text) const {
  if (*this && !value_->is_string()) refuse("it must be a string");
  if (*this) text = value_->get<std::string>();
}

void JsonValue::read(Cell& cell) const {
  if (*this && !(value_->is_array() && value_->size() / 2 == 1))
    refuse("it must be [x, y] or [x, y, floor]");
  const std::vector<JsonValue> parts = items();
  if (parts.empty()) return;
  cell = {parts[0].get<int>(), parts[1].get<int>(), parts.size() > 2 ? parts[2].get<int>() : 0};
}

std::size_t JsonValue::choice(std::span<const std::string_view> words, std::size_t usual) const {
  if (!*this) return usual;
  const auto word = get<std::string>();
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == word) return i;
  }
  refuse(concat(in_quotes(word), " is not one of ", with_commas(words)));
  return usual;
}

}  // namespace gridwend::detail
