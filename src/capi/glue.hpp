#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "base/errors.hpp"
#include "gridwend/base/id.hpp"
#include "gridwend/capi/base.h"
#include "gridwend/grid/cell.hpp"

/// What a pointer argument points to. A null one refuses the call.
#define GW_AT(pointer) (*::gridwend::capi::required(pointer, #pointer))
/// An array argument, which may be null only if it is empty.
#define GW_LIST(pointer, count) (::gridwend::capi::list(pointer, count, #pointer))
/// An integer argument as one of the enumerators up to `last`.
#define GW_CHOICE(value, last) (::gridwend::capi::choice(value, last, #value))

namespace gridwend::capi {

/// Thrown and caught inside this room alone: it never passes through the core or the caller.
struct Refusal {
  gw_status status;
  std::string message;
};

[[noreturn]] void refuse(const Error& error);
[[noreturn]] void refuse_null(const char* argument);
[[noreturn]] void refuse_choice(const char* argument, int value, int last);
[[noreturn]] void refuse_capacity(std::size_t capacity, std::size_t count);
gw_status report(const char* function, const Refusal& refusal);

template <class Body>
gw_status guarded(Body body, const char* function = __builtin_FUNCTION()) {
  try {
    body();
    return GW_OK;
  } catch (const Refusal& refusal) {
    return report(function, refusal);
  }
}

template <class T>
T checked(Result<T> result) {
  if (!result.ok()) refuse(result.error());
  return std::move(result).value();
}

/// The value, or else a refusal that says what is missing.
template <class T, class... Parts>
T present(std::optional<T> value, ErrorCode code, const Parts&... what) {
  if (!value) refuse(detail::fail(code, "there is no ", what...));
  return *std::move(value);
}

template <class Pointer>
Pointer required(Pointer pointer, const char* name) {
  if (pointer == nullptr) refuse_null(name);
  return pointer;
}

template <class T>
std::span<T> list(T* items, std::size_t count, const char* name) {
  return {count == 0 ? items : required(items, name), count};
}

template <class Enum>
Enum choice(int value, Enum last, const char* name) {
  if (value < 0 || value > int(last)) refuse_choice(name, value, int(last));
  return Enum(value);
}

/// The same array under the name that the other language has for its items.
template <class Twin, class T>
std::span<Twin> twin(std::span<T> items) {
  static_assert(sizeof(Twin) == sizeof(T));
  static_assert(alignof(Twin) <= alignof(T));
  return {reinterpret_cast<Twin*>(items.data()), items.size()};
}

inline Cell from_c(gw_cell cell) { return {cell.x, cell.y, cell.floor}; }
inline Rect from_c(gw_rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }
inline gw_cell to_c(Cell cell) { return {cell.x, cell.y, cell.floor}; }
inline gw_cell to_c(std::optional<Cell> cell) {
  return to_c(cell.value_or(Cell{0, 0, GW_NOWHERE}));
}
inline gw_rect to_c(Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

inline std::vector<Cell> cells_of(std::span<const gw_cell> cells) {
  const std::span<const Cell> same = twin<const Cell>(cells);
  return {same.begin(), same.end()};
}

/// The id of a point in a kD-tree.
inline gw_id to_c(std::uint32_t place) { return place; }

template <class Tag>
gw_id to_c(Id<Tag> id) {
  return gw_id{id.generation} << 32 | id.slot;
}

inline constexpr auto id_to_c = [](auto id) { return to_c(id); };

template <class Handle>
Handle id_of(gw_id id) {
  return {std::uint32_t(id), std::uint32_t(id >> 32)};
}

inline std::optional<int> if_set(int value) {
  return value == GW_UNSET ? std::nullopt : std::optional(value);
}

/// A C callback as a C++ one.
inline auto cell_test(gw_cell_test test, void* user) {
  return [=](Cell cell) { return test(user, to_c(cell)) != 0; };
}

template <class T, class Convert>
auto converted(std::span<T> items, Convert convert) {
  std::vector<std::invoke_result_t<Convert, T&>> result;
  result.reserve(items.size());
  for (T& item : items) result.push_back(convert(item));
  return result;
}

/// The caller's options, or else the defaults.
template <class Options>
Options given(const Options* options, void (*defaults)(Options*)) {
  if (options != nullptr) return *options;
  Options usual{};
  defaults(&usual);
  return usual;
}

/// The caller's room for a list.
template <class T>
class Buffer {
 public:
  Buffer(T* out, std::size_t capacity, std::size_t* count)
      : out_(out), capacity_(capacity), count_(GW_AT(count)) {}

  /// For calls that cannot be repeated.
  void require(std::size_t room) const {
    if (out_ != nullptr && capacity_ < room) refuse_capacity(capacity_, count_ = room);
  }

  template <class Items, class Convert>
  void fill(const Items& items, Convert convert) const {
    count_ = items.size();
    if (out_ == nullptr) return;
    if (count_ > capacity_) refuse_capacity(capacity_, count_);
    std::transform(items.begin(), items.end(), out_, convert);
  }

  template <class Items>
  void fill(const Items& items) const {
    fill(items, [](const auto& item) { return std::bit_cast<T>(item); });
  }

 private:
  T* out_;
  std::size_t capacity_;
  std::size_t& count_;
};

/// Memory that this thread's calls use again, so that a warm call allocates nothing. A callback
/// that calls back in gets its own.
template <class T>
class Scratch : public T {
 public:
  Scratch() : T(std::move(spare())) {}
  ~Scratch() { spare() = std::move(static_cast<T&>(*this)); }

 private:
  static T& spare() {
    thread_local T kept;
    return kept;
  }
};

using CellScratch = Scratch<std::vector<Cell>>;

}  // namespace gridwend::capi
