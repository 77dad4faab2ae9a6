#pragma once

// The functions of Godot's C interface that the add-on calls. Godot 4.3 has them all.

#include <gdextension_interface.h>

#include <algorithm>
#include <cstddef>
#include <string>

// clang-format off
#define GW_GODOT_FUNCTIONS(X) \
  X(array_operator_index, ArrayOperatorIndex) \
  X(array_set_typed, ArraySetTyped) \
  X(classdb_construct_object, ClassdbConstructObject) \
  X(classdb_get_method_bind, ClassdbGetMethodBind) \
  X(classdb_register_extension_class3, ClassdbRegisterExtensionClass3) \
  X(classdb_register_extension_class_integer_constant, ClassdbRegisterExtensionClassIntegerConstant) \
  X(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod) \
  X(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty) \
  X(classdb_register_extension_class_signal, ClassdbRegisterExtensionClassSignal) \
  X(classdb_register_extension_class_virtual_method, ClassdbRegisterExtensionClassVirtualMethod) \
  X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass) \
  X(get_variant_from_type_constructor, GetVariantFromTypeConstructor) \
  X(get_variant_to_type_constructor, GetVariantToTypeConstructor) \
  X(global_get_singleton, GlobalGetSingleton) \
  X(object_get_instance_binding, ObjectGetInstanceBinding) \
  X(object_get_instance_from_id, ObjectGetInstanceFromId) \
  X(object_has_script_method, ObjectHasScriptMethod) \
  X(object_method_bind_call, ObjectMethodBindCall) \
  X(object_set_instance, ObjectSetInstance) \
  X(object_set_instance_binding, ObjectSetInstanceBinding) \
  X(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst) \
  X(packed_float32_array_operator_index_const, PackedFloat32ArrayOperatorIndexConst) \
  X(packed_float64_array_operator_index_const, PackedFloat64ArrayOperatorIndexConst) \
  X(packed_int32_array_operator_index_const, PackedInt32ArrayOperatorIndexConst) \
  X(packed_int64_array_operator_index_const, PackedInt64ArrayOperatorIndexConst) \
  X(packed_vector2_array_operator_index_const, PackedVector2ArrayOperatorIndexConst) \
  X(print_error, PrintError) \
  X(print_warning, PrintWarning) \
  X(ref_set_object, RefSetObject) \
  X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars) \
  X(string_new_with_utf8_chars_and_len, StringNewWithUtf8CharsAndLen) \
  X(string_to_utf8_chars, StringToUtf8Chars) \
  X(variant_booleanize, VariantBooleanize) \
  X(variant_call, VariantCall) \
  X(variant_can_convert_strict, VariantCanConvertStrict) \
  X(variant_construct, VariantConstruct) \
  X(variant_destroy, VariantDestroy) \
  X(variant_get, VariantGet) \
  X(variant_get_ptr_destructor, VariantGetPtrDestructor) \
  X(variant_get_type_name, VariantGetTypeName) \
  X(variant_new_copy, VariantNewCopy) \
  X(variant_set, VariantSet) \
  X(variant_stringify, VariantStringify)
// clang-format on

namespace gridwend::godot {

struct Engine {
#define GW_DECLARE(name, Type) GDExtensionInterface##Type name;
  GW_GODOT_FUNCTIONS(GW_DECLARE)
#undef GW_DECLARE
  GDExtensionInterfaceGetProcAddress find;
  GDExtensionClassLibraryPtr library;
};

extern Engine engine;

/// Returns false if the engine lacks a function.
bool load_engine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

/// As `push_error` and `push_warning`. The editor shows the script's own line with the message.
void push_error(const std::string& message);
void push_warning(const std::string& message);

/// A `StringName` that is known at compile time, such as `"size"_name`. Each is made when the
/// add-on starts and dropped when it stops, since no static object may outlive the engine.
class Name {
 public:
  explicit Name(const char* text);
  static void make_all();
  static void drop_all();

  const void* pointer() const { return &handle_; }

 private:
  const char* text_;
  Name* next_;
  void* handle_ = nullptr;
};

template <std::size_t Size>
struct Literal {
  constexpr Literal(const char (&given)[Size]) { std::copy_n(given, Size, text); }
  char text[Size];
};

template <Literal Text>
inline Name known_name(Text.text);

template <Literal Text>
const Name& operator""_name() {
  return known_name<Text>;
}

}  // namespace gridwend::godot
