#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <memory>
#include <span>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include "gridwend/base/short_list.hpp"
#include "gridwend/grid/cell.hpp"

namespace gridwend::python {

namespace nb = nanobind;

using Shape = ShortList<std::size_t, 3>;

/// NumPy's letter for a type.
using ElementType = char;

template <class T>
constexpr ElementType element_type() {
  if constexpr (std::is_same_v<T, bool>) return '?';
  if constexpr (std::is_floating_point_v<T>) return sizeof(T) == 4 ? 'f' : 'd';
  if constexpr (std::is_same_v<T, long>) return 'l';
  return (std::is_signed_v<T> ? "bhiq" : "BHIQ")[std::countr_zero(sizeof(T))];
}

/// Comes before anything else here.
void import_numpy();
void ask_for_huge_pages(void* data, std::size_t size);
nb::object wrap_array(std::shared_ptr<void> data, const Shape& shape, ElementType type);

/// A result that NumPy will own. It can be made and filled without the GIL.
template <class T>
class Array {
 public:
  Array() : Array({0}) {}
  /// The elements are not initialised.
  Array(std::initializer_list<std::size_t> shape) {
    for (const std::size_t side : shape) {
      shape_.push_back(side);
      size_ *= side;
    }
    data_ = std::shared_ptr<T[]>(new T[size_]);
    ask_for_huge_pages(data(), size_ * sizeof(T));
  }

  /// `[y, x]` over a floor.
  static Array over(Rect bounds) { return {std::size_t(bounds.height), std::size_t(bounds.width)}; }

  /// `convert(item)` for each of `items`.
  template <class Items, class Function>
  static Array of(const Items& items, Function convert) {
    Array array{items.size()};
    std::ranges::transform(items, array.data(), std::ref(convert));
    return array;
  }

  T* data() const { return data_.get(); }
  std::span<T> span() const { return {data(), size_}; }
  nb::object to_numpy() const { return wrap_array(data_, shape_, element_type<T>()); }

 private:
  std::shared_ptr<T[]> data_;
  Shape shape_;
  std::size_t size_ = 1;
};

/// A private copy of the caller's array, row by row, which no other thread can change or free.
class RawCopy {
 public:
  /// Calls `gridwend._arrays.<reader>(source, dtype)`, which checks every value.
  RawCopy(const char* reader, nb::handle source, ElementType type);

  const void* data() const;
  std::size_t size() const;
  std::size_t side(int axis) const;

 private:
  nb::object array_;
};

template <class T>
struct Copy : RawCopy {
  Copy(const char* reader, nb::handle source) : RawCopy(reader, source, element_type<T>()) {}

  std::span<const T> span() const { return {static_cast<const T*>(data()), size()}; }
};

/// The caller's `[y, x]` array. It is not copied until its size has been accepted.
struct Sheet {
  nb::object source;
  int width = 0;
  int height = 0;

  Rect at(Offset origin) const { return {origin.x, origin.y, width, height}; }

  template <class T>
  Copy<T> copy() const {
    return {"sheet", source};
  }
};

/// The caller's `[y, x]` array as bytes that are 0 where it is false. An array that is already so
/// is not copied, so keep the GIL while reading it.
class Flags {
 public:
  explicit Flags(nb::handle source);

  Rect at(Offset origin) const;
  std::span<const std::uint8_t> span() const;

 private:
  nb::object array_;
};

bool is_numpy_array(nb::handle value);

}  // namespace gridwend::python
