#pragma once

#include "base/memory.hpp"
#include "field/block_search.hpp"
#include "field/start_values.hpp"
#include "grid/serializing.hpp"
#include "gridwend/base/function_ref.hpp"
#include "gridwend/field/field.hpp"

namespace gridwend::detail {

/// A cell that costs no more than `start`, whatever its neighbours cost. It is a goal, or an
/// entrance: an open cell from which one step would reach a blocked goal.
struct Source {
  void serialize(Archive& archive) { archive(cell_id, goal, start, floor_born, next); }

  CellId cell_id = no_cell_id;  ///< It is `no_cell_id` in a vacant record.
  /// This is `cell_id` itself, or the blocked goal of an entrance.
  CellId goal = no_cell_id;
  Cost start = 0;
  /// This tells its floor from a later one in the same blocks.
  std::uint32_t floor_born = 0;
  std::uint32_t next = no_source;
};

/// A goal on an endless floor is kept by its cell, since its id may change while it is not loaded.
struct EndlessGoal {
  void serialize(Archive& archive) { archive(cell, start, floor_born, is_absent); }
  bool is_live(const Atlas& atlas) const {
    return atlas.spans(cell) && std::uint32_t(atlas.floor(cell.floor)->born) == floor_born;
  }

  Cell cell;
  Cost start = 0;
  std::uint32_t floor_born = 0;
  bool is_absent = false;  ///< It was not loaded, so it is no source.
};

/// Returns false for a vacant record, an entrance, and a goal whose floor has gone.
bool is_live_goal(const Atlas& atlas, const Source& source);
/// Returns false for a goal on an endless floor as well.
bool is_lasting_goal(const Atlas& atlas, const Source& source);

/// Holds a field's goals. Of several on one cell it keeps the one with the least start. Each block
/// of the search heads a list of its own sources, so finding them takes no hashing. Goals
/// that came as whole arrays are in no list, but in `StartValues`.
class Sources {
 public:
  void clear();
  void reserve(std::size_t count) {
    records_.reserve(count);
    for (auto* list : {&vacant_, &stale_goals_, &touched_}) list->reserve(count);
  }
  bool empty() const {
    return records_.size() == vacant_.size() && start_values_.empty() && endless_goals_.empty();
  }

  /// Records a goal for the next `begin_seeding`.
  void note_goal(const Atlas& atlas, Goal goal);
  /// Does the same for a whole floor's start values, or fails if one is out of range.
  Result<void> note_floor(const Atlas& atlas, const Floor& floor, std::span<const Cost> starts) {
    return start_values_.add_floor(atlas, floor, starts);
  }

  /// Prepares to start an empty search from the goals, less those whose floors have gone.
  void begin_seeding(const Atlas& atlas);
  /// Hands goals to the search until the budget is spent, and returns the work done. The first few
  /// goals are free.
  Work seed(BlockSearch& block_search, Work budget);
  bool is_seeded() const { return seeded_ == to_seed_ && start_values_.is_seeded(); }

  /// Returns whether a goal has been loaded or unloaded since the seeding.
  bool has_goal_come_or_gone(const Atlas& atlas) const {
    return std::ranges::any_of(endless_goals_, [&](const EndlessGoal& goal) {
      return goal.is_absent == atlas.is_loaded(goal.cell);
    });
  }

  // These leave the costs to a repair. They take effect in `settle_changes`. The first two need
  // all goals to have been seeded.

  void add_goal(BlockSearch& block_search, Goal goal);
  /// Returns whether there was a goal on the cell.
  bool remove_goal(BlockSearch& block_search, Cell cell);
  /// Notes the goals whose entrances an edit may have changed, and the start values that it frees.
  void notice(const BlockSearch& block_search, const Change& change);

  /// Renews those entrances, calls `visit(cell_id)` for each cell whose sources differ from what
  /// they were, and returns the work done.
  Work settle_changes(BlockSearch& block_search, FunctionRef<void(CellId)> visit);

  /// Offers each of a block's sources its start again.
  void reseed(BlockSearch& block_search, const CostBlock& cost_block) const;

  /// Returns the least start of the sources on a cell, or `no_way`.
  Cost start_at(const Graph& graph, const CostBlock& cost_block, CellId cell_id) const;
  /// Returns the goal of a cell that `holds_own`. Its own start value comes first.
  CellId goal_of(const CostBlock& cost_block, CellId cell_id) const;

  /// Returns whether the cell has its cost from a source on it.
  bool holds_own(const CostBlock& cost_block, CellId cell_id) const {
    if (!start_values_.empty() && holds_start_value(cost_block, cell_id)) return true;
    if (cost_block.first_source == no_source || cost_block.cost[index_of(cell_id)] > highest_start_)
      return false;
    const Source* source = best_at(cost_block, cell_id);
    return source != nullptr && source->start == cost_block.cost[index_of(cell_id)];
  }

  /// Returns the goal if there is exactly one, and otherwise `no_cell_id`.
  CellId only_goal() const {
    return goal_count_ == 1 && start_values_.empty() ? goal_parity_ : no_cell_id;
  }

  template <class Visit>
  void for_each_goal(const Atlas& atlas, Visit&& visit) const {
    for (const Source& source : records_) {
      if (is_lasting_goal(atlas, source)) visit(Goal{atlas.cell(source.cell_id), source.start});
    }
    for (const EndlessGoal& goal : endless_goals_) {
      if (goal.is_live(atlas)) visit(Goal{goal.cell, goal.start});
    }
    start_values_.for_each(atlas, [&](CellId cell_id, Cost start) {
      visit(Goal{atlas.cell(cell_id), start});
    });
  }
  /// Returns whether an edit can change the sources, and not only the moves between cells.
  bool depend_on_walls() const { return has_had_entrances_ || !start_values_.empty(); }

  void serialize(Archive& archive, const Atlas& atlas);
  /// Transfers only what `begin_seeding` needs.
  void serialize_goals(Archive& archive, const Atlas& atlas);
  /// Fails unless loaded sources and the lists of a loaded search fit together. If the search will
  /// not go on, it is enough that the lists can be read.
  Result<void> check(const BlockSearch& block_search, bool will_go_on) const;

  std::size_t bytes() const;

 private:
  /// Returns the listed source on a cell with the least start, and then the least goal, or null.
  const Source* best_at(const CostBlock& cost_block, CellId cell_id) const;
  bool holds_start_value(const CostBlock& cost_block, CellId cell_id) const {
    const Cost cost = cost_block.cost[index_of(cell_id)];
    return cost != no_way && cost == start_values_.at(cell_id);
  }
  bool remove_source(BlockSearch& block_search, CellId cell_id);
  void link(BlockSearch& block_search, Source source);
  void attach(CostBlock& cost_block, std::uint32_t index);
  template <class Unwanted>
  void unlink(CostBlock& cost_block, Unwanted&& unwanted);
  template <class Visit>
  void for_each_in(const CostBlock& cost_block, Visit&& visit) const;
  Source* goal_in(const BlockSearch& block_search, const CostBlock& cost_block, CellId cell_id);
  ShortList<Source, 8> entrances_of(BlockSearch& block_search, Source goal);
  void renew_entrances(BlockSearch& block_search, CellId goal);

  StartValues start_values_;
  Vector<EndlessGoal> endless_goals_;
  Vector<Source> records_;
  Vector<std::uint32_t> vacant_;
  std::uint32_t seeded_ = 0;  ///< The records from here to `to_seed_` are in no block's list yet.
  std::uint32_t to_seed_ = 0;
  Vector<CellId> stale_goals_;  ///< The entrances of these goals may be out of date.
  Vector<CellId> touched_;
  bool has_had_entrances_ = false;
  Cost highest_start_ = lowest_cost;
  std::uint32_t goal_count_ = 0;
  /// This is the exclusive or of all the goals' cells, so with one goal it is that goal.
  CellId goal_parity_ = 0;
};

}  // namespace gridwend::detail
