#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "gridwend/base/function_ref.hpp"
#include "gridwend/base/id.hpp"
#include "gridwend/base/result.hpp"

namespace gridwend::detail {

/// Says what a save holds. The numbers are stored, so new kinds go at the end.
enum class SaveKind : std::uint8_t {
  world,
  field,
  hunts,
  crowd,
  chase,
  layers,
  quadtree,
  kd_tree,
  goal_set,
  region_map,
  hierarchy
};

/// This is the format that is written. Raise it whenever a `serialize` changes, and let that one
/// ask `Archive::version`, so that older saves keep opening.
inline constexpr int save_version = 1;

/// Wraps an enumeration or an unsigned number that is refused on loading if it is past `last`.
template <class T>
struct UpTo {
  UpTo(T& wrapped, std::type_identity_t<T> highest) : value(wrapped), last(highest) {}

  T& value;
  T last;
};

/// Wraps a long vector of integers of up to 32 bits, to be stored by `Archive::packed`.
template <class List>
struct Packed {
  explicit Packed(List& wrapped) : values(wrapped) {}

  List& values;
};

/// Writes values to a save or reads them from one, so that one function describes both:
///
///     void serialize(Archive& archive, Door& door) {
///       archive(door.cell, door.key, UpTo{door.state, Door::State::locked});
///       archive.require(door.key >= 0, "a door has a negative key");
///     }
///
/// A struct needs such a function, or a member `serialize(Archive&)`. Integers, bools, floats, ids,
/// optionals, pairs, arrays and vectors need none. While saving, nothing may be changed, since the
/// object is const to its owner. While loading, the bytes may be forged: after the first fault
/// every read leaves its value alone, and the caller must ask `ok` before it trusts any value.
class Archive {
 public:
  static constexpr std::size_t group_size = 256;
  /// It fills in the values from index `first` while saving, and is given them while loading.
  using Group = FunctionRef<void(std::size_t first, std::span<std::uint32_t> values)>;

  bool is_loading() const { return reader_ != nullptr; }
  int version() const { return version_; }
  bool ok() const { return !error_; }

  /// Refuses the save that is being loaded, unless `holds`. Returns `ok()`.
  bool require(bool holds, std::string_view fault) {
    if (!holds) refuse(fault);
    return ok();
  }
  /// Does the same for the outcome of a check, or of a step of loading.
  bool require(const Result<void>& outcome);
  /// Refuses a save that is sound, but cannot be loaded here.
  void fail(Error error);

  template <class... Values>
  void operator()(Values&&... values) {
    (transfer(values), ...);
  }

  /// Keeps what `body` transfers together as one value.
  template <class Body>
  void nest(Body&& body) {
    open();
    body();
    close();
  }

  /// Transfers a list by calling `item(index)` for each one. `size` is used while saving. While
  /// loading, the list is no longer than the save, and the calls stop at a fault.
  template <class Item>
  void list(std::size_t size, Item&& item) {
    const std::size_t stored = open();
    for (std::size_t i = 0; i < (is_loading() ? stored : size) && ok(); ++i) item(i);
    close();
  }

  /// Transfers `count` numbers in groups, each in as few bits as the range of its group needs.
  void packed(std::size_t count, Group group);

 private:
  struct Writer;
  struct Reader;
  friend std::vector<std::uint8_t> write_save(SaveKind, FunctionRef<void(Archive&)>);
  friend Result<void> read_save(SaveKind, std::span<const std::uint8_t>,
                                FunctionRef<void(Archive&)>);

  friend std::uint64_t hash_of_transfer(FunctionRef<void(Archive&)>);

  Archive() = default;
  void refuse(std::string_view fault);
  /// Returns true, and mixes the number in, if the archive only hashes.
  bool hashes(std::uint64_t number);
  /// Starts a nested value. While loading it returns how many values that holds.
  std::size_t open();
  void close();
  void number(std::int64_t& value, std::int64_t least, std::int64_t most);
  void number(std::uint64_t& value, std::uint64_t least, std::uint64_t most);
  /// Transfers a null unless `is_present`, and returns whether a value is to follow instead.
  bool presence(bool is_present);

  template <class T>
  void store(T& place, T value) {
    if (is_loading() && ok()) place = value;
  }

  template <class T>
  void transfer(T& value) {
    static_assert(!std::is_enum_v<T>, "wrap an enumeration in UpTo");
    static_assert(!std::is_same_v<T, char>, "the sign of char differs between CPUs");
    if constexpr (std::is_integral_v<T>) {
      std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t> wide = +value;
      number(wide, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
      store(value, T(wide));
    } else if constexpr (std::is_floating_point_v<T>) {
      auto bits =
          std::bit_cast<std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>(value);
      transfer(bits);
      store(value, std::bit_cast<T>(bits));
    } else if constexpr (std::is_empty_v<T>) {
      presence(false);
    } else if constexpr (requires { value.serialize(*this); }) {
      nest([&] { value.serialize(*this); });
    } else {
      nest([&] { serialize(*this, value); });
    }
  }

  template <class T>
  void transfer(UpTo<T>& bounded) {
    auto wide = std::uint64_t(bounded.value);
    number(wide, 0, std::uint64_t(bounded.last));
    store(bounded.value, T(wide));
  }

  template <class Tag>
  void transfer(Id<Tag>& id) {
    if (presence(id != Id<Tag>())) return nest([&] { (*this)(id.slot, id.generation); });
    store(id, {});
  }

  template <class T>
  void transfer(std::optional<T>& value) {
    const bool is_present = presence(value.has_value());
    if (is_loading()) value = is_present ? std::optional<T>(std::in_place) : std::nullopt;
    if (is_present) nest([&] { transfer(*value); });
  }

  template <class First, class Second>
  void transfer(std::pair<First, Second>& pair) {
    nest([&] { (*this)(pair.first, pair.second); });
  }

  template <class T, std::size_t Size>
  void transfer(std::array<T, Size>& values) {
    nest([&] {
      for (T& value : values) transfer(value);
    });
  }

  template <class T, class Allocator>
  void transfer(std::vector<T, Allocator>& values) {
    if (is_loading()) values.clear();
    list(values.size(),
         [&](std::size_t i) { transfer(is_loading() ? values.emplace_back() : values[i]); });
  }

  template <class List>
  void transfer(Packed<List>& list) {
    using T = typename List::value_type;
    static_assert(sizeof(T) <= 4);
    List& values = list.values;
    std::size_t count = values.size();
    open();
    transfer(count);
    if (is_loading()) values.clear();
    packed(count, [&](std::size_t first, std::span<std::uint32_t> group) {
      for (std::size_t i = 0; i < group.size(); ++i) {
        if (is_loading())
          values.push_back(T(group[i]));
        else
          group[i] = std::uint32_t(values[first + i]);
      }
    });
    close();
  }

  Writer* writer_ = nullptr;
  Reader* reader_ = nullptr;
  std::uint64_t hash_ = 0;  ///< With no writer and no reader, values are only hashed.
  int version_ = save_version;
  std::optional<Error> error_;
};

/// Lets a const object be given to an archive that is saving.
template <class T>
T& for_saving(const T& object) {
  return const_cast<T&>(object);
}

/// Returns a save of what `body` transfers. It is the same on every CPU.
std::vector<std::uint8_t> write_save(SaveKind kind, FunctionRef<void(Archive&)> body);

std::uint64_t hash_of_transfer(FunctionRef<void(Archive&)> body);

/// Returns a hash of all that would be saved of some values, none of them packed. It is the same on
/// every CPU, and allocates nothing.
template <class... Values>
std::uint64_t hash_of(const Values&... values) {
  return hash_of_transfer([&](Archive& archive) { archive(for_saving(values)...); });
}

/// Checks a save's kind, version and checksum, and then lets `body` load all of it.
Result<void> read_save(SaveKind kind, std::span<const std::uint8_t> bytes,
                       FunctionRef<void(Archive&)> body);

}  // namespace gridwend::detail
