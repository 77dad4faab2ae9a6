#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <span>

#include "base/archive.hpp"
#include "base/assert.hpp"
#include "base/bits.hpp"
#include "base/memory.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

class Atlas;

/// Names the cells of a block whose moves or costs may have changed. A cell is covered if its
/// column and its row are both in the masks, so some covered cells may not have changed.
struct Change {
  BlockId block = 0;
  std::uint16_t columns = 0;
  std::uint16_t rows = 0;

  bool operator==(const Change&) const = default;
  void serialize(Archive& archive) { archive(block, columns, rows); }
  /// Checks a change that comes from a save.
  bool lies_in(const Atlas& atlas) const;

  bool covers(int index) const {
    return (columns >> column_of(index) & rows >> row_of(index) & 1) != 0;
  }

  /// Returns a change that also covers the neighbours of these cells, as far as they lie in the
  /// block.
  Change widened() const {
    const auto widen = [](unsigned lines) {
      return std::uint16_t(lines | lines << 1 | lines >> 1);
    };
    return {block, widen(columns), widen(rows)};
  }

  /// These return the corners of the box around the covered cells, counted from the block's top
  /// left.
  Offset first() const { return {std::countr_zero(columns), std::countr_zero(rows)}; }
  Offset last() const { return {15 - std::countl_zero(columns), 15 - std::countl_zero(rows)}; }

  template <class Visit>
  void for_each_cell(Visit&& visit) const {
    for (const int row : Bits(rows)) {
      for (const int column : Bits(columns)) visit(cell_id_in(block, index_at(column, row)));
    }
  }
};

inline Change change_at(CellId cell_id) {
  return {block_of(cell_id), std::uint16_t(bit(column_of(cell_id))),
          std::uint16_t(bit(row_of(cell_id)))};
}

/// Records the latest changes to a mover's moves, so that fields and routes can catch up with edits
/// without the world knowing of them.
///
/// A reader remembers the revision that it last saw. If the log `reaches_back_to` that revision,
/// the reader repairs what the later changes cover; if not, it starts afresh. The change that turns
/// revision r into r + 1 is kept at `r % capacity` of a ring, so memory is bounded however far a
/// reader falls behind.
class EditLog {
 public:
  static constexpr std::size_t capacity = 8192;

  /// The revision grows by one with every change.
  std::uint64_t revision() const { return revision_; }

  /// Returns the revision after the last change that may have made some route cheaper.
  std::uint64_t last_eased() const { return last_eased_; }

  /// Returns the revision after the last change that gave the mover a way, or changed a way's
  /// price.
  std::uint64_t last_way_gained() const { return last_way_gained_; }

  /// Returns the revision in a form that may leave the library. `revision_of` turns a stamp of any
  /// other log, such as a clone's, into a revision that this one does not reach back to.
  std::uint64_t stamp() const { return revision_ + identity_; }
  std::uint64_t revision_of(std::uint64_t stamp) const { return stamp - identity_; }

  /// `eases` must be true if the change may have made some route cheaper.
  void record(Change change, bool eases) {
    if (eases) last_eased_ = revision_ + 1;
    if (ring_.size() < capacity) ring_.resize(std::min<std::size_t>(capacity, revision_ + 1));
    ring_[revision_++ % capacity] = change;
  }
  /// Records one change for each block among these, which it sorts.
  void record_by_block(std::span<Change> changes, bool eases) {
    std::ranges::sort(changes, {}, &Change::block);
    for (auto next = changes.begin(); next != changes.end();) {
      Change all{next->block};
      for (; next != changes.end() && next->block == all.block; ++next) {
        all.columns |= next->columns;
        all.rows |= next->rows;
      }
      record(all, eases);
    }
  }
  void note_way_gained() { last_way_gained_ = revision_; }

  /// Records a change that the log cannot describe, so that every reader starts afresh.
  void forget() { oldest_ = last_eased_ = last_way_gained_ = ++revision_; }

  /// Returns whether the log still has every change made since `revision`.
  bool reaches_back_to(std::uint64_t revision) const {
    return revision >= oldest_ && revision <= revision_ && revision_ - revision <= capacity;
  }

  /// Returns the change that turned `revision` into the next one.
  const Change& after(std::uint64_t revision) const { return ring_[revision % capacity]; }

  /// Calls `visit(change)` for each change made since a revision that the log reaches back to.
  template <class Visit>
  void for_each_since(std::uint64_t revision, Visit&& visit) const {
    GW_ASSERT(reaches_back_to(revision));
    for (; revision != revision_; ++revision) visit(after(revision));
  }

 private:
  /// Returns a number that keeps this log's stamps far from those of any other. It mixes in an
  /// address, so that it differs between runs of a program too. The number decides no answer, only
  /// whether a stored route must be walked to be checked.
  static std::uint64_t new_identity() {
    static std::atomic<std::uint64_t> count{0};
    return (reinterpret_cast<std::uintptr_t>(&count) * 0x10001 + ++count) * 0x9E3779B97F4A7C15;
  }

  std::uint64_t identity_ = new_identity();
  std::uint64_t last_way_gained_ = 0;
  Vector<Change> ring_;
  std::uint64_t revision_ = 0;
  std::uint64_t oldest_ = 0;
  std::uint64_t last_eased_ = 0;
};

}  // namespace gridwend::detail
