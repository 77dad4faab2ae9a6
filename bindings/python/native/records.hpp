#pragma once

// Enums cross the border as words, small structs as tuples, and other structs as the dataclasses
// of `gridwend.records`.

#include "convert.hpp"

namespace gridwend::python {

/// Names with ", " between them, which become Python's strings when they are first needed.
class Words {
 public:
  constexpr explicit Words(std::string_view text) : text_(text) {}

  nb::handle operator[](std::size_t index) {
    return PyTuple_GET_ITEM(tuple_ != nullptr ? tuple_ : all().ptr(), index);
  }
  /// Refuses any other word.
  std::size_t find(nb::handle source);

 private:
  nb::handle all();

  std::string_view text_;
  PyObject* tuple_ = nullptr;
};

template <class Enum>
struct ConvertWords {
  static Enum from(nb::handle source) {
    return Convert<Enum>::values()[Convert<Enum>::words.find(source)];
  }
  static nb::object to(Enum value, bool) {
    const auto values = Convert<Enum>::values();
    return nb::borrow(Convert<Enum>::words[std::ranges::find(values, value) - values.begin()]);
  }
};

template <class Struct>
struct ConvertTuple {
  static Struct from(nb::handle source) {
    Struct value;
    Convert<Struct>::visit(value, [&]<class... Parts>(Parts&... parts) {
      const nb::tuple items =
          read_sequence(source, sizeof...(parts), sizeof...(parts), Convert<Struct>::form);
      std::size_t next = 0;
      ((parts = from_python<Parts>(items[next++])), ...);
    });
    return value;
  }
  static nb::object to(const Struct& value, bool) {
    return Convert<Struct>::visit(
        value, [](const auto&... parts) { return nb::make_tuple(to_python(parts)...); });
  }
};

/// Options that Python gives as keywords come back as a dictionary of them.
template <class Struct>
struct ConvertKeywords {
  static constexpr auto annotation = const_name("dict[str, typing.Any]");
  static nb::object to(const Struct& value, bool) {
    nb::dict keywords;
    Convert<Struct>::visit(value, [&](const auto&... members) {
      std::size_t next = 0;
      ((keywords[Convert<Struct>::names[next++]] = to_python(members)), ...);
    });
    return keywords;
  }
};

/// A dataclass, looked up when it is first needed.
class RecordClass {
 public:
  constexpr RecordClass(const char* name, const char* fields) : name_(name), fields_(fields) {}

  using Reader = void (*)(nb::handle source, void* member);
  /// Calls `readers[i](field i of source, members[i])`, and adds the field's name to any error.
  void read(nb::handle source, std::span<const Reader> readers, std::span<void* const> members);
  nb::object make(std::span<const nb::object> values);

 private:
  nb::handle type();

  const char* name_;
  Words fields_;
  PyObject* type_ = nullptr;
};

/// A member of a struct that crosses the border as another type does.
template <class Carrier, class Member>
struct Via {
  Member& member;
};

template <class Carrier, class Member>
Via<Carrier, Member> via(Member& member) {
  return {member};
}

template <class T>
void read_member(nb::handle source, void* place) {
  if constexpr (requires(T given) { given.member; }) {
    read_via(source, *static_cast<T*>(place));
  } else {
    *static_cast<T*>(place) = from_python<T>(source);
  }
}

template <class Carrier, class Member>
void read_via(nb::handle source, Via<Carrier, Member> given) {
  given.member = from_python<Carrier>(source);
}

template <class T>
nb::object as_field(const T& value, bool has_floors) {
  return to_python(value, has_floors);
}

template <class Carrier, class Member>
nb::object as_field(const Via<Carrier, Member>& given, bool has_floors) {
  return to_python<Carrier>(given.member, has_floors);
}

/// A list and not an array, so that records can be compared.
inline nb::object as_field(const Cells& cells, bool has_floors) {
  return to_list(cells, has_floors);
}

template <class Struct>
struct ConvertRecord {
  static Struct from(nb::handle source) {
    Struct value;
    Convert<Struct>::visit(value, [&]<class... Members>(Members&&... members) {
      static constexpr RecordClass::Reader readers[] = {read_member<std::decay_t<Members>>...};
      void* const places[] = {&members...};
      Convert<Struct>::record.read(source, readers, places);
    });
    return value;
  }
  static nb::object to(const Struct& value, bool has_floors) {
    return Convert<Struct>::visit(value, [&](const auto&... members) {
      const nb::object values[] = {as_field(members, has_floors)...};
      return Convert<Struct>::record.make(values);
    });
  }
};

}  // namespace gridwend::python

// These are used outside any namespace. `Type` is looked up in `gridwend::python`.

#define GW_CASTER(Type)                                              \
  namespace gridwend::python {                                       \
  using Type##Enum = Type;                                           \
  }                                                                  \
  template <>                                                        \
  struct nanobind::detail::type_caster<gridwend::python::Type##Enum> \
      : gridwend::python::Caster<gridwend::python::Type##Enum> {}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists of names.
#define GW_WORDS(Type, ...)                                                   \
  namespace gridwend::python {                                                \
  template <>                                                                 \
  struct Convert<Type> : ConvertWords<Type> {                                 \
    static constexpr auto annotation = const_name("gridwend.records." #Type); \
    static inline Words words{#__VA_ARGS__};                                  \
    static auto values() {                                                    \
      using enum Type;                                                        \
      return std::array{__VA_ARGS__};                                         \
    }                                                                         \
  };                                                                          \
  }                                                                           \
  GW_CASTER(Type)

#define GW_VISIT(...)                               \
  static auto visit(auto& whole, auto&& function) { \
    auto& [__VA_ARGS__] = whole;                    \
    return function(__VA_ARGS__);                   \
  }

#define GW_TUPLE(Type, ...)                                                   \
  namespace gridwend::python {                                                \
  template <>                                                                 \
  struct Convert<Type> : ConvertTuple<Type> {                                 \
    static constexpr auto annotation = const_name("gridwend.records." #Type); \
    static constexpr const char* form = "(" #__VA_ARGS__ ")";                 \
    GW_VISIT(__VA_ARGS__)                                                     \
  };                                                                          \
  }                                                                           \
  static_assert(true)

#define GW_KEYWORDS(Type, ...)                   \
  namespace gridwend::python {                   \
  template <>                                    \
  struct Convert<Type> : ConvertKeywords<Type> { \
    static inline Words names{#__VA_ARGS__};     \
    GW_VISIT(__VA_ARGS__)                        \
  };                                             \
  }                                              \
  static_assert(true)

/// For a struct that only the module has, whose members are named as in Python.
#define GW_RECORD_AS(Type, python_name, ...)                                        \
  namespace gridwend::python {                                                      \
  template <>                                                                       \
  struct Convert<Type> : ConvertRecord<Type> {                                      \
    static constexpr auto annotation = const_name("gridwend.records." python_name); \
    static inline RecordClass record{python_name, #__VA_ARGS__};                    \
    GW_VISIT(__VA_ARGS__)                                                           \
  };                                                                                \
  }                                                                                 \
  static_assert(true)

/// The last arguments are the members of `value` that have those fields' values.
#define GW_RECORD(Type, fields, ...)                                                  \
  namespace gridwend::python {                                                        \
  template <>                                                                         \
  struct Convert<Type> : ConvertRecord<Type> {                                        \
    static constexpr auto annotation = const_name("gridwend.records." #Type);         \
    static inline RecordClass record{#Type, fields};                                  \
    static auto visit(auto& value, auto&& function) { return function(__VA_ARGS__); } \
  };                                                                                  \
  }                                                                                   \
  static_assert(true)
// NOLINTEND(bugprone-macro-parentheses)
