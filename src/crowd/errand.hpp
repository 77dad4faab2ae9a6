#pragma once

#include <map>

#include "crowd/member.hpp"
#include "field/field_state.hpp"

namespace gridwend::detail {

/// Where an agent was told to go. Agents with equal orders are kin.
struct Order {
  enum class Kind : std::uint8_t { go_to, go_beside, chase, follow };

  Kind kind = Kind::go_to;
  Cell cell = {};
  AgentId target = {};
  const FieldState* field = nullptr;

  auto operator<=>(const Order&) const = default;
};

/// One order for one breed, and the map that leads there.
///
/// A map of the crowd's own reaches only as far as it has been read. An agent that goes a long way
/// alone has a route instead, and a small map of the next leg of it.
class Errand {
 public:
  /// `map` is empty for an order to follow a field.
  Errand(const Order& order, Breed& breed, std::optional<Field> map);

  const Order& order() const { return order_; }

  /// Brings the map up to date, once in a turn. `quarry` is the target of a chase.
  void renew(std::uint32_t turn, Spot from, const Member* quarry) {
    if (std::exchange(turn_, turn) != turn) renew(from, quarry);
  }
  /// Its agent has been put somewhere else.
  void forget_route() { needs_route_ = users_ == 1; }

  /// False while the game's field says nothing about a floor, or is outward.
  bool serves(int floor) const {
    return is_plain_ || (map_->plan.spread == incoming && map_->readable_floor(floor) != nullptr);
  }

  const Graph& graph() const { return map_->wave.graph(); }
  std::int64_t unit() const { return graph().length(east); }
  /// False for a sum of fields.
  bool slope_is_cost() const { return map_->plan.kind != FieldKind::blend; }
  bool is_only_goal(Spot spot) const { return map_->sources.only_goal() == spot; }
  bool has_overflowed() const { return own_ && map_->wave.find_overflow() != no_spot; }

  /// Null where the map has not been.
  const Tile* tile_at(Spot spot) const { return map_->wave.tiles().find(block_of(spot)); }
  Cost cost(Spot spot) {
    const Cost known = map_->cost(spot);
    return known != no_way || !own_ ? known : reach(spot);
  }
  /// As `Field::next`.
  Spot next(Spot from) {
    if (own_) cost(from);
    return map_->descent().next(from);
  }
  /// Whether an agent here has arrived.
  bool ends_at(Spot spot) const {
    if (map_->plan.kind != FieldKind::goals)
      return map_->cost(spot) != no_way && map_->descent().next(spot) == no_spot;
    const Tile* tile = tile_at(spot);
    return tile != nullptr && map_->sources.holds_own(*tile, spot) && route_.cells.empty();
  }

 private:
  friend class Errands;

  void renew(Spot from, const Member* quarry);
  bool follow_edits();
  void steer(Spot from, bool is_edited);
  void find_route(Spot from);
  void aim(const Member* quarry);
  void list_cells_beside(Spot target, const Footprint& body);
  Cost reach(Spot spot);

  const FieldState* map_;
  std::optional<Field> own_;
  std::uint32_t turn_ = 0;
  bool is_plain_ = true;
  bool needs_route_ = true;
  int users_ = 0;
  Path route_;         ///< From the start of this leg; empty on the last one.
  Cost handover_ = 0;  ///< The next leg begins at this cost.
  Order order_;
  Breed& breed_;
  std::uint64_t revision_ = ~std::uint64_t{0};
  std::uint64_t route_revision_ = 0;
  Spot anchor_ = no_spot;  ///< The goal, or the target that the goals lie around.
  bool is_planted_ = false;
  std::vector<Cell> goals_;
  std::vector<Cell> fresh_goals_;
  std::vector<Spot> spots_;  ///< Scratch.
};

/// The errands that agents are on.
class Errands {
 public:
  explicit Errands(const WorldState& world) : world_(world) {}

  Errand* join(const Order& order, Breed& breed);
  /// `errand` may be null.
  void leave(Errand* errand);

 private:
  std::optional<Field> take_map(const Order& order, MoverId mover);

  const WorldState& world_;
  std::map<std::pair<Order, MoverId>, Errand> errands_;
  std::vector<Field> spare_maps_;
};

}  // namespace gridwend::detail
