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
  /// This stride marks the blocks of an endless floor, whose ids are in no order.
  static constexpr std::uint16_t scattered = 0xFFFF;

  std::uint16_t floor = 0;
  std::uint16_t stride = 0;  ///< The floor is this many blocks wide; 0 marks an unused id.
  int column = 0;
  int row = 0;
};

inline std::int64_t blocks_over(const Lattice& lattice) {
  return std::int64_t{(lattice.width() + 15) / 16} * ((lattice.height() + 15) / 16);
}

/// Refuses a call that takes or gives an array of a whole endless floor.
Error no_array_covers(int floor);

/// Holds the floors, ways and cost layers of a world, whoever moves on them, and numbers its cells.
/// Each floor takes one range of block ids, row by row, so the block beside another is found by an
/// addition. An endless floor takes any ids, and a table has the blocks beside each. A removed
/// floor leaves a gap in the ids, which a later floor may fill.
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

  /// This one grows when a chunk is loaded or unloaded.
  std::uint64_t land_revision() const { return land_revision_; }
  void note_land_changed() { ++land_revision_; }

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
  /// No floor that the world has had is wider or taller than this, in storage. An endless floor
  /// counts as long as its longest `Plane::gap`.
  int longest_side() const { return longest_side_; }
  /// A radius may be cut down to this, and still reaches as far on every floor.
  int longest_radius() const { return has_endless_floor() ? max_coordinate : longest_side_; }
  /// It is above the `born` of every floor that was ever added, and grows with each `renumber` too.
  std::uint64_t floors_born() const { return floors_born_; }
  /// Takes on those two from a save or another atlas, and has at least `blocks` block ids.
  void set_counters(std::uint64_t floors_born, int longest_side, BlockId blocks = 0) {
    places_.resize(std::max(block_count(), blocks));
    floors_born_ = floors_born;
    longest_side_ = longest_side;
  }
  int floor_count() const { return floor_count_; }
  bool has_endless_floor() const { return endless_floors_ > 0; }

  /// These check an id that comes from a save.
  bool holds_block(BlockId block) const {
    return block < block_count() && places_[block].stride != 0;
  }
  bool holds(CellId cell_id) const {
    return holds_block(block_of(cell_id)) && floor_of(cell_id).lattice.contains(coords(cell_id));
  }

  /// Returns `no_cell_id` for a cell off the map. A cell that is not loaded gets that or the id of
  /// a blocked cell, and always the latter within a block of loaded land or of a way.
  CellId find(Cell cell) const {
    const Floor* on = floor(cell.floor);
    return on != nullptr ? on->find(cell) : no_cell_id;
  }
  /// Returns whether a cell is on a floor, loaded or not.
  bool spans(Cell cell) const {
    const Floor* on = floor(cell.floor);
    return on != nullptr && on->lattice.contains(cell);
  }
  /// Returns whether a cell is on a floor, and loaded.
  bool is_loaded(Cell cell) const {
    const Floor* on = floor(cell.floor);
    return on != nullptr && on->lattice.contains(cell) &&
           (!on->is_endless() || on->is_loaded(on->lattice.to_coords(cell)));
  }
  /// Works as `find`, but a cell that is off the map or not loaded gives an error that calls it by
  /// its `role`.
  Result<CellId> locate(Cell cell, std::string_view role) const;
  /// Fails in the same way, but only for a cell that is off the map.
  Result<void> check_spans(Cell cell, std::string_view role) const {
    return spans(cell) ? Result<void>() : locate(cell, role).error();
  }
  Result<const Floor*> locate_floor(int number) const;
  /// Does the same for a call that takes or gives an array of the whole floor.
  Result<const Floor*> locate_bounded_floor(int number) const;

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
  /// These return the neighbour in `direction`, which must be on the floor without crossing a seam.
  BlockId block_beside(BlockId block, int direction) const {
    return block_beside(block, direction, places_[block].stride);
  }
  BlockId block_beside(BlockId block, int direction, int stride) const {
    if (stride == BlockPlace::scattered) [[unlikely]]
      return around_[block][direction];
    return block + compass[direction].x + compass[direction].y * stride;
  }
  CellId beside(CellId cell_id, int direction) const {
    const int column = column_of(cell_id) + compass[direction].x;
    const int row = row_of(cell_id) + compass[direction].y;
    const int stride = places_[block_of(cell_id)].stride;
    BlockId block = block_of(cell_id) + (column >> 4) + (row >> 4) * stride;
    if (stride == BlockPlace::scattered && (column | row) >> 4 != 0) [[unlikely]]
      block = around_[block_of(cell_id)][direction_of({column >> 4, row >> 4})];
    return cell_id_in(block, index_at(column & 15, row & 15));
  }

  /// Returns the number that a new floor would get, or an error if it would pass a limit.
  Result<int> check_floor(Rect bounds) const;
  Result<int> check_endless_floor() const;
  /// Fails if so many more blocks would take the world past its limit on cells.
  Result<void> check_cells(std::string_view what, Rect area, std::int64_t blocks) const;
  /// Fails unless there is a run of so many free block ids.
  Result<void> check_block_ids(std::int64_t count) const;
  /// Takes a floor that `check_floor` has numbered.
  const Floor& add_floor(Floor floor);
  /// These two take a floor that has its block ids, birth and elevation already, and no ways.
  bool has_room_for(const Floor& floor) const;
  const Floor& place_floor(Floor floor);
  /// The floor must exist, and no way may end on it.
  void remove_floor(int number);
  void set_elevation(int number, int elevation);
  /// Binds a vacant slot of an endless floor, and allocates nothing.
  void bind(int number, Slot slot, Coords place);
  /// Frees the slots of an endless floor that are not needed, and adds more.
  void renumber(int number, const Vector<bool>& is_needed, Slot added);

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
  Result<int> next_floor_number() const;
  BlockId find_room(BlockId count) const;
  void reserve_ids(BlockId end, bool are_scattered);
  void take_ids(BlockId first, BlockId count);
  void place_block(const Floor& floor, Slot slot);
  void list_way(WayId id);

  Grid grid_;
  WorldLimits limits_;
  Measures measures_;
  Status status_ = Status::live;
  std::uint64_t layout_revision_ = 0;
  std::uint64_t land_revision_ = 0;
  Vector<std::optional<Floor>> floors_;
  Vector<BlockPlace> places_;
  Vector<std::array<BlockId, 8>> around_;  ///< It reaches as far as the ids of endless floors.
  BlockId blocks_in_use_ = 0;
  int floor_count_ = 0;
  int endless_floors_ = 0;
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
