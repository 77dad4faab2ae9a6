#pragma once

#include <span>

#include <hwy/cache_control.h>

#include "base/memory.hpp"
#include "field/field_state.hpp"

// Hunts, crowds and the chase read and grow fields only through this file.

namespace gridwend::detail {

/// The work that a call may still do.
struct Allowance {
  void charge(Work work) {
    spent += work;
    if (left != no_budget) left -= work;
  }
  bool is_spent() const { return left <= 0; }

  Work left = no_budget;
  Work spent = 0;  ///< In all calls.
};

/// What a map leads to.
struct Target {
  enum class Kind : std::uint8_t {
    any_of,  ///< The positions in `cells`.
    onto,    ///< One position. If the mover cannot stand there, those over the cell or beside it.
    beside,  ///< The positions beside `cells`.
    within,  ///< The positions within `radius` of `cells`.
    attack,  ///< A body of one cell steps onto `cells`. A larger one ends beside them, a step
             ///< short.
  };

  Kind kind = Kind::any_of;
  std::span<const CellId> cells;
  int radius = 0;
  std::span<const LayerWeight> layers = {};  ///< No route ends where one of these bars the body.
};

/// Replaces `goals` with the positions at which a route to the target ends.
void list_target_goals(const MoveLayer& layer, const Target& target, Vector<CellId>& goals);

/// Keeps a search on one floor and out of every way.
void confine_to_floor(const Floor& floor, const Atlas& atlas, Overlay& overlay);

/// Fails if the field is of another world or mover, or is outward.
Result<void> check_followable(const Field& field, const WorldState& world, MoverId mover);

/// Transfers a list of cells, and refuses one that is off the map.
void serialize_cells(Archive& archive, const Atlas& atlas, Vector<CellId>& cells);

/// A short cut to a field's costs in one block.
struct BlockCosts {
  /// `no_way` outside the block, and for a cost that was not final.
  Cost at(CellId cell_id) const {
    const Cost known = block_of(cell_id) == block ? costs[index_of(cell_id)] : no_way;
    return known < final_below ? known : no_way;
  }
  /// Starts to load the rows round a cell. The costs need not be good any more.
  void prefetch(CellId cell_id) const {
    if (costs == nullptr) return;
    for (const int row : {-block_side, 0, block_side})
      hwy::Prefetch(costs + ((index_of(cell_id) + row) & 255));
  }

  const Cost* costs = nullptr;
  BlockId block = ~BlockId{0};
  Cost final_below = no_way;
};

/// Reads any field by cells. Its mover exists.
class FieldReader {
 public:
  FieldReader() = default;
  /// Ties between moves go towards `aim` if the field has several goals.
  explicit FieldReader(const FieldState& field, CellId aim = no_cell_id)
      : field_(&field), aim_(aim) {}

  CellId aim() const { return aim_; }
  const Graph& graph() const { return field_->block_search.graph(); }
  /// False for an outward field, and for a floor that is newer than the costs.
  bool leads_on(int floor) const {
    return field_->plan.spread == incoming && field_->readable_floor(floor) != nullptr;
  }
  /// False for a sum of fields.
  bool slope_is_cost() const { return field_->plan.kind != FieldKind::blend; }
  /// False if a budget has cut the work short.
  bool is_complete() const { return field_->final_below == no_way; }
  bool has_one_goal() const { return field_->sources.only_goal() != no_cell_id; }

  /// `no_way` unless the cost is final.
  Cost cost(CellId cell_id) const { return field_->cost(cell_id); }
  /// It is good until the field is next repaired or started afresh.
  BlockCosts costs_in(BlockId block) const {
    const CostBlock* cost_block = field_->block_search.cost_blocks().find(block);
    return cost_block != nullptr ? BlockCosts{cost_block->cost, block, field_->final_below}
                                 : BlockCosts{};
  }
  /// Starts to load what `cost` and `next` read first.
  void prefetch() const {
    for (const void* part : std::initializer_list<const void*>{&field_->plan, &field_->block_search,
                                                               &field_->block_search.cost_blocks(),
                                                               &field_->final_below})
      hwy::Prefetch(static_cast<const char*>(part));
  }
  Cost final_below() const { return field_->final_below; }

  /// As `Field::next`, by final costs alone.
  CellId next(CellId from) const { return next_by(field_->descent(), from); }
  /// The same, in which costs that wait for a repair count too.
  CellId likely_next(CellId from) const { return next_by(field_->lenient_descent(), from); }
  /// Whether a mover here has arrived.
  bool ends_at(CellId cell_id) const {
    if (field_->plan.kind != FieldKind::goals)
      return cost(cell_id) != no_way && next(cell_id) == no_cell_id;
    const CostBlock* cost_block = field_->block_search.cost_blocks().find(block_of(cell_id));
    return cost_block != nullptr && field_->sources.holds_own(*cost_block, cell_id);
  }

 private:
  CellId next_by(Descent descent, CellId from) const {
    if (descent.aim == no_cell_id) descent.aim = aim_;
    return descent.next(from);
  }

  const FieldState* field_ = nullptr;
  CellId aim_ = no_cell_id;
};

/// Memory that the maps of one owner draw on.
using MapMemory = Pool<CostBlock>;

/// A field that leads to a target, and reaches only as far as it has been asked to.
///
/// `aim` and `follow_edits` are quick and only note what is to be done, and `cover` does it. In
/// between, the old costs still give legal moves. After `cover` a cost is exact, so dropping a map
/// changes no answer.
class GoalMap {
 public:
  struct Limits {
    Cost max_cost = unlimited;
    bool is_on_foot = false;  ///< It takes no ways.
    int most_postponed = 16;  ///< Rounds of edits that may wait for a repair; 0 if `field` is read.
    std::span<const LayerWeight> layers = {};  ///< They last until the next `reset`.
  };

  /// With no `shared` memory it has its own.
  GoalMap(const WorldState& world, MapMemory* shared);

  /// Empties the map, and gives it to a mover.
  void reset(MoverId mover, Limits limits);
  /// The mover and the target's cells exist. This follows the world's edits too.
  void aim(const Target& target);
  /// Leaves out every route that would visit another floor, until the next `reset`.
  void keep_to(FloorRange range);
  FloorRange floors() const { return reader_.graph().floors(); }
  /// Floors have neither come nor gone since the last `aim`.
  void follow_edits();

  /// Whether it has a target, and can follow the world from where it last looked.
  bool is_aimed() const;
  /// Whether it has costs to read, even if they are out of date.
  bool is_readable() const { return is_readable_; }
  /// Whether it has costs, and they are for the present target and world.
  bool is_current() const { return pending_ == Pending::nothing; }
  /// Whether `cover` will only add to its costs, and neither repair nor restart them.
  bool is_settled() const { return is_current() && postponed_ == 0; }
  /// Whether `cover` has anything to do.
  bool lacks(CellId cell_id) {
    return !is_current() ||
           (reader_.cost(cell_id) == no_way && may_reach_goal(cell_id) && !is_led_off_bar(cell_id));
  }
  /// Makes the cost of a cell final. It returns false if the allowance ran out first.
  bool cover(CellId cell_id, Allowance& allowance);

  const FieldReader& reader() const { return reader_; }
  const Field& field() const { return field_; }
  /// Fails if a route was too dear to add up.
  Result<void> check_overflow() { return state().check_overflow(); }

  /// Whether a cell has no cost only because that was too dear to add up.
  bool is_too_far(CellId cell_id) {
    return reader_.is_complete() && regions_allow(cell_id) && !check_overflow();
  }
  /// About the memory that its costs take. Unlike the true figure, a copy has the same.
  std::size_t nominal_bytes() const;
  static constexpr std::size_t most_bytes = std::numeric_limits<std::size_t>::max() / 2;

  /// Both leave the mover, the limits, the floors and the counts below as they are. The worlds are
  /// level.
  void copy_from(const GoalMap& other);
  void serialize(Archive& archive);

  /// These count how often the map was started afresh, and how often any work on it was undone.
  std::uint32_t restarts() const { return restarts_; }
  std::uint32_t upsets() const { return upsets_; }
  void set_upsets(std::uint32_t upsets) { upsets_ = upsets; }

 private:
  enum class Pending : std::uint8_t { nothing, repair, restart };

  FieldState& state() { return FieldState::of(field_); }
  const FieldState& state() const { return FieldState::of(field_); }
  const MoveLayer& layer() const { return *state().layer(); }
  MoveLogs logs() const { return {layer(), limits_.layers}; }
  bool is_led_off_bar(CellId cell_id) const;
  void forget_costs();
  void list_goals();
  bool may_move_goals(const Change& change);
  bool may_change_costs(const Change& change);
  void restart();
  bool may_reach_goal(CellId from) { return !reader_.is_complete() && regions_allow(from); }
  bool regions_allow(CellId from);

  FieldReader reader_;
  Pending pending_ = Pending::restart;
  bool is_readable_ = false;
  int postponed_ = 0;  ///< How many times edits have been noted since the last repair.
  Target::Kind kind_ = Target::Kind::any_of;
  int radius_ = 0;
  Limits limits_;
  std::uint32_t restarts_ = 0;
  std::uint32_t upsets_ = 0;
  MoveCursor cursor_;
  std::uint64_t floors_born_ = 0;
  std::uint64_t layout_revision_ = 0;
  Field field_;
  Vector<CellId> cells_;  ///< The target's, in order.
  Vector<CellId> goals_;
  Vector<CellId> one_a_region_;  ///< A goal of each region; empty until it is needed.
  Vector<CellId> scratch_;
  Vector<Goal> starts_;
  Overlay overlay_;
};

}  // namespace gridwend::detail
