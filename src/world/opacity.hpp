#pragma once

#include <cstdint>

#include "base/archive.hpp"
#include "base/memory.hpp"
#include "grid/lattice.hpp"
#include "gridwend/world/world.hpp"
#include "world/bit_plane.hpp"

namespace gridwend::detail {

struct Floor;

/// The terrains that block sight.
class OpaqueTerrain {
 public:
  bool is_only_walls() const { return flags_.empty(); }
  bool contains(Terrain terrain) const {
    return std::size_t(terrain) < flags_.size() ? flags_[std::size_t(terrain)] != 0
                                                : terrain == Terrain::wall;
  }
  void set(Terrain terrain, bool opaque);

  bool operator==(const OpaqueTerrain&) const = default;
  void serialize(Archive& archive) {
    archive(Packed{flags_});
    archive.require(flags_.size() <= 0x10000, "there are too many terrains");
  }

 private:
  /// There is a flag for each terrain up to the highest that was ever set.
  Vector<std::uint8_t> flags_;
};

/// These masks have the directions in which a cell's sides were given an opacity of their own.
struct SideOverrides {
  std::uint8_t clear = 0;
  std::uint8_t opaque = 0;

  bool operator==(const SideOverrides&) const = default;
};

/// Holds a bit for each cell of a floor, by rows and again by columns, so that a field of view can
/// read 64 cells at a time along either axis.
struct CellBits {
  BitPlane rows;
  BitPlane columns;  ///< It is empty on hex grids.
};

/// Holds what blocks sight on one floor. All but `opaque` are empty until they are first needed.
struct FloorOpacity {
  CellBits opaque;  ///< It follows terrain and `cells`, after every edit.
  /// This marks both cells of every side that may block sight, and others near it. Bits are never
  /// cleared, so a clear bit means that a cell's sides need no test.
  CellBits near_edges;
  Vector<Opacity> cells;  ///< These override the terrain of single cells.
  Vector<SideOverrides> sides;
};

/// Fails unless the value is one of the enumeration. It is meant for `cell`.
Result<void> check_opacity(Opacity opacity, Cell cell);

/// Notes that a side of `coords` may block sight from now on.
void note_edge(Floor& floor, Coords coords);

/// Gives these sides of a cell an opacity of their own, seen from either side.
void set_side_opacity(Floor& floor, Coords from, unsigned sides, Opacity opacity);

/// Brings the bits of the cells from `first` to `last` in line with terrain and overrides.
void renew_opacity(Floor& floor, const OpaqueTerrain& opaque, Coords first, Coords last);
/// Renews the bits of a whole floor, and allocates them if the floor is new.
void renew_opacity(Floor& floor, const OpaqueTerrain& opaque);
/// Frees the tiles of an endless floor's bits that no bound block lies in.
void drop_unloaded_bits(Floor& floor);

}  // namespace gridwend::detail
