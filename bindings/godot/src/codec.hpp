#pragma once

// How the values of the C interface look in Godot. generated/ has a codec for each type.

#include <span>

#include "classes.hpp"

namespace gridwend::godot {

enum class Kind : std::uint8_t {
  // clang-format off
  boolean, i8, u8, u16, i32, u32, i64, u64, size, f32, f64, radius, budget, cost, min_cost, max_cost,
  text, file, enumeration, set, cell, offset, rect, point, pixel, arrow, one_floor,
  record, handle, callback,
  // clang-format on
};

struct RecordType;
struct HandleType;

struct Codec {
  Kind kind;
  std::size_t size;
  bool is_optional = false;     ///< Whether null stands for C's "none".
  Type list = Type::array;      ///< What a list of these becomes.
  Type item = Type::nil;        ///< The type of its items if that is an array.
  const char* words = nullptr;  ///< Of an enumeration, with commas between.
  RecordType* record = nullptr;
  HandleType* handle = nullptr;
  void (*callback)() = nullptr;  ///< The C function that asks the script.
};

struct Field {
  enum class Form : std::uint8_t { value, pointer, list };

  const char* name;
  std::size_t offset;  ///< A list's length follows its pointer.
  Form form;
  const Codec& codec;
  bool is_required;
  const char* spelling;
  const char* doc;
};

/// A struct. Scripts get it as an object, and may give it as one or as a dictionary.
struct RecordType {
  const char* name;
  std::size_t size;
  bool is_resource;
  const char* doc;
  std::span<const Field> fields;
  void (*defaults)(void*);
  /// What a bare value stands for, such as a cell for a goal; and what a bare list does.
  const Field* shorthand = nullptr;
  Variant (*from_list)(const Variant&) = nullptr;
  /// Whether a dictionary stands for a list of them, with their first two fields as key and value.
  bool is_mapping = false;
  const Class* made = nullptr;
};

struct Record : Instance {
  std::string text() const override;

  std::vector<Variant> values;  ///< One for each field.
};

/// A class of the library.
struct HandleType {
  const char* name;
  const char* base;
  const char* doc;
  void (*free)(void*);
  bool edits_world = false;  ///< Whether a call that changes it may change its world.
  const Class* made = nullptr;
};

struct MethodEntry {
  const char* owner;
  const char* declaration;
  Variant (*run)(const Invocation&);
  const char* doc;
  const char* property = nullptr;  ///< The read-only property whose getter this is.
};

void declare_record(RecordType& type);
void declare_handle(HandleType& type);
void declare_methods(std::span<const MethodEntry> entries);

}  // namespace gridwend::godot
