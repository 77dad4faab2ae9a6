#pragma once

#include "base/memory.hpp"
#include "turns/arithmetic.hpp"
#include "turns/heuristic.hpp"
#include "turns/step_tables.hpp"
#include "turns/time_buckets.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// The one search behind every query and preset. It finds the least combined cost of each tile.
///
/// It is the label-setting search for several criteria (Martins, 1984), in the form used for
/// shortest paths with resources (Desrochers and Soumis, 1988). A label is one way of arriving on a
/// tile: a clock, a tank and an extra cost. One label a tile is not enough, because the end of a
/// turn can erase a lead in moves and leave only the extra cost, and because a dearer arrival may
/// have more in hand or in the tank.
///
/// No move lowers the combined cost, so labels can be settled in order of it, and a tile's first is
/// its best. A label is dropped only if a kept one can match everything that it could go on to do,
/// at no more cost (`TurnArithmetic::dominates`). So some best route to each tile always survives.
///
/// Labels are handled in batches. They go in order of time where that is enough (by_time.cpp), and
/// otherwise in order of cost (by_cost.cpp). Both loops take ordinary steps themselves, and leave
/// all others to the full rules (steps.cpp). A search with goals adds a lower bound to each key, as
/// A* does: at first `TurnHeuristic`, and if labels pile up, a better one (goal_bounds.cpp).
class LabelSearch {
 public:
  static constexpr std::size_t batch_size = 32;
  using Batch = std::span<TurnPosition, batch_size>;

  explicit LabelSearch(const WorldState& world) : world_(world), reader_(world) {}

  TileReader& reader() { return reader_; }
  const TileReader& reader() const { return reader_; }

  /// The reader has been given these arguments. `options` and the goals, which are sorted, last as
  /// long as the search.
  void start(const Unit& unit, const TurnOptions& options, const TurnQuery& query);
  /// Lets `settle` do about this much more work.
  void set_budget(Work budget) { work_end_ = work_ + std::min(budget, no_budget - work_); }
  Work work_done() const { return work_; }

  /// Writes the next few tiles to `out`, in order of cost. There are none at the end, after a
  /// failure, or while it `is_paused`. A search with goals may skip other tiles.
  std::span<const TurnPosition> settle(Batch out);
  /// Whether the last `settle` stopped for lack of budget.
  bool is_paused() const { return is_paused_; }

  struct Walk {
    LabelId last_stop;
    TurnStatus status;
    std::optional<Cell> obstacle;
  };
  /// Follows this turn's part of a plan that begins at the start. It replaces `settle`.
  Walk walk(const TurnPath& planned_path);

  /// Why the search ended early, if it did.
  Result<void> status() const { return error_ ? Result<void>(*error_) : Result<void>(); }

  static constexpr LabelId start_label = 1;
  bool may_stop(LabelId id) const { return labels_[id].may_wait || id == start_label; }
  /// The label that was reported for a tile, if any.
  LabelId reported(Cell cell) const { return reported(world_.atlas.find(cell)); }
  LabelId reported(CellId cell_id) const {
    const LabelBlock* block = cell_id != no_cell_id ? blocks_.find(block_of(cell_id)) : nullptr;
    LabelId id = block != nullptr ? block->last[index_of(cell_id)] : no_label;
    while (id != no_label && !labels_[id].is_reported) id = labels_[id].earlier;
    return id;
  }
  /// Whether the search has shown that a tile which it did not report cannot be reached.
  bool rules_out(Cell cell) const { return is_exhausted_ && (goals_.empty() || is_goal(cell)); }
  void path_to(LabelId last, TurnPath& path) const;
  /// Changes a tile of a finished search to its cheapest arrival that has moves left for an attack.
  /// False if there is none.
  bool keep_moves_for_attack(TurnPosition& tile);

  template <class Visit>
  void for_each_reported(Visit&& visit) const {
    for (LabelId id = start_label; id < label_count_; ++id) {
      if (labels_[id].is_reported) visit(id, cell_of(labels_[id]));
    }
  }

 private:
  static constexpr std::int64_t cost_limit = std::int64_t{1} << 62;

  /// A label on its way out of its tile.
  struct Departure {
    LabelBlock* block;
    std::int64_t extra_cost;
    Score score;
    Clock clock;
    LabelId id;
    int index;
    bool may_wait;
    bool may_claim;  ///< No worse departure from elsewhere fares better on the same tile.
  };

  /// A batch of departures in the search by time, whose open bucket has the clock.
  struct TimedDepartures {
    LabelBlock* blocks[batch_size];
    unsigned indices[batch_size];
    std::int64_t extra_costs[batch_size];
    /// Each has its extra cost here if it may claim tiles, and otherwise `cost_limit`.
    std::int64_t claims[batch_size];
    LabelId first;  ///< The labels count up from this, or down if extra costs are compared.
    std::size_t count;
  };

  /// The labels of the move cost that the search by time has reached.
  struct OpenBucket {
    Clock clock;        ///< The clock with which they leave.
    LabelId first = 0;  ///< The labels that are yet to leave.
    LabelId end = 0;
    bool is_uniform = false;  ///< All of them came by ordinary steps.
  };

  /// Lower bounds on the combined cost from each position of a block to the nearest goal.
  struct GoalBounds {
    BlockId id;
    std::int64_t costs[block_cells];
  };

  bool is_goal(Cell cell) const { return std::ranges::binary_search(goals_, cell); }
  /// Nothing follows an attack, so a search with goals makes none on other cells.
  bool wants_attack(Cell cell) const { return goals_.empty() || is_goal(cell); }
  bool is_target(const LabelBlock& block, int index) const {
    return block.tiles[index].behaviour == Behaviour::dont_leave &&
           reader_.is_target(block.cell_id(index));
  }
  std::int64_t tiles_touched() const {
    return std::int64_t{block_cells} * std::ssize(blocks_.entries());
  }
  bool is_at_checkpoint() const { return label_count_ > label_checkpoint_ || work_ >= work_end_; }
  std::span<const TurnPosition> stop_at_checkpoint() {
    is_paused_ = true;
    return {};
  }
  LabelBlock& block_holding(const Label& label) const {
    return *blocks_.entries()[block_of(label.node)];
  }
  Cell cell_of(const Label& label) const {
    return block_holding(label).sources.cell(index_of(label.node));
  }
  /// Fills `from` field by field, since copying a struct just built would stall on its own stores.
  void prepare(const TurnArithmetic& arithmetic, LabelId id, Departure& from) const {
    const Label& label = labels_[id];
    const auto [turn, in_hand, spare_turns] = arithmetic.after(label.clock(), label.in_hand == 0);
    from.block = &block_holding(label);
    from.extra_cost = label.extra_cost;
    from.clock.turn = turn;
    from.clock.in_hand = in_hand;
    from.clock.spare_turns = spare_turns;
    from.id = id;
    from.index = index_of(label.node);
    from.may_wait = from.may_claim = label.may_wait;
  }

  // reading.cpp
  std::span<const TurnPosition> report();
  std::span<const TurnPosition> report_departures(std::size_t count);
  TurnPosition position(LabelId id) const;
  TurnPosition stop_position(LabelId id) const;
  bool forfeits_moves(LabelId id) const;
  TurnStep wait_after(LabelId id) const;

  // label_search.cpp
  LabelBlock& block_at(BlockId id);
  void read_ahead(LabelBlock& block);
  bool price_row(LabelBlock& block, int row);
  void read_row(LabelBlock& block, int row);
  const TileRules& tile(LabelBlock& block, int index) {
    if ((block.rows_read & bit(row_of(index))) == 0) [[unlikely]]
      read_row(block, row_of(index));
    return block.tiles[index];
  }
  std::pair<LabelBlock&, int> landing_of(LabelBlock& from, std::size_t index,
                                         std::size_t direction) {
    const auto [beside, landing] = landings[index][direction];
    LabelBlock*& known = from.around[beside];
    if (known == nullptr) [[unlikely]]
      known =
          &block_at(block_of(world_.atlas.beside(cell_id_in(from.id, int(index)), int(direction))));
    return {*known, landing};
  }
  void begin(Cell cell, Clock clock);
  bool may_go_by_time() const;
  void choose_order();
  void clear_labels(LabelBlock& block) const;
  void restart();
  std::int64_t label_limit() const;
  bool pass_checkpoint();
  void refuse(Error error);
  void refuse_overflow(const Label& label);
  bool make_room(std::size_t labels) {
    return label_count_ + labels <= labels_.size() || grow_labels(label_count_ + labels);
  }
  bool grow_labels(std::size_t needed);
  void enqueue(LabelId first);

  // by_cost.cpp
  std::span<const TurnPosition> settle_by_cost();
  void keep_undominated(std::span<const LabelId> popped);
  bool is_dominated(const Label& label, LabelId by) const;
  bool is_dominated(const Label& label, LabelId by, std::int64_t cost,
                    LabelBlock::CostRecord& record) const;
  std::span<Step> choose_steps();
  std::span<Step> claim_tiles(std::span<Step> steps);
  void take_steps(std::span<const Step> steps);

  // by_time.cpp, where `Extra` says whether extra costs may count.
  std::span<const TurnPosition> settle_by_time();
  std::span<const TurnPosition> settle_by_time_and_extra();
  void open_first_bucket(LabelBlock& home, int index);
  template <bool Extra>
  bool open_bucket();
  template <bool Extra>
  std::span<Step> choose_timed_steps();
  std::span<Step> claim_by_extra_cost(std::span<Step> steps);
  template <bool Extra>
  void take_timed_steps(std::span<const Step> steps);
  template <bool Extra>
  const Step* take_quick_steps(const Step* next, const Step* end, unsigned dearest);
  template <bool Extra>
  std::span<const LabelId> list_best_departures();
  template <bool Extra>
  LabelId timed_id(std::size_t place) const {
    return LabelId(Extra ? timed_.first - place : timed_.first + place);
  }
  template <bool Extra>
  Arrival timed_arrival(std::size_t place, const LabelBlock& block, int index) const {
    return {Extra ? timed_.extra_costs[place] + block.tiles[index].extra_cost : 0,
            cell_id_in(block.number, index), timed_id<Extra>(place)};
  }
  bool may_wait_for_more(LabelId id) const;
  Departure departure_of(LabelId id);
  void step_through(LabelId id, LabelBlock& block, int index);

  // goal_bounds.cpp
  void seek_goal_bounds();
  void choose_step_bound();
  bool settle_goal_bounds();
  void lower_goal_bound(CellId position, std::int64_t cost);
  void relax_moves_into(CellId position, std::int64_t cost);
  std::int64_t goal_bound(const Label& label) const;

  // walking.cpp
  std::optional<Cell> find_obstacle(LabelId at, std::span<const TurnStep> plan, std::size_t next,
                                    std::optional<Cell> dearer);
  bool could_follow_afresh(LabelId id, Cell to);

  // steps.cpp
  /// Steps from a label to a neighbouring tile; `no_label` if the rules forbid it.
  LabelId follow(LabelId id, CellId to);
  bool can_leave(Departure& from);
  unsigned leave_irregularly(Departure& from);
  template <class Filter>
  bool offer_other_moves(Departure& from, Filter&& is_wanted);
  void attack(const Departure& from, LabelBlock& block, int index);
  void offer(const Departure& from, LabelBlock& block, int index, std::optional<int> way_steps = {},
             bool is_attack = false);
  int price_of(const Departure& from, LabelBlock& block, int index, std::optional<int> way_steps);
  void add(LabelBlock& block, int index, Clock clock, std::int64_t extra_cost, LabelId parent,
           bool may_wait, bool is_odd = false);

  const WorldState& world_;
  const TurnOptions* options_ = nullptr;
  std::span<const Cell> goals_;
  Cell plan_end_;  ///< The goal of a walk.
  TileReader reader_;
  TurnHeuristic heuristic_;
  TurnArithmetic arithmetic_;
  ZoneRule zones_ = ZoneRule::off;
  bool starts_odd_ = false;
  bool reports_passing_ = false;
  bool compares_extras_ = false;  ///< False only in a search by time with no extra costs.
  bool goes_by_time_ = false;
  bool steps_leave_bucket_ =
      false;  ///< Every step leads to a later bucket, so a batch may mix keys.
  bool may_forfeit_moves_ = false;  ///< Some label may be on a village, or be a free attack.
  bool are_verbatim_ = true;        ///< Every block so far is.
  bool is_paused_ = false;
  bool is_exhausted_ = false;

  Work work_ = 0;  ///< Over all searches.
  Work work_end_ = no_budget;
  std::int64_t label_checkpoint_ = 0;  ///< The loops return to `settle` past this many labels.
  std::int64_t review_at_ = 0;  ///< Past this many labels, the search reconsiders its lower bound.

  BlockTable<GoalBounds> goal_bounds_;
  Vector<std::pair<std::int64_t, CellId>> bound_queue_;  ///< A heap, cheapest first.
  Vector<CellId> attackers_;                             ///< Scratch.
  std::int64_t bound_radius_ = 0;     ///< The last bound settled. No unsettled one is lower.
  std::int64_t bound_allowance_ = 0;  ///< How many more bounds the current round may settle.
  struct {
    int cap = 0;
    std::int64_t weight = 0;
  } step_bound_;  ///< A step counts for its price, up to `cap`, times `weight`.
  bool has_goal_bounds_ = false;

  BlockTable<LabelBlock> blocks_;
  Vector<Label> labels_;  ///< The first is blank, and only `label_count_` are in use.
  LabelId label_count_ = 0;
  LabelQueue queue_;  ///< In the search by time, it holds the labels that may be reported.
  std::optional<Error> error_;

  std::array<LabelId, batch_size> kept_;  ///< The last batch, which is yet to be expanded.
  std::size_t kept_count_ = 0;
  std::array<LabelId, batch_size> to_report_;  ///< Those of them that are to be reported.
  std::size_t report_count_ = 0;
  TurnPosition* positions_ = nullptr;  ///< The batch that `settle` was given.
  std::array<Departure, batch_size> departures_;
  std::array<Step, 8 * batch_size> steps_;

  OpenBucket bucket_;
  TimeBuckets buckets_;
  TimedDepartures timed_;
};

}  // namespace gridwend::detail
