#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/memory.hpp"
#include "base/slots.hpp"
#include "world/floor.hpp"
#include "world/layer_costs.hpp"

namespace gridwend::detail {

/// Says on which floor a block lies, and at which column and row of that floor's blocks.
struct BlockPlace {
  std::uint16_t floor = 0;
  std::uint16_t stride = 0;  ///< The floor is this many blocks wide; 0 marks an unused id.
  std::uint16_t column = 0;
  std::uint16_t row = 0;
};

inline std::int64_t blocks_over(const Lattice& lattice) {
  return std::int64_t{(lattice.width() + 15) / 16} * ((lattice.height() + 15) / 16);
}

/// Holds the floors, ways and cost layers of a world, whoever moves on them, and numbers its cells.
/// Each floor takes one range of block ids, row by row, so the block beside another is found by an
/// addition. A removed floor leaves a gap in the ids, which a later floor may fill.
class Atlas {
 public:
  explicit Atlas(const WorldOptions& options)
      : grid_(options.grid), limits_(options.limits), measures_(options.measures) {}

  const Grid& grid() const { return grid_; }
  const Measures& measures() const { return measures_; }
  const WorldLimits& limits() const { return limits_; }
  /// The default mover is not among them.
  WorldOptions options() const { return {.grid = grid_, .limits = limits_, .measures = measures_}; }
  /// This counter grows when a floor or a way comes or goes, or a floor is raised or lowered.
  std::uint64_t layout_revision() const { return layout_revision_; }

  enum class Status : std::uint8_t {
    live,
    suspended,  ///< The atlas is whole, but there was no memory to derive the movers' data from it.
    gone,       ///< The `World` has been destroyed.
  };
  Status status() const { return status_; }
  void set_status(Status status) { status_ = status; }
  Result<void> check_alive() const { return status_ != Status::live ? refusal() : Result<void>(); }
  /// Removes every floor, way, lift and cost layer, and allocates nothing.
  void clear();

  /// Returns null if there is no such floor.
  const Floor* floor(int number) const {
    return unsigned(number) < floors_.size() && floors_[number] ? &*floors_[number] : nullptr;
  }
  /// The floor must exist.
  Floor& edit_floor(int number) { return *floors_[number]; }

  template <class Visit>
  void for_each_floor(Visit&& visit) const {
    for (const std::optional<Floor>& floor : floors_) {
      if (floor) visit(*floor);
    }
  }

  /// Returns a number that is above every block id. Some of the ids below it may be unused.
  BlockId block_count() const { return BlockId(places_.size()); }
  const BlockPlace& place(BlockId block) const { return places_[block]; }
  const Floor& floor_of(CellId cell_id) const { return *floors_[places_[block_of(cell_id)].floor]; }
  /// No floor that the world has had is wider or taller than this, in storage.
  int longest_side() const { return longest_side_; }
  /// It is above the `born` of every floor that was ever added.
  std::uint64_t floors_born() const { return floors_born_; }
  /// Takes on those two from a save or another atlas, and has at least `blocks` block ids.
  void set_counters(std::uint64_t floors_born, int longest_side, BlockId blocks = 0) {
    places_.resize(std::max(block_count(), blocks));
    floors_born_ = floors_born;
    longest_side_ = longest_side;
  }
  int floor_count() const { return floor_count_; }

  /// These check an id that comes from a save.
  bool holds_block(BlockId block) const {
    return block < block_count() && places_[block].stride != 0;
  }
  bool holds(CellId cell_id) const {
    return holds_block(block_of(cell_id)) && floor_of(cell_id).lattice.contains(coords(cell_id));
  }

  /// Returns `no_cell_id` for a cell off the map.
  CellId find(Cell cell) const {
    const Floor* on = floor(cell.floor);
    return on != nullptr && on->lattice.contains(cell) ? on->cell_id(on->lattice.to_coords(cell))
                                                       : no_cell_id;
  }
  /// Works as `find`, but a cell off the map gives an error that calls it by its `role`.
  Result<CellId> locate(Cell cell, std::string_view role) const;
  Result<const Floor*> locate_floor(int number) const;

  Coords coords(CellId cell_id) const {
    const BlockPlace& at = places_[block_of(cell_id)];
    return {at.column * block_side + column_of(cell_id), at.row * block_side + row_of(cell_id)};
  }
  Cell cell(CellId cell_id) const {
    const Floor& on = floor_of(cell_id);
    return on.lattice.to_cell(coords(cell_id), on.number);
  }
  /// Returns nothing for `no_cell_id`.
  std::optional<Cell> cell_if_any(CellId cell_id) const {
    return cell_id != no_cell_id ? std::optional(cell(cell_id)) : std::nullopt;
  }
  /// Returns the neighbour in `direction`, which must be on the floor without crossing a seam.
  CellId beside(CellId cell_id, int direction) const {
    return cell_id_beside(cell_id, direction, places_[block_of(cell_id)].stride);
  }

  /// Returns the number that a new floor would get, or an error if it would pass a limit.
  Result<int> check_floor(Rect bounds) const;
  /// Takes a floor that `check_floor` has numbered.
  const Floor& add_floor(Floor floor);
  /// These two take a floor that has its block ids, birth and elevation already, and no ways.
  bool has_room_for(const Floor& floor) const;
  const Floor& place_floor(Floor floor);
  /// The floor must exist, and no way may end on it.
  void remove_floor(int number);
  void set_elevation(int number, int elevation);

  const Slots<Way, Way>& ways() const { return ways_; }
  bool has_ways() const { return way_count_ > 0; }
  /// Returns whether some way has `steps` of 0.
  bool has_free_way() const { return free_ways_ > 0; }
  WayId add_way(const Way& way, std::uint64_t salt);
  void remove_way(WayId id);
  void set_cover(WayId id, Cover cover) { ways_.find(id)->cover = cover; }
  /// Gives checked ways and lifts to an atlas that has none.
  void set_ways(Slots<Way, Way> ways, Slots<Lift, Lift> lifts);
  /// Takes the lifts of `other`, and its ways in these slots. Each slot must be vacant or have the
  /// right way already. The ways that are new are appended to `added`.
  void copy_ways(const Atlas& other, std::span<const std::uint32_t> slots, Vector<WayId>& added);

  const Slots<Lift, Lift>& lifts() const { return lifts_; }
  Slots<Lift, Lift>& edit_lifts() { return lifts_; }
  /// Returns the ways between the stops of a lift.
  const OrderedSet<WayId>& rides(LiftId id) const { return rides_[id.slot]; }

  const CostLayers& cost_layers() const { return cost_layers_; }
  CostLayers& edit_cost_layers() {
    ++cost_layers_.revision;
    return cost_layers_;
  }

 private:
  Result<void> refusal() const;
  BlockId find_room(BlockId count) const;
  void list_way(WayId id);

  Grid grid_;
  WorldLimits limits_;
  Measures measures_;
  Status status_ = Status::live;
  std::uint64_t layout_revision_ = 0;
  Vector<std::optional<Floor>> floors_;
  Vector<BlockPlace> places_;
  BlockId blocks_in_use_ = 0;
  int floor_count_ = 0;
  // The searches for a free block id and a free floor number start at these. Nothing before them is
  // free.
  BlockId first_gap_ = 0;
  int first_free_number_ = 0;
  int longest_side_ = 0;
  std::uint64_t floors_born_ = 0;
  Slots<Way, Way> ways_;
  int way_count_ = 0;
  int free_ways_ = 0;
  Slots<Lift, Lift> lifts_;
  Vector<OrderedSet<WayId>> rides_;  ///< It is indexed by the slot of the lift.
  CostLayers cost_layers_;
};

}  // namespace gridwend::detail
