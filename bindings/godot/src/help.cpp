// Writes the class pages of the editor's help, in the XML of Godot's own reference.

#include "classes.hpp"

namespace gridwend::godot {
namespace {

/// Escapes the text, and turns `this` into code.
std::string escaped(const std::string& text) {
  std::string out = Variant(text).call("xml_escape"_name, {true}).text();
  bool is_open = false;
  for (std::size_t at = 0; (at = out.find('`', at)) != std::string::npos; is_open = !is_open)
    out.replace(at, 1, is_open ? "[/code]" : "[code]");
  return out;
}

std::string attribute(const char* name, const std::string& value) {
  return value.empty() ? "" : std::string(" ") + name + "=\"" + escaped(value) + '"';
}

std::string element(const std::string& tag, const std::string& attributes,
                    const std::string& inside) {
  return '<' + tag + attributes + (inside.empty() ? "/>" : '>' + inside + "</" + tag + '>');
}

/// The engine reads the text of an element only if it has some.
std::string prose(const std::string& doc) { return escaped(doc) + ' '; }

std::string typed(const Shape& shape) {
  if (shape.is_enum()) return attribute("type", "int") + attribute("enum", shape.spelling);
  return attribute("type", shape.item().empty() ? shape.spelling : shape.item() + "[]");
}

std::string method_page(const Method& method, const char* tag) {
  const bool is_signal = method.owner == nullptr;
  std::string inside = is_signal ? "" : element("return", typed(method.result), "");
  for (int index = 0; const Parameter& each : method.parameters) {
    inside += element("param",
                      attribute("index", std::to_string(index++)) + attribute("name", each.name) +
                          typed(each.shape) + attribute("default", each.default_text),
                      "");
  }
  const bool is_virtual = !is_signal && method.body.run == nullptr;
  const char* qualifiers = method.is_static ? "static" : is_virtual ? "virtual const" : "";
  return element(tag, attribute("name", method.name) + attribute("qualifiers", qualifiers),
                 inside + element("description", "", prose(method.doc)));
}

std::string class_page(const Class& owner) {
  std::string methods, members, signals, constants;
  for (const Method& each : owner.methods) {
    const auto is_its = [&](const Property& property) {
      return each.name == property.getter || each.name == property.setter;
    };
    if (std::ranges::none_of(owner.properties, is_its)) methods += method_page(each, "method");
  }
  for (const Property& each : owner.properties) {
    const auto shown = [](const std::string& name) { return name.starts_with('_') ? "" : name; };
    members += element("member",
                       attribute("name", each.name) + typed(each.shape) +
                           attribute("setter", shown(each.setter)) +
                           attribute("getter", shown(each.getter)),
                       prose(each.doc));
  }
  for (const Method& each : owner.signals) signals += method_page(each, "signal");
  for (const Constant& each : owner.constants) {
    constants +=
        element("constant",
                attribute("name", each.name) + attribute("value", std::to_string(each.value)) +
                    attribute("enum", each.enumeration),
                prose(each.doc));
  }
  const std::string brief = owner.doc.substr(0, owner.doc.find('\n'));
  return element("class", attribute("name", owner.name) + attribute("inherits", owner.base),
                 element("brief_description", "", prose(brief)) +
                     element("description", "", prose(owner.doc)) +
                     element("methods", "", methods + ' ') + element("members", "", members + ' ') +
                     element("signals", "", signals + ' ') +
                     element("constants", "", constants + ' '));
}

}  // namespace

void load_help() {
  const auto load = reinterpret_cast<GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars>(
      engine.find("editor_help_load_xml_from_utf8_chars"));
  if (load == nullptr) return;
  for (const Class& each : classes()) load(class_page(each).c_str());
}

}  // namespace gridwend::godot
