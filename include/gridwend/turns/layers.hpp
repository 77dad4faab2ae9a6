#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridwend/world/world.hpp"

namespace gridwend {

namespace detail {
class LayerStore;
}

/// All but `unseen` hold one field of `TileRules`. Enums are given by their numbers, and flags as 0
/// or 1.
enum class TurnLayer : std::uint8_t {
  price,
  extra_cost,
  reserve,
  behaviour,
  zone,
  dangerous,
  unknown,  ///< The player has never seen the tile.
  unseen,   ///< The player knows the terrain, but cannot see who is on it.
};

/// Values for single tiles, which override the terrain's. They are checked as they are set, so no
/// search has to scan them. Any number of searches may read them while nothing sets them.
class TurnLayers {
 public:
  /// A floor's layers lapse when the floor is removed. Once the world has gone, calls fail.
  explicit TurnLayers(const World& world);
  TurnLayers(TurnLayers&& other);  // NOLINT(performance-noexcept-move-constructor): it allocates.
  TurnLayers& operator=(TurnLayers&& other) noexcept;
  ~TurnLayers();

  /// One value for each position in the floor's bounds, row by row from the top left.
  Result<void> assign(TurnLayer layer, std::span<const int> values, int floor = 0);
  /// Tiles that were never set keep what their terrain gives them.
  Result<void> set(TurnLayer layer, Cell cell, int value);
  /// Empty if it was never set, or the cell is off the map.
  std::optional<int> get(TurnLayer layer, Cell cell) const;
  /// Forgets the layer on every floor.
  void clear(TurnLayer layer);

  // Saving and copying. `world` must be as the original's is, so load or copy that first.

  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<TurnLayers> from_bytes(const World& world, std::span<const std::uint8_t> bytes);
  Result<TurnLayers> clone(const World& world) const;
  /// Takes time for the tiles that have been set since the two were last the same.
  Result<void> copy_from(const TurnLayers& other);

 private:
  friend class detail::LayerStore;
  friend class TurnLayersRef;

  std::shared_ptr<const void> lifetime_;  ///< Stays with this object when the values are moved.
  std::shared_ptr<detail::LayerStore> store_;
};

/// A pointer to a `TurnLayers` that knows when that object has been destroyed.
class TurnLayersRef {
 public:
  TurnLayersRef() = default;
  TurnLayersRef(const TurnLayers* layers) : layers_(layers) {
    if (layers != nullptr) lifetime_ = layers->lifetime_;
  }

  /// Null once the layers have been destroyed.
  operator const TurnLayers*() const { return lifetime_.expired() ? nullptr : layers_; }
  const TurnLayers* operator->() const { return *this; }
  bool has_expired() const { return layers_ != nullptr && lifetime_.expired(); }

 private:
  const TurnLayers* layers_ = nullptr;
  std::weak_ptr<const void> lifetime_;
};

}  // namespace gridwend
