#pragma once

#include "base/memory.hpp"
#include "field/sources.hpp"
#include "field/stale_costs.hpp"

namespace gridwend::detail {

/// Holds what a `Repair` has still to do.
struct RepairState {
  struct Edit {
    void serialize(Archive& archive) { archive(change, least_affected); }

    Change change;
    Cost least_affected = 0;
  };

  Vector<Edit> edits_;           ///< The cells of these are not among the suspects yet.
  Vector<CellId> suspects_;      ///< The costs of these cells may have lost their support.
  std::size_t examined_ = 0;     ///< This many suspects have been dealt with.
  Vector<CellId> loose_;         ///< The costs of these cells may be too high.
  Vector<BlockId> retracting_;   ///< These blocks have costs to drop.
  std::size_t retractions_ = 0;  ///< This many of those have been dealt with.
  Vector<BlockId> retracted_;
  int dropped_ = 0;  ///< This many cells have been dropped one at a time.
  Work spent_ = 0;
  Cost rewind_to_ = no_way;  ///< If this is set, every cost from it up is being dropped.
  std::size_t rewound_ = 0;  ///< That has been done for this many of the search's blocks.
};

/// Prepares a search to go on after edits. The scheme is that of Ramalingam and Reps, "An
/// Incremental Algorithm for a Generalization of the Shortest-Path Problem" (1996).
///
/// A cost is supported if a source on the cell, or a neighbour's cost plus a move, comes to no
/// more than it. Free ways do not count, or two lost cells could hold each other up.
///
/// The first phase drops costs. The cells around each edit are suspects. A suspect with no support
/// is made unreached, and the cells that it may have supported become suspects. After a few dozen
/// of these, blocks that are not winding are retracted instead: all their costs from a threshold
/// up are dropped at once, which is more than needed but far quicker. When no suspect is left,
/// every cost is that of a real route.
///
/// The second phase seeds. Each cell that was dropped or can be improved gets its best support,
/// and retracted blocks are queued with their neighbours. That restores the invariant of
/// `BlockSearch`, so running the search gives the costs of a fresh one.
///
/// A repair that grows dearer than a fresh search gives up. With no budget the caller starts
/// afresh. Under a budget the repair rewinds, by dropping every cost that an edit could affect.
///
/// No step has a negative cost, so an edit cannot change a cost that is lower than all those around
/// it. `notice` returns that bound, and the repair never touches a cost below it. Such costs stay
/// exact, and can be read, however long a budget draws the repair out.
class Repair : RepairState {
 public:
  enum class Progress { done, paused, not_worth_it };

  Repair(BlockSearch& block_search, Sources& sources)
      : block_search_(block_search), sources_(sources) {}

  void clear();
  /// Makes room for most repairs of a search of this many blocks.
  void reserve(std::size_t cost_blocks) {
    edits_.reserve(cost_blocks);
    for (Vector<CellId>* cells : {&suspects_, &loose_}) cells->reserve(4 * cost_blocks);
    for (Vector<BlockId>* blocks : {&retracting_, &retracted_}) blocks->reserve(cost_blocks / 2);
  }
  bool is_idle() const {
    return edits_.empty() && suspects_.empty() && retracting_.empty() && loose_.empty() &&
           retracted_.empty() && !is_rewinding();
  }

  void copy_from(const Repair& other) { static_cast<RepairState&>(*this) = other; }
  /// The search must have been transferred first. `exact_below` is as in `run`.
  void serialize(Archive& archive, Cost exact_below);

  /// Returns what `notice` would, and takes no note.
  Cost least_affected(const Change& change) const;
  /// These take note of an edit, or of a cell whose sources have changed. They return the least
  /// cost that it can affect, or `no_way` if it affects none.
  Cost notice(const Change& change);
  Cost notice(CellId cell_id);

  /// Adds its work to `work`, and pauses once that reaches `budget`. `exact_below` is no more than
  /// any bound that `notice` has returned. With no budget it gives up once starting afresh would be
  /// quicker. If `stale` is given, it keeps the costs that are dropped.
  Progress run(Cost exact_below, Work budget, Work& work, StaleCosts* stale);

  std::size_t bytes() const;

 private:
  struct Support {
    std::int64_t any = no_way;  ///< The least cost that a source or a neighbour gives the cell.
    /// This leaves out free ways, by which two lost cells could support each other.
    std::int64_t firm = no_way;
  };

  Support support(CellId cell_id) const;

  bool is_dearer_than(Work per_block) const;
  Work drop_some(Cost exact_below);
  void list_suspects(const Edit& edit);
  void examine(CellId cell_id, Cost exact_below);
  void drop(CostBlock& cost_block, CellId cell_id);
  void plan_retraction(CostBlock& cost_block, Cost threshold);
  void retract(CostBlock& cost_block);
  void pass_on(CostBlock& cost_block, int index);
  void reseed(CostBlock& cost_block);

  bool is_rewinding() const { return rewind_to_ != no_way; }
  bool rewind(Cost exact_below, Work budget, Work& work);

  BlockSearch& block_search_;
  Sources& sources_;
  StaleCosts* stale_ = nullptr;
};

}  // namespace gridwend::detail
