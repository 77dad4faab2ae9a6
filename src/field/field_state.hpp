#pragma once

#include "base/compiler.hpp"
#include "base/memory.hpp"
#include "field/descent.hpp"
#include "field/repair.hpp"
#include "gridwend/field/field.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// A derived field's step length times any entry cost stays within a `Cost`.
inline constexpr std::int64_t max_scaled_length = 16'383;

enum class FieldKind : std::uint8_t { goals, flee, blend };

/// Holds what a field was asked for, apart from its goals.
struct FieldPlan {
  FieldKind kind = FieldKind::goals;
  Sense spread = incoming;
  Cost max_cost = unlimited;
  int scale = 1;
  Overlay overlay;

  void set_overlay(const Overlay* given);
  void serialize(Archive& archive);
};

/// Says how far a field has got.
struct FieldProgress {
  Cost final_below = no_way;  ///< Lower costs are exact for the world as of the field's cursor.
  Cost once_final_below = no_way;  ///< This is the highest `final_below` since the restart.
  CellId aim = no_cell_id;         ///< If there is only one goal, it settles ties.
  bool is_repair_put_off = false;
  /// It is set during work, and stays set if an allocation throws half way through.
  bool needs_restart = false;
  bool overflowed = false;
  bool goals_changed = false;
  std::uint64_t floors_born = 0;
  Work unfinished_work = 0;  ///< Updates have done this much since the search last ran to its end.
  Work work = 0;
};

/// Returns what is left of a budget after reading the edits. They are always read to the end, and
/// however many there are, half of the budget is kept for the rest.
inline Work left_of(Work budget, Work spent) {
  return budget == no_budget ? budget : std::max(budget - spent, (budget + 1) / 2);
}

/// Holds what a `Field` owns. An update has three steps: `catch_up` reads the world's edits, the
/// repair drops and seeds costs, and the search spreads them. A budget can pause the last two.
struct FieldState : FieldProgress, std::enable_shared_from_this<FieldState> {
  FieldState(const WorldState& owner, std::optional<MoverId> traveller);

  static Field make_field(const WorldState& world, std::optional<MoverId> mover) {
    return Field(make_counted<FieldState>(world, mover));
  }
  static FieldState& of(Field& field) { return *field.state_; }
  static const FieldState& of(const Field& field) { return *field.state_; }
  /// Returns a handle that follows the field through moves, and expires when the field is destroyed
  /// or assigned over.
  static std::weak_ptr<const FieldState> share(const Field& field) { return field.state_; }

  /// Returns null once the mover has been removed.
  const MoveLayer* layer() const { return world.find_layer(mover); }
  MoveLogs logs(const MoveLayer& moves) const { return {moves, plan.overlay.layers}; }

  /// Returns null if the floor or the mover has gone, or the floor or its ids are newer than the
  /// costs.
  const Floor* readable_floor(int number) const {
    const Floor* floor = world.atlas.floor(number);
    if (floor == nullptr || floor->born >= floors_born || layer() == nullptr) return nullptr;
    return floor->is_endless() && cursor.is_lost(logs(*layer())) ? nullptr : floor;
  }

  /// Returns `no_cell_id` for a cell that the costs say nothing about.
  CellId find(Cell cell) const {
    const Floor* floor = readable_floor(cell.floor);
    return floor != nullptr ? floor->find(cell) : no_cell_id;
  }

  /// Whether chunks have changed which goals count, so that the search must start again.
  bool has_other_goals() const {
    return land_revision != world.atlas.land_revision() &&
           sources.has_goal_come_or_gone(world.atlas);
  }

  /// Returns `no_way` unless the cost is final.
  Cost cost(CellId cell_id) const {
    const Cost known = block_search.cost(cell_id);
    return known < final_below ? known : no_way;
  }

  Descent descent() const {
    return {block_search, &sources, final_below, aim, plan.kind != FieldKind::blend};
  }

  /// In this descent, a cell that was final once keeps a move while a repair looks at it again.
  Descent lenient_descent() const {
    Descent lenient = descent();
    lenient.final_below = once_final_below;
    return lenient;
  }

  /// Returns the lenient descent, by stale costs if a repair has taken away the cell's move.
  Descent descent_from(CellId cell_id) const {
    Descent lenient = lenient_descent();
    if (!stale_costs.is_empty() && has_lost_move(cell_id)) lenient.stale = &stale_costs;
    return lenient;
  }
  GW_COLD GW_NOINLINE bool has_lost_move(CellId cell_id) const {
    return lenient_descent().next(cell_id) == no_cell_id;
  }

  /// Calls `visit(cost_block)` for each block on a floor that is still there.
  template <class Visit>
  void for_each_cost_block(Visit&& visit) const {
    for (const CostBlock* cost_block : block_search.cost_blocks().entries()) {
      if (is_readable(cost_block->id)) visit(*cost_block);
    }
  }
  bool is_readable(BlockId id) const {
    return world.atlas.holds_block(id) && readable_floor(world.atlas.place(id).floor) != nullptr;
  }

  /// Empties the search, sets it up by the plan on the world as it is now, and seeds the goals.
  /// What the budget leaves unseeded is left to `work_on`.
  void restart(const MoveLayer& moves, Work budget = no_budget);
  /// Hands the edits since the last call to the repair and lowers `final_below` to the least cost
  /// that they can affect, or restarts.
  void catch_up(const MoveLayer& moves, Work budget = no_budget);
  /// Goes on with the goals, the repair and then the search, until costs up to `until` are final.
  void work_on(const MoveLayer& moves, Work budget, Cost until = highest_cost,
               StaleCosts* stale = nullptr);
  /// Does `catch_up` and `work_on` for a game's own field. If repairs keep undoing the search
  /// faster than the budget lets it advance, they are put off until it has run to its end once.
  void update(const MoveLayer& moves, Work budget);
  /// Exchanges the plan and the goals with the earlier ones.
  void swap_plans();
  /// Takes up the earlier goals again after a failure. A field that was derived is left empty.
  void go_back(const MoveLayer& moves);
  /// Makes the field read as unreached until it has been restarted. It allocates nothing.
  void discard_costs();
  /// Works just until a mover on this cell can be told its move. No repair may be pending.
  void settle(CellId cell_id);
  Result<void> check_overflow();
  /// Makes sure of the memory for a search that may cover the whole world, the first time.
  Result<void> check_room(Cost max_cost, Work budget);
  /// Notes that the search has settled every cost below its frontier.
  void raise_final_below() {
    final_below = std::max(final_below, block_search.frontier());
    once_final_below = std::max(once_final_below, final_below);
  }

  // These are in saving.cpp. Both leave `mover` alone, and it must be the original's.

  /// The two worlds must be level. If memory runs out, the field restarts in its next update.
  void copy_from(const FieldState& other);
  /// A state whose loading failed can only be destroyed or loaded again.
  void serialize(Archive& archive);
  /// Returns a bound below which the costs are those of a fresh search on the world as it is now.
  Cost derivable_below(const MoveLayer& moves) const;
  /// Searches afresh with the plan and goals of `other`, until costs up to `until` are final.
  void compute_like(const FieldState& other, Cost until);

  const WorldState& world;
  WorldRef keep_alive = world.shared_from_this();
  std::optional<MoverId> mover;
  FieldPlan plan;
  Sources sources;
  FieldPlan earlier_plan;  ///< The next plan is drawn up here, and the last is kept for `go_back`.
  Sources earlier_sources;
  BlockSearch block_search;
  Repair repair{block_search, sources};
  StaleCosts stale_costs;
  MoveCursor cursor;
  std::optional<std::uint64_t> land_revision;  ///< As of this one, no goal has come or gone.
  BlockId blocks_with_room = 0;
  /// This is the field that was last copied into this one, and the two clocks at that moment.
  std::weak_ptr<const FieldState> partner;
  BlockSearch::Clocks partner_clocks;
};

}  // namespace gridwend::detail
