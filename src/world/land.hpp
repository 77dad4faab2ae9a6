#pragma once

#include <span>

#include "world/cell_id.hpp"
#include "world/sparse_index.hpp"

namespace gridwend::detail {

/// A slot numbers a block within its floor.
using Slot = std::uint32_t;

/// Says where the blocks of an endless floor lie, and which of their cells are loaded.
///
/// The floor owns a number of slots, each with a block id for good. A slot is bound to a place when
/// land is loaded in or beside that place, so each cell within a block of loaded land has an id of
/// its own. Every other place has slot 0, which is never bound and stays solid.
///
/// Unloading frees no slot, so to a search it is an edit like any other. When slots run out,
/// `sweep` frees all that are no longer needed, and everything that holds cell ids must start
/// afresh. At least half of the slots are then vacant, which pays for that.
class Land {
 public:
  /// A vacant slot has this place, which is off the floor.
  static constexpr Coords nowhere{-4, -4};
  /// A hierarchy names a cluster by its top left block, so those of this many levels are bound too.
  static constexpr int cluster_levels = 4;

  struct Block {
    BlockId id = 0;
    Coords place = nowhere;  ///< This is its column and row among the floor's blocks.
    BitRows loaded{};
    bool is_whole = false;  ///< Every cell is loaded.
  };

  /// Calls `visit(place)` for each place that must be bound while land is loaded in a box of
  /// places. Some are named twice.
  template <class Visit>
  static void for_each_needed(Coords first, Coords last, Visit&& visit) {
    for (int side = 1, level = 0; level < cluster_levels; ++level, side *= 4) {
      for (int y = std::max(first.y - 1, 0) & -side; y <= last.y + 1; y += side) {
        for (int x = std::max(first.x - 1, 0) & -side; x <= last.x + 1; x += side)
          visit(Coords{x, y});
      }
    }
  }

  /// A floor with edges has no slots here.
  Slot slot_count() const { return Slot(blocks_.size()); }
  Slot vacant_count() const { return slot_count() - 1 - bound_count_; }
  /// This many blocks have a cell that is loaded.
  Slot loaded_count() const { return loaded_count_; }
  const Block& operator[](Slot slot) const { return blocks_[slot]; }
  Slot slot_at(Coords place) const { return index_.find(place); }

  bool is_loaded(Slot slot, int index) const {
    return (blocks_[slot].loaded[row_of(index)] >> column_of(index) & 1) != 0;
  }
  void set_loaded(Slot slot, const BitRows& loaded);

  /// Adds vacant slots for a range of ids. If memory runs out, nothing changes.
  void add_slots(BlockId first, BlockId count);
  Slot first_vacant();
  void bind(Slot slot, Coords place);
  /// Returns which slots loaded land needs, or would need if these places were loaded too.
  Vector<bool> list_needed(std::span<const Coords> pinned) const;
  bool has_all_needed_at(Coords place) const;
  /// Frees the slots that are not needed, and allocates nothing.
  void sweep(const Vector<bool>& is_needed);

  /// Returns whether binding more of its slots can make it the same as `other`.
  bool leads_to(const Land& other) const;

 private:
  Vector<Block> blocks_;
  SparseIndex index_;
  Slot bound_count_ = 0;
  Slot loaded_count_ = 0;
  Slot first_vacant_ = 1;  ///< No slot before it is vacant.
};

}  // namespace gridwend::detail
