#pragma once

#include <array>
#include <limits>

#include "gridwend/world/region_map.hpp"
#include "world/log_cursor.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// What a `RegionMap` owns. It measures each piece, and keeps the sums for each region.
///
/// The ids of `Regions` depend on the history of edits, and can change with no edit in the log. So
/// they serve only within one `catch_up`, to tell which pieces belong together. A region's name is
/// the least id of its cells.
class RegionTracker {
 public:
  /// Each name has a hash of the cells that it stands for, which is never 0. They are in order.
  using Fingerprints = Vector<std::pair<int, std::uint64_t>>;

  RegionTracker(WorldRef world, MoverId mover) : world_(std::move(world)), mover_(mover) {}

  const WorldState& world() const { return *world_; }
  MoverId mover() const { return mover_; }

  /// Takes in the world's edits. If memory runs out, the next call starts afresh.
  void catch_up(const MoveLayer& layer);

  // These need a tracker that has caught up.

  /// Returns `no_region` for a blocked cell.
  int name_at(CellId cell_id) const;
  bool contains(int name) const { return named_.contains(name); }
  void list_names(std::vector<int>& names) const;
  Region region(int name) const;
  void list_cells(int name, std::vector<Cell>& cells) const;
  void copy_labels(const Floor& floor, std::span<int> out) const;
  void list_changed(std::vector<int>& names) const;
  void clear_changed() { earlier_.clear(); }

  /// The baseline is the regions as they were at the last `clear_changed`.
  Fingerprints baseline() const;
  void set_baseline(const Fingerprints& baseline);

 private:
  using PieceRef = Regions::PieceRef;
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  /// It holds the least of seven numbers over some cells: the id, then x, y and the floor, and then
  /// the negatives of those three.
  struct Extent {
    Extent() { least.fill(std::numeric_limits<int>::max()); }
    void include(const Extent& other);
    void include(CellId cell_id, Cell cell);

    std::array<int, 7> least;
  };

  struct Measure {
    std::int64_t size = 0;
    std::uint64_t hash =
        0;  ///< It is a sum over the cells, so it is the same however they are cut.
    Extent extent;
  };

  struct Part : Measure {
    std::uint32_t whole = none;  ///< This is an index of `wholes_`.
    std::uint32_t place = 0;     ///< This is its index in that one's `pieces`.
  };

  struct Whole : Measure {
    int name() const { return extent.least[0]; }

    Vector<PieceRef> pieces;
    // These serve one `catch_up`, until the end of which `extent` stays as it was.
    Extent gained;
    Extent lost;
    bool is_open = false;
    bool is_claimed = false;
  };

  struct Named {
    std::uint32_t whole;
    std::uint64_t fingerprint;
  };

  /// Says that some unchanged piece of a whole lies in a region, and how many more may.
  struct Claim {
    std::size_t shared;
    RegionId region;
    std::uint32_t whole;
  };

  Part& part(PieceRef ref) { return parts_[ref.block][ref.label]; }
  RegionId region_of(PieceRef ref) const {
    return layer_->regions().pieces_in(ref.block)[ref.label].region;
  }
  std::uint64_t fingerprint_of(int name) const;
  void forget();
  void measure(BlockId id);
  void list_seeds();
  void settle_claims();
  Whole& open(std::uint32_t index);
  void assign(PieceRef ref, std::uint32_t index);
  void flood_fill(PieceRef start);
  void close(std::uint32_t index);

  WorldRef world_;
  MoverId mover_;
  const MoveLayer* layer_ = nullptr;
  LogCursor cursor_;
  std::uint64_t floors_born_ = 0;

  Vector<Vector<Part>> parts_;  ///< They are by block and label.
  Vector<Whole> wholes_;
  Vector<std::uint32_t> vacant_;
  Map<int, Named> named_;
  /// This has the baseline's fingerprint, or 0, for each name for which `named_` may differ from
  /// it. After `catch_up` they all do differ.
  Map<int, std::uint64_t> earlier_;

  // These are scratch.
  Vector<BlockId> blocks_;
  Vector<PieceRef> seeds_;
  Vector<PieceRef> to_fill_;
  Vector<Claim> claims_;
  Vector<std::uint32_t> heirs_;  ///< It has the whole that each region's pieces go to.
  Vector<std::uint32_t> opened_;
  Vector<int> doubtful_;  ///< These names in `earlier_` may not have changed after all.
};

}  // namespace gridwend::detail
