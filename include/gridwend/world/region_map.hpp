#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridwend/base/storage.hpp"
#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
class RegionTracker;
}

/// In an array of labels, this marks a position on which the mover cannot stand.
inline constexpr int no_region = -1;

/// A largest set of cells that two-way moves join.
struct Region {
  int name = no_region;
  std::int64_t size = 0;  ///< The number of its cells.
  Cell cell;              ///< The one of its cells that the name stands for.
  Rect bounds;            ///< The least rectangle that holds its cells, whatever their floors.
  int first_floor = 0;    ///< The lowest floor number among its cells.
  int last_floor = 0;

  bool operator==(const Region&) const = default;
};

/// Names the regions of one mover. If doors are walls to that mover, they are a building's rooms.
///
/// A region's name is a number from 0 up that stands for one of its cells. It follows from the
/// region's cells alone, so it is the same on a loaded or copied world. An edit that changes those
/// cells may change the name.
///
/// Every read answers for the world as it is now. It first takes in the edits since the last one,
/// in time for the blocks that they touched and the smaller part of each split or join. That is why
/// reads are not const: keep a map for each thread. The first read takes time for the whole world.
class RegionMap {
 public:
  explicit RegionMap(const World& world, std::optional<MoverId> mover = {});
  RegionMap(RegionMap&&) noexcept;
  RegionMap& operator=(RegionMap&&) noexcept;
  ~RegionMap();

  /// Returns the name of a cell's region, or nothing if the mover cannot stand there.
  Result<std::optional<int>> name_at(Cell cell);
  /// Returns the names of all regions, in order.
  Result<std::vector<int>> names();
  Result<bool> contains(int name);

  /// These two fail if no region has the name.
  Result<Region> region(int name);
  /// The cells are in `Cell` order.
  Result<std::vector<Cell>> cells(int name);

  /// Writes a name or `no_region` for each position of the floor's bounds, row by row.
  Result<void> copy_labels(std::span<int> out, int floor = 0);

  /// Returns, in order, the names that do not stand for the same cells as at the last
  /// `clear_changed`: those of regions that have come, gone, grown or shrunk. At first that is all.
  Result<std::vector<int>> changed();
  Result<void> clear_changed();

  MoverId mover() const;

  // Saves and copies. They carry what `changed` compares with, since the rest follows from the
  // world. `world` must be level with the map's own.

  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<RegionMap> from_bytes(const World& world, std::span<const std::uint8_t> bytes);
  Result<RegionMap> clone(const World& world) const;
  /// Takes time for the number of regions. Both maps must be for the same mover.
  Result<void> copy_from(const RegionMap& other);

 private:
  detail::Owned<detail::RegionTracker> tracker_;
};

}  // namespace gridwend
