#include "variant.hpp"

#include <array>
#include <limits>

namespace gridwend::godot {
namespace {

GDExtensionVariantType raw(Type type) { return GDExtensionVariantType(type); }

std::string utf8(void* string) {
  std::string text(engine.string_to_utf8_chars(string, nullptr, 0), '\0');
  engine.string_to_utf8_chars(string, text.data(), std::ssize(text));
  drop_bare(Type::string, string);
  return text;
}

Variant sized(Type type, std::size_t size) {
  Variant array = Variant::make(type);
  array.resize(size);
  return array;
}

const void* first_item(Type type, const void* bare) {
  switch (type) {
    case Type::bytes: return engine.packed_byte_array_operator_index_const(bare, 0);
    case Type::int32s: return engine.packed_int32_array_operator_index_const(bare, 0);
    case Type::int64s: return engine.packed_int64_array_operator_index_const(bare, 0);
    case Type::float32s: return engine.packed_float32_array_operator_index_const(bare, 0);
    case Type::float64s: return engine.packed_float64_array_operator_index_const(bare, 0);
    default: return engine.packed_vector2_array_operator_index_const(bare, 0);
  }
}

}  // namespace

Variant::Variant(std::string_view text) : type_(Type::string) {
  engine.string_new_with_utf8_chars_and_len(payload_, text.data(), std::ssize(text));
}

bool Variant::suits_engine() {
  // Both buffers have room for the larger values of an engine of double precision.
  std::array<Vector2, 2> given{{{3, 4}, {5, 6}}};
  std::array<Variant, 2> made;
  engine.get_variant_from_type_constructor(raw(Type::vector2))(made.data(), given.data());
  const bool is_single = made[0].payload_[1] == 0;
  return made[0].type() == Type::vector2 && made[0].as<Vector2>().y == 4 && is_single;
}

Variant Variant::of(Type type, const void* value) {
  if (type == Type::nil) return *static_cast<const Variant*>(value);
  Variant made;
  engine.get_variant_from_type_constructor(raw(type))(&made, const_cast<void*>(value));
  return made;
}

Variant Variant::name(const std::string& text) {
  Variant made;
  made.type_ = Type::name;
  engine.string_name_new_with_utf8_chars(made.payload_, text.c_str());
  return made;
}

Variant Variant::make(Type type, const Variant* from) {
  Variant made;
  GDExtensionCallError error{};
  const void* arguments[] = {from};
  engine.variant_construct(raw(type), &made, arguments, int(from != nullptr), &error);
  return made;
}

Variant Variant::array(Type item, std::size_t size, const Variant* class_name) {
  Variant made = make(Type::array);
  const Variant no_script;
  const void* name = class_name != nullptr ? class_name->bare() : ""_name.pointer();
  if (item != Type::nil) engine.array_set_typed(made.bare(), raw(item), name, &no_script);
  made.resize(size);
  return made;
}

void Variant::drop() {
  if (type_ == Type::string || type_ >= Type::transform) engine.variant_destroy(this);
}

void Variant::copy_to(void* bare) const {
  engine.get_variant_to_type_constructor(raw(type_))(bare, const_cast<Variant*>(this));
}

GDExtensionObjectPtr Variant::object() const {
  return type_ == Type::object ? engine.object_get_instance_from_id(payload_[0]) : nullptr;
}

std::string Variant::text() const {
  void* string = nullptr;
  engine.variant_stringify(this, &string);
  return utf8(&string);
}

Variant Variant::call(const Name& method, std::initializer_list<Variant> arguments) const {
  std::array<const void*, 8> pointers{};
  std::ranges::transform(arguments, pointers.begin(), [](const Variant& each) { return &each; });
  Variant result;
  GDExtensionCallError error{};
  engine.variant_call(const_cast<Variant*>(this), method.pointer(), pointers.data(),
                      std::ssize(arguments), &result, &error);
  if (error.error == GDEXTENSION_CALL_OK) return result;
  throw Refusal{text() + " cannot be called with these " + std::to_string(arguments.size()) +
                " arguments"};
}

Variant Variant::get(const Variant& key) const {
  Variant value;
  GDExtensionBool is_valid = 0;
  engine.variant_get(this, &key, &value, &is_valid);
  return value;
}

void Variant::set(const Variant& key, const Variant& value) {
  GDExtensionBool is_valid = 0;
  engine.variant_set(this, &key, &value, &is_valid);
}

void Variant::resize(std::size_t size) {
  if (size == 0) return;
  if (size > std::numeric_limits<int>::max() || call("resize"_name, {int(size)}).is_true())
    throw std::bad_alloc();
}

std::span<Variant> Variant::items() {
  const std::size_t count = size();
  return {count > 0 ? static_cast<Variant*>(engine.array_operator_index(bare(), 0)) : nullptr,
          count};
}

std::string type_name(Type type) {
  void* string = nullptr;
  engine.variant_get_type_name(raw(type), &string);
  return utf8(&string);
}

void drop_bare(Type type, void* bare) {
  if (const auto drop = engine.variant_get_ptr_destructor(raw(type))) drop(bare);
}

Variant singleton(const Name& name) {
  return Variant::of_object(engine.global_get_singleton(name.pointer()));
}

Variant new_object(const Name& class_name) {
  return Variant::of_object(engine.classdb_construct_object(class_name.pointer()));
}

Packed::Packed(const Variant& array) : type_(array.type()), size_(array.size()) {
  array.copy_to(bare_);
  if (size_ > 0) data_ = const_cast<void*>(first_item(type_, bare_));
}

Packed::Packed(Type type, std::size_t size) : Packed(sized(type, size)) {}

bool Packed::holds(Type type) {
  return (type >= Type::bytes && type <= Type::float64s) || type == Type::vector2s;
}

}  // namespace gridwend::godot
