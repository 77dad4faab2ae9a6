#pragma once

// How values cross the border. `Convert<T>` has `annotation` for signatures, `from(handle)` and
// `to(value, has_floors)`; with `has_floors`, a cell on floor 0 is given a third coordinate.

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "arrays.hpp"
#include "gridwend/base/id.hpp"
#include "refusal.hpp"

namespace gridwend::python {

using nb::detail::const_name;
using nb::detail::io_name;

template <class T>
struct Convert;

template <class T>
T from_python(nb::handle source) {
  return Convert<T>::from(source);
}

template <class T>
nb::object to_python(const T& value, bool has_floors = false) {
  return Convert<T>::to(value, has_floors);
}

/// Comes before any conversion.
void prepare_conversions();

nb::object import_from(const char* module, const char* name);
/// Takes over the result of a C API call, which is null after an error.
nb::object own(PyObject* made);
[[noreturn]] void refuse_type(std::string_view expected, nb::handle given);

std::int64_t read_integer(nb::handle source, std::int64_t least, std::int64_t most);
std::uint64_t read_natural(nb::handle source, std::uint64_t most);
double read_real(nb::handle source);
/// A snapshot, which Python code that runs during the conversion cannot change.
nb::tuple read_items(nb::handle source);
nb::tuple read_sequence(nb::handle source, std::size_t least, std::size_t most, const char* form);

template <std::integral T>
struct Convert<T> {
  static constexpr auto annotation = const_name("int");
  static T from(nb::handle source) {
    if constexpr (std::is_unsigned_v<T>)
      return T(read_natural(source, std::numeric_limits<T>::max()));
    else
      return T(read_integer(source, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  }
  static nb::object to(T value, bool) { return nb::int_(value); }
};

template <std::floating_point T>
struct Convert<T> {
  static constexpr auto annotation = const_name("float");
  static T from(nb::handle source) { return T(read_real(source)); }
  static nb::object to(T value, bool) { return nb::float_(value); }
};

template <class T>
struct Convert<std::optional<T>> {
  /// nanobind itself adds None to the type of a parameter that defaults to it.
  static constexpr auto annotation = Convert<T>::annotation + io_name("", " | None");
  static std::optional<T> from(nb::handle source) {
    return source.is_none() ? std::nullopt : std::optional(from_python<T>(source));
  }
  static nb::object to(const std::optional<T>& value, bool has_floors) {
    return value ? to_python(*value, has_floors) : nb::none();
  }
};

/// Declares the conversion of a type that has no template. Define only the direction in use.
#define GW_CONVERT(Type, signature)                           \
  template <>                                                 \
  struct Convert<Type> {                                      \
    static constexpr auto annotation = signature;             \
    static Type from(nb::handle source);                      \
    static nb::object to(const Type& value, bool has_floors); \
  }

using Cells = std::vector<Cell>;

using Blob = std::vector<std::uint8_t>;

/// The contents of a file, which may be given as text.
struct Bytes {
  auto begin() const { return bytes.begin(); }
  auto end() const { return bytes.end(); }

  std::string bytes;
};

GW_CONVERT(bool, const_name("bool"));
GW_CONVERT(std::string, const_name("str"));
GW_CONVERT(Blob, io_name("bytes | bytearray | memoryview", "bytes"));
GW_CONVERT(Bytes, io_name("str | bytes", "bytes"));
GW_CONVERT(std::filesystem::path, io_name("str | os.PathLike[str]", "pathlib.Path"));
GW_CONVERT(Cell, io_name("gridwend.records.CellLike", "gridwend.records.Cell"));
GW_CONVERT(Cells, io_name("gridwend.records.CellsLike", "numpy.typing.NDArray[numpy.int32]"));
GW_CONVERT(Flags, const_name("numpy.typing.ArrayLike"));
GW_CONVERT(Sheet, const_name("numpy.typing.ArrayLike"));

/// Takes a lone cell as a list of one.
Cells one_or_many_cells(nb::handle source);

/// An id is an `int`, so that batches of them fit in arrays. The order of ids is kept. A null one
/// is None.
template <class Tag>
std::int64_t number_of(Id<Tag> id) {
  return std::int64_t(std::uint64_t{id.slot} << 32 | id.generation);
}
inline std::int64_t number_of(std::uint32_t index) { return index; }

template <class Tag>
struct Convert<Id<Tag>> {
  static constexpr auto annotation = const_name("int");
  static Id<Tag> of(std::int64_t number) {
    return {std::uint32_t(number >> 32), std::uint32_t(number)};
  }
  static Id<Tag> from(nb::handle source) {
    return of(from_python<std::optional<std::int64_t>>(source).value_or(0));
  }
  static nb::object to(Id<Tag> id, bool) {
    return id ? nb::object(nb::int_(number_of(id))) : nb::none();
  }
};

template <class Tag>
struct Convert<std::vector<Id<Tag>>> {
  static constexpr auto annotation =
      io_name("numpy.typing.ArrayLike", "numpy.typing.NDArray[numpy.int64]");
  static std::vector<Id<Tag>> from(nb::handle source) {
    if (PyTuple_CheckExact(source.ptr()) && nb::len(source) == 0) return {};  // The default.
    const Copy<std::int64_t> numbers("column", source);
    std::vector<Id<Tag>> ids(numbers.side(0));
    std::ranges::transform(numbers.span(), ids.begin(), Convert<Id<Tag>>::of);
    return ids;
  }
  static nb::object to(const std::vector<Id<Tag>>& ids, bool) {
    return Array<std::int64_t>::of(ids, number_of<Tag>).to_numpy();
  }
};

template <class T>
struct Convert<Array<T>> {
  static constexpr auto annotation =
      const_name("numpy.typing.NDArray[numpy.") +
      const_name<std::is_same_v<T, bool>>(const_name("bool_"), nb::detail::dtype_traits<T>::name) +
      const_name("]");
  static nb::object to(const Array<T>& array, bool) { return array.to_numpy(); }
};

/// A flat array, or any sequence of whole numbers.
template <class T>
struct Convert<Copy<T>> {
  static constexpr auto annotation = const_name("numpy.typing.ArrayLike");
  static Copy<T> from(nb::handle source) { return {"column", source}; }
};

template <class T>
nb::object to_list(const std::vector<T>& items, bool has_floors) {
  nb::list list;
  for (const T& item : items) list.append(to_python(item, has_floors));
  return list;
}

template <class T>
struct Convert<std::vector<T>> {
  static constexpr auto annotation =
      io_name("collections.abc.Iterable[", "list[") + Convert<T>::annotation + const_name("]");
  static std::vector<T> from(nb::handle source) {
    std::vector<T> items;
    for (const nb::handle item : read_items(source)) items.push_back(from_python<T>(item));
    return items;
  }
  static nb::object to(const std::vector<T>& items, bool has_floors) {
    return to_list(items, has_floors);
  }
};

template <class First, class Second>
struct Convert<std::pair<First, Second>> {
  static constexpr auto annotation = const_name("tuple[") + Convert<First>::annotation +
                                     const_name(", ") + Convert<Second>::annotation +
                                     const_name("]");
  static std::pair<First, Second> from(nb::handle source) {
    const nb::tuple both = read_sequence(source, 2, 2, "a pair");
    return {from_python<First>(both[0]), from_python<Second>(both[1])};
  }
  static nb::object to(const std::pair<First, Second>& pair, bool has_floors) {
    return nb::make_tuple(to_python(pair.first, has_floors), to_python(pair.second, has_floors));
  }
};

bool is_mapping(nb::handle source);
/// A snapshot of a mapping's keys and values.
nb::tuple read_pairs(nb::handle source);

/// A list of `Item{key, value}`, which Python gives as a mapping.
template <class Item, class Key, class Value>
struct ConvertMapping {
  static constexpr auto annotation = const_name("collections.abc.Mapping[") +
                                     Convert<Key>::annotation + const_name(", ") +
                                     Convert<Value>::annotation + const_name("]");
  static std::vector<Item> from(nb::handle source) {
    std::vector<Item> items;
    for (const nb::handle item : read_pairs(source)) {
      const auto [key, value] = from_python<std::pair<Key, Value>>(item);
      items.push_back({key, value});
    }
    return items;
  }
  static nb::object to(const std::vector<Item>& items, bool has_floors) {
    nb::dict mapping;
    for (const auto& [key, value] : items) mapping[to_python(key, has_floors)] = to_python(value);
    return mapping;
  }
};

/// An instance of a bound class, kept alive.
template <class T>
struct Ref {
  nb::object owner;
  T* object = nullptr;
};

template <class T>
Ref<T> adopt(T value) {
  nb::object owner = nb::cast(std::move(value));
  return {owner, nb::inst_ptr<T>(owner)};
}

template <class T>
struct Convert<Ref<T>> {
  static constexpr auto annotation = const_name<T>();
  static Ref<T> from(nb::handle source) {
    if (!nb::isinstance<T>(source) || !nb::inst_ready(source))
      refuse_type(nb::type_name(nb::type<T>()).c_str(), source);
    return {nb::borrow(source), nb::inst_ptr<T>(source)};
  }
  static nb::object to(const Ref<T>& value, bool) { return value.owner; }
};

/// A result, and how to write its cells. It is converted once the call has let go of its objects.
template <class T>
struct Shown {
  T value;
  bool has_floors = false;
};

template <class T>
struct Convert<Shown<T>> {
  static constexpr auto annotation = Convert<T>::annotation;
  static nb::object to(const Shown<T>& shown, bool) {
    return to_python(shown.value, shown.has_floors);
  }
};

/// Converts an argument as the call begins and not while nanobind matches it, so that a bad one
/// raises an error that names the cause.
template <class T>
struct Caster {
  using Value = T;
  template <class>
  using Cast = T;
  static constexpr auto Name = Convert<T>::annotation;  // NOLINT(readability-identifier-naming)

  template <class>
  static constexpr bool can_cast() {
    return true;
  }
  bool from_python(nb::handle given, std::uint32_t, nb::detail::cleanup_list*) noexcept {
    source = given;
    return true;
  }
  explicit operator T() const { return Convert<T>::from(source); }
  static nb::handle from_cpp(const T& value, nb::rv_policy, nb::detail::cleanup_list*) {
    return to_python(value).release();
  }

  nb::handle source;
};

template <class T>
concept HasConversion = requires {
  Convert<T>::annotation;
};

}  // namespace gridwend::python

template <class T>
struct nanobind::detail::type_caster<
    T, std::enable_if_t<std::is_class_v<T> && gridwend::python::HasConversion<T>, int>>
    : gridwend::python::Caster<T> {};
