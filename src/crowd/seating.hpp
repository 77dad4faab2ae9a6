#pragma once

#include <cstdlib>
#include <memory>

#include "crowd/member.hpp"

namespace gridwend::detail {

struct Seat {
  Who occupant;
  Who claimant;  ///< Who means to be here after this step. Those who stay claim nothing.
};

/// The cell at an offset of a footprint; `no_spot` if it is off the floor.
Spot spot_at_offset(const Atlas& atlas, Spot position, Offset offset);

/// Who stands on each cell of a world, and who is about to.
class Seating {
 public:
  explicit Seating(const Atlas& atlas) : atlas_(atlas) { clear(); }

  /// Empties every seat, and makes one for each cell that the world has now.
  void clear();
  bool has_seat(Spot spot) const { return block_of(spot) < block_count_; }
  bool fits_world() const { return atlas_.block_count() <= block_count_; }

  Seat& operator[](Spot spot) { return seats_[spot]; }
  const Seat& operator[](Spot spot) const { return seats_[spot]; }

  static std::size_t part_count(const Member& member) {
    return member.is_big ? member.breed->footprint.size() : 1;
  }
  /// One of the cells that a member covers at a position where it fits.
  Spot part(const Member& member, Spot position, std::size_t index) const {
    return member.is_big ? spot_at_offset(atlas_, position, member.breed->footprint[index])
                         : position;
  }

  template <class Visit>
  void for_each_seat(const Member& member, Spot position, Visit&& visit) {
    if (!member.is_big) return visit(seats_[position]);
    for (const Offset offset : member.breed->footprint)
      visit(seats_[spot_at_offset(atlas_, position, offset)]);
  }

  /// The first other agent that `is_sought` under a member at `position`.
  template <class Sought>
  Who find_under(const Member& member, Spot position, Sought&& is_sought) const {
    for (std::size_t index = 0; index < part_count(member); ++index) {
      const Who other = seats_[part(member, position, index)].occupant;
      if (other != nobody && other != member.id.slot + 1 && is_sought(other)) return other;
    }
    return nobody;
  }

  /// Another agent that `is_solid`, and whose claimed move swaps with or cuts across a move between
  /// these cells.
  template <class Solid>
  Who crossing(Who self, Spot from, Spot to, Solid&& is_solid) const {
    const auto mover_between = [&](Spot start, Spot end) {
      const Who other = seats_[start].occupant;
      return other != nobody && other != self && seats_[end].claimant == other && is_solid(other)
                 ? other
                 : nobody;
    };
    if (const Who other = mover_between(to, from)) return other;
    if (atlas_.grid().is_hex()) return nobody;
    const auto [first, second] = block_of(from) == block_of(to)
                                     ? Corners{(from & ~15U) | (to & 15), (to & ~15U) | (from & 15)}
                                     : corners_across_blocks(from, to);
    if (first == from || first == to) return nobody;
    const Who other = mover_between(first, second);
    return other != nobody ? other : mover_between(second, first);
  }

 private:
  /// The other two cells of the rectangle that a move spans; its own ends unless it is diagonal.
  using Corners = std::pair<Spot, Spot>;
  Corners corners_across_blocks(Spot from, Spot to) const;

  struct Free {
    void operator()(Seat* seats) const { std::free(seats); }
  };

  const Atlas& atlas_;
  std::unique_ptr<Seat[], Free> seats_;
  BlockId block_count_ = 0;
};

}  // namespace gridwend::detail
