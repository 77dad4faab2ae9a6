#pragma once

// How values cross between C and C++. `read` fills a C++ value from C's, and `write` does the
// reverse. generated.hpp adds an overload of each for every struct and enumeration.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>
#include <filesystem>
#include <functional>
#include <variant>

#include "capi/call.hpp"

namespace gridwend::capi {

/// An array may be null only if it is empty.
template <class T>
Result<std::span<T>> list(T* items, std::size_t count, const char* name) {
  if (items == nullptr && count != 0) return null_argument(name);
  if (count > PTRDIFF_MAX / sizeof(T[1]))
    return detail::fail(ErrorCode::too_large, name, " is longer than memory can hold");
  return std::span(items, count);
}

template <class Enum>
Result<Enum> choice(int value, Enum last, const char* name) {
  if (value >= 0 && value <= int(last)) return Enum(value);
  return detail::fail(ErrorCode::invalid_argument, name, " is ", value,
                      ", which is not between 0 and ", int(last));
}

/// The same array under the name that the other language has for its items.
template <class Twin, class T>
std::span<Twin> twin(std::span<T> items) {
  static_assert(sizeof(Twin) == sizeof(T) && alignof(Twin) <= alignof(T));
  return {reinterpret_cast<Twin*>(items.data()), items.size()};
}

/// The value, or else an error that says what is missing.
template <class T, class... Parts>
Result<T> present(std::optional<T> value, ErrorCode code, const Parts&... what) {
  if (!value) return detail::fail(code, "there is no ", what...);
  return *std::move(value);
}

template <class T>
concept Number = std::is_arithmetic_v<T>;

template <Number T>
void refuse_if_zero(Call& call, T value, const char* type, const char* field) {
  if (value != 0) return;
  call.refuse(detail::fail(ErrorCode::invalid_argument, field,
                           " is 0, which is not its default; call ", type,
                           "_defaults before you set any field"));
}
inline void refuse_if_zero(Call& call, gw_cell cell, const char* type, const char* field) {
  refuse_if_zero(call, cell.x | cell.y | cell.floor, type, field);
}

// From C. A value that is refused leaves `to` as it was.

template <Number From, Number To>
void read(Call&, From from, To& to, const char*) {
  to = To(from);
}
template <class Enum>
void read_choice(Call& call, int32_t from, Enum& to, Enum last, const char* name) {
  if (from >= 0 && from <= int(last)) {
    to = Enum(from);
  } else {
    call.refuses(choice(from, last, name));
  }
}
inline void read(Call& call, int32_t from, Terrain& to, const char* name) {
  read_choice(call, from, to, Terrain(UINT16_MAX), name);
}
template <class Tag>
void read(Call&, gw_id from, Id<Tag>& to, const char*) {
  to = {std::uint32_t(from), std::uint32_t(from >> 32)};
}
inline void read(Call&, const char* from, std::string& to, const char*) {
  to = from != nullptr ? from : "";
}
inline void read(Call&, const char* from, std::filesystem::path& to, const char*) {
  to = reinterpret_cast<const char8_t*>(from != nullptr ? from : "");
}

inline bool is_none(int32_t number) { return number == GW_UNSET; }
inline bool is_none(double number) { return number == double{GW_UNSET}; }
inline bool is_none(gw_id id) { return id == 0; }
inline bool is_none(gw_cell cell) { return cell.floor == GW_NOWHERE; }

template <class From, class T>
void read(Call& call, From from, std::optional<T>& to, const char* name) {
  to.reset();
  if (!is_none(from)) read(call, from, to.emplace(), name);
}

/// A null pointer gives the defaults, or none.
template <class From, class To>
void read_pointer(Call& call, const From* from, To& to) {
  if (from != nullptr) return read(call, *from, to, "");
  to = {};
}
template <class From, class T>
void read_pointer(Call& call, const From* from, std::optional<T>& to) {
  to.reset();
  if (from != nullptr) read(call, *from, to.emplace(), "");
}
template <class From>
void read_pointer(Call& call, const From* from, const Overlay*& to) {
  to = from != nullptr ? &call.overlay() : nullptr;
  if (from != nullptr) read(call, *from, call.overlay(), "");
}

template <class From, class T, class Memory>
void read_list(Call& call, const From* from, std::size_t count, std::vector<T, Memory>& to,
               const char* name) {
  GW_TAKE(items, list(from, count, name));
  // A vector that grows may double.
  if (count > to.capacity() &&
      call.refuses(detail::check_memory(name, std::uint64_t{2 * sizeof(T)} * count)))
    return;
  to.resize(count);
  for (T* item = to.data(); const From& given : items) read(call, given, *item++, name);
}

template <class Enum>
void read_set(std::uint32_t bits, std::vector<Enum>& to, Enum last) {
  to.clear();
  for (int bit = 0; bit <= int(last); ++bit) {
    if ((bits >> bit & 1) != 0) to.push_back(Enum(bit));
  }
}

inline void read_pair(int straight, int diagonal, StepLengths& to) { to = {straight, diagonal}; }
inline void read_pair(int straight, int diagonal, std::optional<StepLengths>& to) {
  to.reset();
  if (!is_none(straight) || !is_none(diagonal)) to = {straight, diagonal};
}
inline void read_pair(gw_bool is_set, int value, std::optional<int>& to) {
  to = is_set != 0 ? std::optional(value) : std::nullopt;
}

// To C

/// The braces make it an error to describe a number as narrower than it is.
template <class From, class To>
requires Number<From> || std::is_same_v<From, To>
void write(Call&, const From& from, To& to) { to = To{from}; }
template <class Enum>
requires std::is_enum_v<Enum>
void write(Call&, Enum from, int32_t& to) { to = int32_t(from); }
template <class Tag>
void write(Call&, Id<Tag> from, gw_id& to) {
  to = gw_id{from.generation} << 32 | from.slot;
}
inline void write(Call& call, const std::string& from, const char*& to) {
  to = call.writes_pointers ? from.c_str() : nullptr;
}
inline void write(Call& call, const std::filesystem::path& from, const char*& to) {
  to = call.writes_pointers ? reinterpret_cast<const char*>(call.lasting(from.u8string()).c_str())
                            : nullptr;
}

template <Number T>
void write_none(T& to) {
  to = std::is_same_v<T, gw_id> ? T{} : T(GW_UNSET);
}
inline void write_none(gw_cell& to) { to = {0, 0, GW_NOWHERE}; }
inline void write_none(gw_turn_step& to) { write_none((to = {}).cell); }

template <class T, class To>
void write(Call& call, const std::optional<T>& from, To& to) {
  from ? write(call, *from, to) : write_none(to);
}

template <class T, class To>
void write(Call& call, const std::vector<T>& from, const To*& to, std::size_t& count) {
  if (!call.writes_pointers) return;
  detail::Vector<To> items(count = from.size());
  for (std::size_t i = 0; i < count; ++i) write(call, from[i], items[i]);
  to = call.lasting(std::move(items)).data();
}

template <class T, class To>
void write_pointer(Call& call, const T& from, const To*& to) {
  if (!call.writes_pointers) return;
  To value{};
  write(call, from, value);
  to = &call.lasting(To(value));
}
template <class T, class To>
void write_pointer(Call& call, const std::optional<T>& from, const To*& to) {
  if (from) write_pointer(call, *from, to);
}

template <class Enum>
void write_set(Call&, const std::vector<Enum>& from, std::uint32_t& bits) {
  for (const Enum member : from) bits |= 1U << int(member);
}

inline void write(Call&, std::optional<StepLengths> from, int32_t& straight, int32_t& diagonal) {
  straight = from ? from->straight : GW_UNSET;
  diagonal = from ? from->diagonal : GW_UNSET;
}
inline void write(Call&, std::optional<int> from, gw_bool& is_set, int32_t& value) {
  is_set = from.has_value();
  value = from.value_or(0);
}

template <class To, class From>
To written(const From& from) {
  Call call;
  To to{};
  write(call, from, to);
  return to;
}

/// A `_defaults` call cannot fail, so it must not allocate. It writes no lists.
template <class T, class To>
void write_defaults(To* to) {
  if (to == nullptr) return;
  Call call;
  call.writes_pointers = false;
  if constexpr (std::is_same_v<T, Mover>) {
    write(call, Mover{.footprint = {}}, *to);
  } else {
    write(call, T{}, *to);
  }
}

// Callbacks

/// A C callback as a C++ one.
template <class Signature, class Return, class... Parameters>
auto adapt(Return (*function)(void*, Parameters...), void* user) {
  return [=](const auto&... arguments) -> typename std::function<Signature>::result_type {
    return function(user, written<Parameters>(arguments)...);
  };
}

template <class Function, class Signature>
void read_callback(Function* function, void* user, std::function<Signature>& to) {
  to = nullptr;
  if (function != nullptr) to = adapt<Signature>(function, user);
}

/// The caller's room for a list.
template <class T>
class Buffer {
 public:
  Buffer(Call& call, T* out, std::size_t capacity, std::size_t& count)
      : call_(call), out_(out), capacity_(capacity), count_(count) {}

  /// False if the caller only counts, or is refused. A call that cannot be repeated asks this
  /// before it acts.
  bool has_room_for(std::size_t count) const {
    count_ = count;
    if (out_ == nullptr || count <= capacity_) return out_ != nullptr;
    call_.refuse(GW_SHORT_BUFFER,
                 detail::concat("there are ", count, " items, and room for ", capacity_));
    return false;
  }

  template <class Items>
  void fill(const Items& items) const {
    if (!has_room_for(items.size())) return;
    for (T* out = out_; const auto& item : items) write(call_, item, *out++);
  }

  /// For items that have the same bytes in both languages.
  template <class Items>
  void copy(const Items& items) const {
    const auto same = twin<const T>(std::span(items.begin(), items.size()));
    if (has_room_for(same.size()) && !same.empty())
      std::memcpy(out_, same.data(), same.size_bytes());
  }

  void fill(const std::string& text) const {
    if (has_room_for(text.size() + 1)) std::copy_n(text.c_str(), text.size() + 1, out_);
  }

 private:
  Call& call_;
  T* out_;
  std::size_t capacity_;
  std::size_t& count_;
};

}  // namespace gridwend::capi
