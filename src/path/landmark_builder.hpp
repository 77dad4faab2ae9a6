#pragma once

#include "base/memory.hpp"
#include "path/landmark_table.hpp"

namespace gridwend::detail {

/// Fills a `LandmarkTable` in steps of about one block, so that a budget covers all of the work.
///
/// A field bounds costs as long as it is a feasible potential: across every move its values differ
/// by no more than the move costs. A wall or dearer ground cannot spoil that, even if it comes
/// while the field is being computed, for each move that is left was relaxed at a price that was no
/// higher. So such edits never stop the work, and fields of different ages can be used together.
class LandmarkBuilder {
 public:
  LandmarkBuilder(WorldRef world, std::optional<MoverId> mover) : table_{std::move(world), mover} {}

  const LandmarkTable& table() const { return table_; }
  bool is_current(const MoveLayer& layer) const {
    return stage_ == Stage::done && pass_revision_ == layer.log().revision() &&
           (table_.usable != 0 || floors_born_ == layer.atlas().floors_born());
  }
  void update(const MoveLayer& layer, Work budget);
  Work work_done() const { return work_; }
  std::size_t bytes() const;

 private:
  /// A pass goes from `pick` to `keep` once for each field.
  enum class Stage {
    unprepared,
    index,    ///< Empty the table, and list the corners of walls.
    pick,     ///< Choose the next landmark.
    release,  ///< Free the last field's blocks.
    solve,
    measure,  ///< Choose the unit of the landmark costs, from the first field.
    keep,     ///< Copy the field's landmark costs into the table.
    done,
  };

  bool needs_restart(const MoveLayer& layer, Work budget) const;
  void restart(const MoveLayer& layer);
  void begin_pass(const MoveLayer& layer);
  void enter(Stage stage);

  // Each of these takes one step of its stage, and returns the work done.
  Work index(const MoveLayer& layer);
  Work pick(const MoveLayer& layer);
  Work release(const MoveLayer& layer);
  Work solve();
  Work measure(const MoveLayer& layer);
  Work keep();

  CellId farthest_in(const MoveLayer& layer, BlockId id) const;
  void keep_costs(BlockId id, const CostBlock* cost_block);

  LandmarkTable table_;
  Stage stage_ = Stage::unprepared;
  std::uint32_t cursor_ = 0;         ///< This is the next block that the stage will look at.
  std::uint64_t pass_revision_ = 0;  ///< The world had this revision when the pass began.
  std::uint64_t floors_born_ = 0;    ///< It had been given this many floors at the last restart.
  Work work_ = 0;

  bool lists_corners_ = false;
  std::uint32_t corner_count_ = 0;

  int field_ = 0;
  RegionId home_ = unassigned;  ///< This is the largest region.
  /// While it is being picked, this is any cell of the best block so far.
  CellId landmark_ = no_cell_id;
  Cost highest_ = 0;
  BlockSearch block_search_;
  /// A block's value falls as the product of its costs in the fields grows.
  Vector<int> crowding_;
};

}  // namespace gridwend::detail
