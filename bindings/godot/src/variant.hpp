#pragma once

// Godot's values. The engine's own methods are called by name, which holds in every version.

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "engine.hpp"

namespace gridwend::godot {

/// A call is refused. Where it reaches the engine, this becomes a `push_error`.
struct Refusal {
  std::string message;
  int code = 31;  ///< Godot's `Error`; by default `ERR_INVALID_PARAMETER`.
};

enum class Type : std::int32_t {
  nil = GDEXTENSION_VARIANT_TYPE_NIL,
  boolean = GDEXTENSION_VARIANT_TYPE_BOOL,
  integer = GDEXTENSION_VARIANT_TYPE_INT,
  real = GDEXTENSION_VARIANT_TYPE_FLOAT,
  string = GDEXTENSION_VARIANT_TYPE_STRING,
  vector2 = GDEXTENSION_VARIANT_TYPE_VECTOR2,
  vector2i = GDEXTENSION_VARIANT_TYPE_VECTOR2I,
  rect2i = GDEXTENSION_VARIANT_TYPE_RECT2I,
  vector3i = GDEXTENSION_VARIANT_TYPE_VECTOR3I,
  transform = GDEXTENSION_VARIANT_TYPE_TRANSFORM2D,
  name = GDEXTENSION_VARIANT_TYPE_STRING_NAME,
  object = GDEXTENSION_VARIANT_TYPE_OBJECT,
  callable = GDEXTENSION_VARIANT_TYPE_CALLABLE,
  dictionary = GDEXTENSION_VARIANT_TYPE_DICTIONARY,
  array = GDEXTENSION_VARIANT_TYPE_ARRAY,
  bytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,
  int32s = GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY,
  int64s = GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY,
  float32s = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY,
  float64s = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY,
  vector2s = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY,
  last = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR4_ARRAY,
};

struct Vector2 {
  float x = 0, y = 0;
};

struct Vector2i {
  std::int32_t x = 0, y = 0;
  bool operator==(const Vector2i&) const = default;
};

struct Vector3i {
  std::int32_t x = 0, y = 0, z = 0;
};

struct Rect2i {
  Vector2i position, size;
  bool operator==(const Rect2i&) const = default;
};

/// The types that a `Variant` holds in place, with nothing to free. Any other is `nil` here.
template <class T>
inline constexpr Type plain_type = std::is_same_v<T, bool>           ? Type::boolean
                                   : std::is_same_v<T, std::int64_t> ? Type::integer
                                   : std::is_same_v<T, double>       ? Type::real
                                   : std::is_same_v<T, Vector2>      ? Type::vector2
                                   : std::is_same_v<T, Vector2i>     ? Type::vector2i
                                   : std::is_same_v<T, Vector3i>     ? Type::vector3i
                                   : std::is_same_v<T, Rect2i>       ? Type::rect2i
                                                                     : Type::nil;
template <class T>
concept Plain = plain_type<T>
!= Type::nil;

/// It has the layout of the engine's own, so plain values cross with no call.
class Variant {
 public:
  Variant() = default;
  template <Plain T>
  Variant(const T& value) : type_(plain_type<T>) {
    std::memcpy(payload_, &value, sizeof value);
  }
  Variant(int value) : Variant(std::int64_t{value}) {}
  Variant(std::string_view text);
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant(Variant&& other) noexcept { swap(other); }
  Variant& operator=(Variant other) noexcept {
    swap(other);
    return *this;
  }
  ~Variant() {
    if (type_ > Type::real) drop();
  }

  /// Whether the engine lays its values out as this class does. One of double precision does not.
  static bool suits_engine();
  /// Copies a value in the engine's bare form, as a typed call passes it.
  static Variant of(Type type, const void* value);
  static Variant of_object(GDExtensionObjectPtr object) { return of(Type::object, &object); }
  static Variant name(const std::string& text);
  /// As the constructor of that type: with no argument, its empty value.
  static Variant make(Type type, const Variant* from = nullptr);
  /// An array of `size` blank items, typed unless `item` is nil. Objects need their class's name.
  static Variant array(Type item, std::size_t size, const Variant* class_name = nullptr);

  Type type() const { return type_; }
  /// A variable of a class holds its null as an object with no id.
  bool is_nil() const { return type_ == Type::nil || (type_ == Type::object && payload_[0] == 0); }
  bool is_true() const { return engine.variant_booleanize(this) != 0; }
  bool is_text() const { return type_ == Type::string || type_ == Type::name; }
  bool is_list() const { return type_ >= Type::array; }

  template <Plain T>
  T as() const {
    T value;
    std::memcpy(static_cast<void*>(&value), payload_, sizeof value);
    return value;
  }
  /// Makes the bare form in memory that holds no value yet.
  void copy_to(void* bare) const;
  /// The bare form of a string, a name or an array.
  void* bare() const { return const_cast<std::uint64_t*>(payload_); }
  /// Null for an object that has been freed, and for any other type.
  GDExtensionObjectPtr object() const;
  /// As `str`.
  std::string text() const;

  Variant call(const Name& method, std::initializer_list<Variant> arguments = {}) const;
  Variant get(const Variant& key) const;
  void set(const Variant& key, const Variant& value);
  std::size_t size() const { return call("size"_name).as<std::int64_t>(); }
  void resize(std::size_t size);
  /// Of an array. They last until it is resized.
  std::span<Variant> items();

 private:
  void drop();
  void swap(Variant& other) noexcept {
    std::swap(type_, other.type_);
    std::swap(payload_, other.payload_);
  }

  Type type_ = Type::nil;
  std::uint64_t payload_[2] = {};
};

std::string type_name(Type type);
/// Frees a value in its bare form.
void drop_bare(Type type, void* bare);
Variant singleton(const Name& name);
/// A new object of one of the engine's reference-counted classes.
Variant new_object(const Name& class_name);

/// The items of a packed array. A script's later changes to the array do not reach them.
class Packed {
 public:
  explicit Packed(const Variant& array);
  /// A new array, whose items may be written until it is shared.
  Packed(Type type, std::size_t size);
  Packed(const Packed&) = delete;
  ~Packed() { drop_bare(type_, bare_); }

  /// Whether arrays of this type can be read.
  static bool holds(Type type);

  template <class T>
  std::span<T> items() const {
    return {static_cast<T*>(data_), size_};
  }
  Variant share() const { return Variant::of(type_, bare_); }

 private:
  Type type_;
  std::size_t size_;
  void* data_ = nullptr;
  void* bare_[2] = {};
};

}  // namespace gridwend::godot
