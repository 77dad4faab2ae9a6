// Reads the declarations of members.

#include <cctype>
#include <limits>
#include <map>

#include "base/assert.hpp"
#include "classes.hpp"

namespace gridwend::godot {
namespace {

/// Takes from `text` all before the first `mark`, and drops the mark.
std::string_view take_until(std::string_view& text, std::string_view mark) {
  const std::string_view front = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(text.size(), front.size() + mark.size()));
  return front;
}

Shape shape_of(std::string_view spelling) {
  static const auto built_in = [] {
    std::map<std::string, Type, std::less<>> types{
        {"void", Type::nil}, {"Variant", Type::nil}, {"Error", Type::integer}};
    for (int type = 1; type <= int(Type::last); ++type) types[type_name(Type(type))] = Type(type);
    return types;
  }();
  const auto found = built_in.find(spelling.substr(0, spelling.find('[')));
  const Type other = spelling.find('.') != std::string_view::npos ? Type::integer : Type::object;
  return {found != built_in.end() ? found->second : other, std::string(spelling)};
}

Variant value_of(std::string_view text) {
  if (text.empty() || text == "null") return {};
  if (text == "true" || text == "false") return text == "true";
  if (text == "INF") return std::numeric_limits<double>::infinity();
  if (text[0] == '"') return text.substr(1, text.size() - 2);
  const Variant digits(text);
  return Variant::make(text.find('.') != std::string_view::npos ? Type::real : Type::integer,
                       &digits);
}

Method method_of(std::string_view declaration, std::string doc) {
  Method method{.is_static = declaration.starts_with("static "), .doc = std::move(doc)};
  if (method.is_static) take_until(declaration, " ");
  method.name = take_until(declaration, "(");
  for (std::string_view list = take_until(declaration, ")"); !list.empty();) {
    std::string_view rest = take_until(list, ", ");
    const std::string name(take_until(rest, ": "));
    const Shape shape = shape_of(take_until(rest, " = "));
    method.parameters.push_back({name, shape, std::string(rest), value_of(rest)});
  }
  take_until(declaration, " -> ");
  if (!declaration.empty()) method.result = shape_of(declaration);
  return method;
}

}  // namespace

std::string Shape::item() const {
  std::string_view rest = spelling;
  take_until(rest, "[");
  return std::string(take_until(rest, "]"));
}

Method& Class::method(std::string_view declaration, Body body, std::string help) {
  Method& added = methods.emplace_back(method_of(declaration, std::move(help)));
  added.owner = this;
  added.body = body;
  return added;
}

void Class::signal(std::string_view declaration, std::string help) {
  signals.push_back(method_of(declaration, std::move(help)));
}

void Class::property(std::string title, const std::string& getter, std::string setter,
                     std::string help, std::string choices) {
  const auto found = std::ranges::find(methods, getter, &Method::name);
  GW_ASSERT(found != methods.end());
  properties.push_back({std::move(title), found->result, getter, std::move(setter), std::move(help),
                        std::move(choices)});
}

void Class::enumeration(const std::string& title, const std::string& prefix, std::string_view words,
                        const std::string& help) {
  for (int value = 0; !words.empty(); ++value) {
    std::string constant = prefix + '_' + std::string(take_until(words, ","));
    for (char& letter : constant) letter = char(std::toupper(letter));
    constants.push_back({title, constant, value, value == 0 ? help : ""});
  }
}

}  // namespace gridwend::godot
