#pragma once

#include <bitset>

#include "base/memory.hpp"
#include "crowd/agent.hpp"
#include "crowd/followed_field.hpp"
#include "field/goal_map.hpp"

namespace gridwend::detail {

/// In a world of no more blocks than this, a map of the whole way is quicker than legs.
inline constexpr BlockId small_world = 48;

/// A dearer route on foot counts as none, so that two such costs can be added.
inline constexpr Cost farthest_on_foot = 1'000'000'000;

/// Where an agent was told to go. Agents whose orders lead to the same place are kin.
struct Order {
  enum class Kind : std::uint8_t { go_to, hunt, follow, gather };

  Kind kind = Kind::go_to;
  Target::Kind shape = Target::Kind::onto;
  bool is_on_foot = false;  ///< It keeps to the goal's floor, and takes no ways.
  Cell cell = {};
  int radius = 0;
  AgentId target = {};
  std::uint32_t group = 0;
  AgentIndex straggler = no_agent;  ///< The one member of the group that this order is for, if any.
  Vector<Cell> cells = {};          ///< For `any_of`, instead of `cell`.
  FollowedField field = {};
  Vector<LayerWeight> layers = {};  ///< The agent's, unless it follows a field.

  auto operator<=>(const Order&) const = default;
  bool leads_as(const Order& other) const {
    const auto place = [](const Order& order) {
      return std::tie(order.kind, order.shape, order.is_on_foot, order.cell, order.radius,
                      order.target, order.group, order.straggler, order.cells, order.field);
    };
    return place(*this) == place(other);
  }
  void serialize(Archive& archive, FieldNumbers& fields);
};

/// Fails unless the field is one that this mover can follow in this world.
Result<Order> order_to_follow(const WorldState& world, const Field& field, MoverId mover);

/// A long way, of which a plan has a map of only the present leg.
struct Route {
  static std::size_t hash_of_block(BlockId id) { return id * 0x9E3779B9U >> 23; }
  void list_blocks();
  /// Whether an edit since it was found may have opened a short cut.
  bool may_be_shorter(const EditLog& log) const { return is_eased || log.last_eased() > found_at; }
  void set_eased(bool has_been_eased, const EditLog& log) {
    is_eased = has_been_eased;
    found_at = log.revision();
  }

  bool is_needed = false;
  bool is_for_own_mover = false;  ///< In a group, the route of the largest mover did not suit.
  bool is_eased = false;          ///< Before `found_at`, in the world that it was copied from.
  std::uint32_t leg_start = 0;
  std::uint32_t leg_end = 0;
  /// A cheapest way to the leg's end keeps to these, so its map need not spread up every stair.
  FloorRange leg_floors;
  std::uint64_t found_at = 0;  ///< The revision of the mover's moves.
  Vector<CellId> cells;        ///< It is empty on the last leg.
  std::bitset<512> blocks;     ///< Those that it crosses, hashed.
};

/// What decides an agent's moves besides its order and the world.
struct PlanState {
  MoveCursor edits;  ///< The route has been checked against those before this.
  std::uint64_t floors_born = ~std::uint64_t{0};
  std::uint32_t anchor =
      no_cell_id;  ///< The position of a hunt's target, or a group's area's version.
  Route route;
};

/// A leg's map leads `length` cells along the route, and is replaced when `margin` are left. That
/// is room for a detour to come back in, and for a group to keep its breadth.
struct LegSize {
  std::uint32_t length;
  std::uint32_t margin;
};

/// One order for one mover, and the map that leads there. The `Planner` keeps it up to date.
struct Plan {
  Plan(const WorldState& world, MapMemory* memory);

  // For the cache.
  void begin(const Order& given, MoverId given_mover);
  bool end();
  const Order& key() const { return *order; }
  MoverId mover() const { return mover_id; }

  /// Forgets the route and the map, as if the order had just been given.
  void renew();
  void reset_map();
  /// Makes the next review aim the map again. Its costs are kept if they still serve.
  void distrust_map();
  MoveLogs logs(const MoveLayer& layer) const { return {layer, order->layers}; }
  /// Whether the world has changed in a way that calls for `renew`.
  bool is_outdated(const MoveLayer& layer) const;

  /// Both plans have the same order. Without `with_map`, this one's map is kept as a cache.
  void copy_from(const Plan& other, const MoveLayer& layer, const MoveLayer& their_layer,
                 bool with_map);
  /// A plan that is loaded has just begun.
  void serialize(Archive& archive, const MoveLayer& layer, bool with_map);
  void serialize_route(Archive& archive, const MoveLayer& layer);

  bool may_have_route() const {
    return !order->is_on_foot &&
           (order->kind == Order::Kind::gather || order->kind == Order::Kind::go_to);
  }
  LegSize leg_size() const {
    return group != 0 && order->straggler == no_agent ? LegSize{64, 32} : LegSize{40, 12};
  }

  /// Extends the crowd's own map as far as the allowance goes.
  Cost cost(CellId cell_id, Allowance& allowance) {
    const Cost known = reader.cost(cell_id);
    if (known != no_way || !is_own || !map.is_current()) return known;
    map.cover(cell_id, allowance);
    return reader.cost(cell_id);
  }
  /// Whether an agent here has arrived.
  bool ends_at(CellId cell_id) const { return is_last_leg && reader.ends_at(cell_id); }
  /// The same for a cell whose cost is known. Only a free way leads elsewhere at no cost.
  bool ends_at(CellId cell_id, Cost known) const {
    if (!is_own) return ends_at(cell_id);
    return known == 0 && is_last_leg &&
           (!reader.graph().atlas().has_free_way() || ends_at(cell_id));
  }

  FieldReader reader;      ///< It is good for one turn, if `is_readable`.
  std::uint32_t turn = 0;  ///< Of the last review.
  Cost handover = -1;      ///< The next leg begins at this cost.
  bool is_own = false;     ///< The map is the crowd's, and not a field of the game's.
  bool is_readable = false;
  bool is_last_leg = false;
  bool needs_aim = false;  ///< The map does not lead to the goals, or the leg, that it should.
  int users = 0;
  /// A review has nothing to do while its mover's revision plus the layout's is this. It is 0 if
  /// one always has.
  std::uint64_t reviewed_at = 0;
  std::uint32_t group = 0;  ///< These two are the order's.
  AgentId quarry;
  const Order* order = nullptr;
  MoverId mover_id;
  GoalMap map;
  PlanState state;
};

}  // namespace gridwend::detail
