#pragma once

#include "base/hash.hpp"
#include "base/rollback.hpp"
#include "world/floor.hpp"

namespace gridwend::detail {

/// Changes whole blocks of a paged floor. Each is written on a fresh page, and the old one is kept
/// until the edit ends, so it can be undone without a copy. A block that turns out uniform gives
/// its fresh page back at once, so filling an ocean takes no memory for its cells.
class PageEdit {
 public:
  struct Earlier {
    Slot slot;
    Page page;
    BitRows loaded;
  };

  /// `scratch` is emptied, and keeps what the blocks were.
  PageEdit(Floor& floor, Vector<Earlier>& scratch) : floor_(floor), earlier_(scratch) {
    earlier_.clear();
  }
  PageEdit(const PageEdit&) = delete;
  /// Undoes the edit, unless it has been committed.
  ~PageEdit() {
    undo();
    constexpr std::size_t most_kept = 1024;
    if (earlier_.capacity() > most_kept) earlier_ = Vector<Earlier>();
  }

  /// Gives a block a fresh page with the same cells. Each block may be drafted once.
  void draft(Slot slot) {
    reserve_more(earlier_);
    earlier_.push_back({slot, floor_.draft_page(slot), floor_.loaded_cells(slot)});
  }
  std::span<const Earlier> drafted() const { return earlier_; }

  /// Calls `write(first, run)` with the terrain of each run of an area, and marks those cells as
  /// loaded. Their blocks must be bound. Returns a hash of the blocks' terrain.
  template <class Write>
  std::uint64_t write_terrain(Rect area, Write&& write) {
    std::uint64_t hash = 0;
    const auto [first, last] = floor_.lattice.corners(area);
    floor_.for_each_slot(first, last, [&](Slot slot, Coords corner) {
      draft(slot);
      Terrain* const cells = &floor_.terrain[floor_.offset_of_slot(slot)];
      BitRows loaded = floor_.loaded_cells(slot);
      floor_.for_each_run_in(corner, area, [&](Lattice::Run run) {
        write(cells + index_at(run.first.x & 15, run.first.y & 15), run);
        loaded[run.first.y & 15] |= (bit(run.count) - 1) << (run.first.x & 15);
      });
      hash = hashed_bytes(hash, std::as_bytes(std::span(cells, block_cells)));
      if (floor_.is_endless()) floor_.land.set_loaded(slot, loaded);
      floor_.share_if_uniform(slot);
    });
    return hash;
  }

  void undo() {
    for (const auto& [slot, page, loaded] : earlier_) {
      floor_.set_page(slot, page);
      if (floor_.is_endless()) floor_.land.set_loaded(slot, loaded);
    }
    earlier_.clear();
  }

  void commit() {
    for (const Earlier& block : earlier_) floor_.free_page(block.page);
    earlier_.clear();
  }

 private:
  Floor& floor_;
  Vector<Earlier>& earlier_;
};

}  // namespace gridwend::detail
