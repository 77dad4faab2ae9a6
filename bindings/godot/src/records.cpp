// Makes classes of the generated tables.

#include "call.hpp"

namespace gridwend::godot {
namespace {

const RecordType& type_of(const Class& owner) {
  return *static_cast<const RecordType*>(owner.detail);
}

Variant& value_in(const Invocation& call) {
  return static_cast<Record*>(call.self)->values[call.method.index];
}

std::unique_ptr<Instance> make_record(const Class& owner) {
  const RecordType& type = type_of(owner);
  Call call;
  const List blank = call.reserve(type.size);
  if (type.defaults != nullptr) type.defaults(blank);
  auto record = std::make_unique<Record>();
  record->values = call.write_fields(type, blank);
  return record;
}

/// The inspector's words for an enumeration.
std::string choices_of(const Field& field) {
  const bool is_choice = field.codec.kind == Kind::enumeration && !field.codec.is_optional;
  if (!is_choice || field.form != Field::Form::value) return {};
  const Variant spaced = Variant(field.codec.words).call("replace"_name, {{","}, {", "}});
  return spaced.call("capitalize"_name).call("replace"_name, {{", "}, {","}}).text();
}

}  // namespace

std::string Record::text() const {
  // A script can put a record inside itself.
  thread_local int depth = 0;
  if (depth > 4) return "{...}";
  ++depth;
  std::string inside;
  for (const Variant* value = values.data(); const Field& field : type_of(*owner).fields)
    inside += (inside.empty() ? "" : ", ") + (field.name + (": " + (value++)->text()));
  --depth;
  return '{' + inside + '}';
}

void declare_record(RecordType& type) {
  Class& made = declare_class(type.name, type.is_resource ? "Resource" : "RefCounted", type.doc);
  made.make = make_record;
  made.detail = &type;
  type.made = &made;
  const auto get = [](const Invocation& call) -> Variant { return value_in(call); };
  const auto set = [](const Invocation& call) { return value_in(call) = call[0], Variant(); };
  for (int index = 0; const Field& field : type.fields) {
    const std::string getter = std::string("_get_") + field.name;
    const std::string setter = std::string("_set_") + field.name;
    made.method(getter + "() -> " + field.spelling, {get}).index = index;
    made.method(setter + "(value: " + field.spelling + ')', {set}).index = index++;
    made.property(field.name, getter, setter, field.doc, choices_of(field));
  }
}

void declare_handle(HandleType& type) {
  type.made = &declare_class(type.name, type.base, type.doc);
}

void declare_methods(std::span<const MethodEntry> entries) {
  for (const MethodEntry& entry : entries) {
    Class& owner = class_named(entry.owner);
    const Method& method = owner.method(entry.declaration, {entry.run}, entry.doc);
    if (entry.property != nullptr) owner.property(entry.property, method.name, "", entry.doc);
  }
}

}  // namespace gridwend::godot
