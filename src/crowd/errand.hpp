#pragma once

#include <bitset>

#include "crowd/member.hpp"
#include "field/field_state.hpp"

namespace gridwend::detail {

/// Where an agent was told to go. Agents with equal orders are kin.
struct Order {
  enum class Kind : std::uint8_t { go_to, go_next_to, hunt, follow };

  Kind kind = Kind::go_to;
  Cell cell = {};
  AgentId target = {};
  const FieldState* field = nullptr;

  auto operator<=>(const Order&) const = default;
};

/// The work that errands may do in the turn under way.
struct Allowance {
  void charge(Work work) {
    spent += work;
    if (left != no_budget) left -= work;
  }

  Work left = no_budget;
  Work reserved = 0;  ///< The part of `left` that a search for a short cut may not have.
  Work spent = 0;     ///< In all turns.
};

/// One order for one breed, and the map that leads there.
///
/// A map of the crowd's own reaches only as far as it has been read. An agent that goes a long way
/// alone has a route instead, and a small map of the next leg of it. `review` is quick and only
/// notes what is to be done, and `plan` does it. In between, the old map still gives legal moves.
class Errand {
 public:
  Errand(const WorldState& world, Allowance& allowance, Pool<Tile>& tiles);

  const Order& order() const { return order_; }

  /// Takes note of edits and of the moves of `quarry`, the target of a hunt, once in a turn.
  void review(std::uint32_t turn, const Member* quarry) {
    if (std::exchange(turn_, turn) != turn) review(quarry);
  }
  /// Whether `plan` has anything to do for an agent here.
  bool is_due(Spot from) const { return is_own() && (needs_aim_ || is_wanting(from)); }
  /// Whether a budget has stopped the game's field short of a cell.
  bool awaits_game(Spot from) const {
    return !is_own() && map_->final_below != no_way && map_->cost(from) == no_way;
  }
  /// False if the allowance ran out first. Another call goes on from there.
  bool plan(Spot from);
  bool needs_route() const { return needs_route_; }
  /// Its agent has been put somewhere else.
  void forget_route();
  /// Changes whenever work on the map is undone.
  std::uint8_t upsets() const { return upsets_; }
  Cost final_below() const { return map_->final_below; }

  /// False while there is no map, or the game's field says nothing about a floor or is outward.
  bool serves(int floor) const {
    return is_readable_ ||
           (!is_own() && map_->plan.spread == incoming && map_->readable_floor(floor) != nullptr);
  }

  const Graph& graph() const { return map_->wave.graph(); }
  std::int64_t unit() const { return graph().length(east); }
  /// False for a sum of fields.
  bool slope_is_cost() const { return map_->plan.kind != FieldKind::blend; }
  bool is_only_goal(Spot spot) const { return map_->sources.only_goal() == spot; }
  bool has_overflowed() const { return is_own() && own_.wave.find_overflow() != no_spot; }

  /// Null where the map has not been.
  const Tile* tile_at(Spot spot) const { return map_->wave.tiles().find(block_of(spot)); }
  /// Extends the map as far as the allowance goes.
  Cost cost(Spot spot) {
    const Cost known = map_->cost(spot);
    return known < trusted_below_ || !is_own() ? known : reach(spot);
  }
  /// As `Field::next`.
  Spot known_next(Spot from) const { return map_->descent().next(from); }
  Spot next(Spot from) {
    if (is_own()) cost(from);
    return known_next(from);
  }
  /// Whether an agent here has arrived.
  bool ends_at(Spot spot) const {
    if (map_->plan.kind != FieldKind::goals)
      return map_->cost(spot) != no_way && known_next(spot) == no_spot;
    const Tile* tile = tile_at(spot);
    return tile != nullptr && map_->sources.holds_own(*tile, spot) && route_.empty() && !needs_aim_;
  }

 private:
  friend class Errands;

  static std::size_t hash_of_block(BlockId id) { return id * 0x9E3779B9U >> 23; }

  bool is_own() const { return map_ == &own_; }
  bool needs_repair(Spot spot) const {
    return trusted_below_ != no_way && own_.cost(spot) >= trusted_below_;
  }
  bool is_wanting(Spot from) const;
  void begin(const Order& order, Breed& breed);
  void drop_map();

  void review(const Member* quarry);
  bool review_edits(bool is_small);
  bool is_near(const Change& change) const;
  Cost least_cost_around(const Change& change) const;
  bool breaks_route(BlockId block) const;
  void list_goals(const Member* quarry);
  void list_cells_beside(const Footprint& body);

  bool find_route(Spot from, Work budget);
  void begin_next_leg(Spot from);
  void aim();
  bool repair();
  bool may_arrive(Spot from) const;
  bool cover(Spot spot);
  Cost reach(Spot spot);

  const FieldState* map_ = nullptr;
  std::uint32_t turn_ = 0;
  bool is_readable_ = false;  ///< On every floor.
  bool needs_route_ = false;
  bool needs_aim_ = false;  ///< The map is not of the goals, or of the leg, that it should be.
  std::uint8_t upsets_ = 0;
  int users_ = 0;
  /// Edits that wait for a repair leave lower costs as they are; `no_way` if none waits. Most lie
  /// behind the agent, and are never repaired.
  Cost trusted_below_ = no_way;
  Cost handover_ = 0;        ///< The next leg begins at this cost.
  std::vector<Spot> route_;  ///< From the start of this leg; empty on the last one.
  Order order_;
  Spot anchor_ = no_spot;  ///< The goal, or the target that the goals lie around.
  Breed* breed_ = nullptr;
  std::uint64_t revision_ = 0;  ///< Of the last review.
  std::uint64_t floors_born_ = 0;
  std::uint64_t route_revision_ = 0;
  std::bitset<512> route_blocks_;  ///< Hashed.
  Allowance& allowance_;
  std::vector<Spot> goals_;
  std::vector<Spot> fresh_goals_;  ///< Scratch.
  std::vector<Spot> overlaps_;     ///< Scratch.
  FieldState own_;
};

}  // namespace gridwend::detail
