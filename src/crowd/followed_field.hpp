#pragma once

#include <memory>

#include "base/archive.hpp"
#include "base/memory.hpp"
#include "field/field_state.hpp"

namespace gridwend::detail {

/// A field of the game's, which may go at any time. A save or a copy cannot hold it, so there it is
/// awaited until the game names the field that takes its place.
struct FollowedField {
  bool has_gone() const { return !is_awaited && state.expired(); }

  bool operator==(const FollowedField& other) const { return (*this <=> other) == 0; }
  std::strong_ordering operator<=>(const FollowedField& other) const {
    const int order = int(other.state.owner_before(state)) - int(state.owner_before(other.state));
    return order != 0 ? order <=> 0
                      : std::tie(number, is_awaited) <=> std::tie(other.number, other.is_awaited);
  }

  std::weak_ptr<const FieldState> state;  ///< If it is awaited, this is of another world, or null.
  std::uint32_t number = 0;               ///< It tells apart the fields that a save has named.
  bool is_awaited = false;
};

/// Numbers the followed fields of one save, in the order in which they come up.
class FieldNumbers {
 public:
  void serialize(Archive& archive, FollowedField& field);

 private:
  Map<FollowedField, std::uint32_t> numbers_{{{}, 0}};
};

/// Remembers which of the game's fields have taken the place of fields of other worlds, so that a
/// crowd and its copy each keep to their own when one is levelled with the other.
class FieldCounterparts {
 public:
  void add(const FollowedField& awaited, const FollowedField& own);
  /// Returns what an agent on `world` is to follow, if its original follows `field`.
  FollowedField translate(const FollowedField& field, const FieldCounterparts& original,
                          const WorldState& world) const;

 private:
  struct Pair {
    FollowedField foreign;
    FollowedField own;
  };

  Vector<Pair> pairs_;
};

}  // namespace gridwend::detail
