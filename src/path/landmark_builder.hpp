#pragma once

#include "base/memory.hpp"
#include "path/landmark_repair.hpp"

namespace gridwend::detail {

/// Fills a `LandmarkTable` in steps of about one block, so that a budget covers all of the work.
///
/// A field bounds costs as long as it is a feasible potential: across every move its values differ
/// by no more than the move costs. A wall or dearer ground cannot spoil that, even if it comes
/// while the field is being computed, for each move that is left was relaxed at a price that was no
/// higher. So such edits never stop the work, and fields of different ages can be used together.
/// Other edits call for a `LandmarkRepair`, which comes before all other work. Walls do weaken the
/// bounds, so as edits add up the fields are computed again, in turn.
class LandmarkBuilder {
 public:
  LandmarkBuilder(WorldRef world, std::optional<MoverId> mover) : table_{std::move(world), mover} {}

  const LandmarkTable& table() const { return table_; }
  bool is_current(const MoveLayer& layer) const {
    return is_idle() && table_.safe_since == layer.log().revision() &&
           floors_born_ == layer.atlas().floors_born();
  }
  void update(const MoveLayer& layer, Work budget);
  Work work_done() const { return work_; }
  std::size_t bytes() const;

 private:
  /// Each field goes from `pick` to `keep`.
  enum class Stage {
    unprepared,
    index,    ///< Empty the table, and list the corners of walls.
    pick,     ///< Choose a block in each region.
    place,    ///< Choose the landmarks in those blocks.
    release,  ///< Free the last field's blocks.
    solve,
    measure,  ///< Choose the unit of the landmark costs, from the first field.
    keep,     ///< Copy the field's landmark costs into the table.
    done,
  };

  bool is_idle() const { return stage_ == Stage::done && repair_.is_idle(); }
  void note_wear(const MoveLayer& layer);
  bool needs_restart(const MoveLayer& layer, Work budget) const;
  void restart(const MoveLayer& layer);
  void note_edits(const MoveLayer& layer);
  void begin_field();
  void enter(Stage stage);

  // Each of these takes one step, and returns the work done.
  Work build(const MoveLayer& layer);
  Work index(const MoveLayer& layer);
  Work pick(const MoveLayer& layer);
  Work place(const MoveLayer& layer);
  Work release(const MoveLayer& layer);
  Work solve();
  Work measure(const MoveLayer& layer);
  Work keep(const MoveLayer& layer);

  CellId farthest_in(const MoveLayer& layer, BlockId id, RegionId region) const;

  LandmarkTable table_;
  LandmarkRepair repair_;
  Stage stage_ = Stage::unprepared;
  std::uint32_t cursor_ = 0;       ///< This is the next block that the stage will look at.
  std::uint64_t floors_born_ = 0;  ///< The world had been given this many at the last update.
  std::uint64_t wear_ = 0;  ///< A field falls due each time this reaches the count of blocks.
  int fields_due_ = 0;
  Work work_ = 0;

  int field_ = 0;
  RegionId largest_ = unassigned;
  Map<RegionId, BlockId> homes_;  ///< This has the best block so far for each region's landmark.
  Vector<CellId> landmarks_;
  Cost highest_ = 0;
  BlockSearch block_search_;
  /// A block's value falls as the product of its costs in the fields grows.
  Vector<int> crowding_;
};

}  // namespace gridwend::detail
