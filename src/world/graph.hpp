#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/bits.hpp"
#include "gridwend/world/overlay.hpp"
#include "world/block_table.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// A move as seen from one of its ends.
struct Move {
  Spot other = 0;
  std::int64_t cost = 0;
  int direction = 0;  ///< Of `other`; `along_way` for a way.

  bool operator==(const Move&) const = default;
};

inline constexpr int along_way = 8;

/// Fails if the overlay names a cell, floor or way that the world does not have.
Result<void> check_overlay(const Overlay& overlay, const Atlas& atlas);

/// The moves that one search sees: a mover's, under an overlay.
class Graph {
 public:
  Graph() = default;
  explicit Graph(const MoveLayer& layer) { reset(layer); }

  /// Costs are multiplied by `scale`. Parts of the overlay that the world has lost are skipped.
  /// After an edit the graph still offers only legal moves; its costs are right after a new reset.
  void reset(const MoveLayer& layer, const Overlay* overlay = nullptr, int scale = 1);

  const MoveLayer& layer() const { return *layer_; }
  const Atlas& atlas() const { return layer_->atlas(); }
  bool is_patched() const { return !patched_.empty(); }
  bool admits_floor(int floor) const { return !only_floor_ || floor == *only_floor_; }
  int length(int direction) const { return lengths_[direction & 1]; }
  std::size_t bytes() const { return patched_.bytes() + closed_ways_.capacity() * sizeof(WayId); }

  const MoveBlock& block(BlockId id) const {
    if (patched_.empty()) return layer_->block(id);
    const Patched* patched = patched_.find(id);
    return patched != nullptr ? patched->block : layer_->block(id);
  }

  /// 0 if the mover cannot stand there.
  int entry(Spot spot) const {
    const int own = layer_->entry(spot);
    return own == 0 || patched_.empty() ? own : block(block_of(spot)).entry[index_of(spot)];
  }

  /// Calls `visit(Move)` for each move from (or into) a cell: compass moves first, then links.
  /// A blocked cell has none.
  template <class Visit>
  void for_each_move(Spot spot, Sense sense, Visit&& visit) const {
    const MoveBlock& own = layer_->block(block_of(spot));
    const MoveBlock& seen = block(block_of(spot));
    const int index = index_of(spot);
    const unsigned moves = own.moves[sense][index] & seen.moves[sense][index];
    for (const int direction : Bits(moves & ~leaving[index])) {
      const int entered = sense == outgoing ? index + index_step[direction] : index;
      visit(Move{spot + index_step[direction],
                 std::int64_t{length(direction)} * seen.entry[entered], direction});
    }
    for (const int direction : Bits(moves & leaving[index])) {
      const Spot other = atlas().beside(spot, direction);
      visit(Move{other, std::int64_t{length(direction)} * entry(sense == outgoing ? other : spot),
                 direction});
    }
    if (own.links != nullptr) for_each_link(spot, sense, visit);
  }

  /// The part of `for_each_move` that the bytes of a block do not hold.
  template <class Visit>
  void for_each_link(Spot spot, Sense sense, Visit&& visit) const {
    for (const Link& link : links_at(spot)) {
      if (link.sense != sense) continue;
      if (const std::optional<Move> move = follow(block_of(spot), link)) visit(*move);
    }
  }

  /// The links listed in a block or at a cell, whether or not they can be taken now.
  std::span<const Link> links_in(BlockId id) const { return layer_->links_in(id); }
  std::span<const Link> links_at(Spot spot) const;

  /// The move that a link of this block makes, if it can be taken now.
  std::optional<Move> follow(BlockId id, const Link& link) const;

  /// The moves off a blocked cell, or onto it as if it cost 1. Ways do not serve it.
  ShortList<Move, 8> moves_of_blocked(Spot spot, Sense sense) const;

  /// `moves_of_blocked` or `for_each_move`, whichever applies.
  template <class Visit>
  void for_each_move_or_escape(Spot spot, Sense sense, Visit&& visit) const {
    if (entry(spot) != 0) return for_each_move(spot, sense, visit);
    for (const Move& move : moves_of_blocked(spot, sense)) visit(move);
  }

  /// The cost of the cheapest single move; empty if there is none, or an end is `no_spot`.
  std::optional<Cost> move_cost(Spot from, Spot to) const;

  /// False if the regions rule out a route to an open cell. They know nothing of the overlay.
  bool may_reach(Spot from, Spot to) const;
  /// The same for a field's goal, which may be blocked: then a route ends at one of its doors.
  bool may_reach_goal(Spot from, Spot goal) const;

 private:
  struct Patched {
    MoveBlock block;
    BlockId id;
  };

  MoveBlock& patch(BlockId id);
  void block_position(Spot spot);
  template <class Visit>
  void for_each_position_over(Cell cell, Visit&& visit) const;

  const MoveLayer* layer_ = nullptr;
  int lengths_[2] = {};
  BlockTable<Patched> patched_;
  std::vector<WayId> closed_ways_;  ///< Sorted.
  std::optional<int> only_floor_;
};

}  // namespace gridwend::detail
