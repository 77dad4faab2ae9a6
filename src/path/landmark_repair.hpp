#pragma once

#include "path/landmark_table.hpp"

namespace gridwend::detail {

/// Makes the fields of a `LandmarkTable` feasible again after edits that may have made routes
/// cheaper, one field at a time.
///
/// An edited block is solved from the costs on its border and its links. Wherever that lowers one
/// of them, the moves out of the block are tried, and each block that they lower is solved in turn.
/// Costs are never raised, so a door that opens again lowers nothing.
class LandmarkRepair {
 public:
  /// Forgets every field and edit.
  void clear();
  void note(const Change& change);
  void drop_read_edits();

  /// A field that is being computed will have to read the edits that come between these two calls.
  void begin_field() { read_[most_landmarks] = edits_.size(); }
  void finish_field(int field);
  void drop_field(int field) { whole_ &= ~bit(field); }

  bool has_fields() const { return whole_ != 0; }
  /// Returns a bit for each field that is whole and needs no repair.
  std::uint32_t current_fields() const { return whole_ & ~behind_; }
  bool is_idle() const { return (whole_ & behind_) == 0; }
  /// Returns whether so many edits wait that it is better to start again.
  bool is_swamped() const { return edits_.size() > EditLog::capacity; }

  /// Reads one edit or solves one block, and returns the work done. It must not be idle.
  Work advance(const MoveLayer& layer, LandmarkTable& table);
  std::size_t bytes() const;

 private:
  static constexpr std::size_t unread = ~std::size_t{0};

  Work read(LandmarkTable& table, const Change& change);
  Work solve(LandmarkTable& table, BlockId id);
  void spread(LandmarkTable& table, CellId from, Cost cost);
  void offer(LandmarkTable& table, CellId cell_id, std::int64_t cost);
  void enqueue(CellId cell_id, Cost priority);

  Vector<Change> edits_;
  /// This says how many of them each field has read. The last is for the field being computed.
  std::array<std::size_t, most_landmarks + 1> read_{};
  std::uint32_t whole_ = 0;
  std::uint32_t behind_ = 0;

  int field_ = 0;  ///< The queue is for this one.
  MinHeap queue_;
  /// Each waiting block has a bit for each place of `BorderCosts` that has yet to spread.
  Vector<std::uint64_t> waiting_;
  BlockSearch block_search_;
};

}  // namespace gridwend::detail
