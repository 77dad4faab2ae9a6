#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
class LayerStore;
}

/// Each holds one field of `TileRules`. Enums are given by their numbers, and flags as 0 or 1.
enum class TurnLayer : std::uint8_t {
  price,
  extra_cost,
  reserve,
  behaviour,
  zone,
  dangerous,
  unknown
};

/// Values for single tiles, which override the terrain's. They are checked as they are set, so no
/// search has to scan them. Any number of searches may read them while nothing sets them.
class TurnLayers {
 public:
  /// `world` outlives this. A floor's layers lapse when the floor is removed.
  explicit TurnLayers(const World& world);
  TurnLayers(TurnLayers&&) noexcept;
  TurnLayers& operator=(TurnLayers&&) noexcept;
  ~TurnLayers();

  /// One value for each position in the floor's bounds, row by row from the top left.
  Result<void> assign(TurnLayer layer, std::span<const int> values, int floor = 0);
  /// Tiles that were never set keep what their terrain gives them.
  Result<void> set(TurnLayer layer, Cell cell, int value);
  /// Empty if it was never set, or the cell is off the map.
  std::optional<int> get(TurnLayer layer, Cell cell) const;
  /// Forgets the layer on every floor.
  void clear(TurnLayer layer);

 private:
  friend class detail::LayerStore;
  std::unique_ptr<detail::LayerStore> store_;
};

}  // namespace gridwend
