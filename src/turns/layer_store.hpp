#pragma once

#include <array>
#include <limits>
#include <vector>

#include "gridwend/turns/layers.hpp"
#include "gridwend/turns/rules.hpp"
#include "world/atlas.hpp"

namespace gridwend::detail {

/// The layers of one floor, indexed like its terrain. One that was never set is empty.
struct FloorLayers {
  static constexpr int unset = std::numeric_limits<int>::min();

  int at(TurnLayer layer, std::size_t offset) const {
    return values[int(layer)].empty() ? unset : values[int(layer)][offset];
  }

  /// Overrides one field of a run of tiles. False if the layer is empty.
  template <class Field>
  bool read(TurnLayer layer, std::size_t offset, std::span<TileRules> tiles,
            Field TileRules::*field) const {
    if (values[int(layer)].empty()) return false;
    const int* value = values[int(layer)].data() + offset;
    for (TileRules& tile : tiles) {
      tile.*field = *value != unset ? Field(*value) : tile.*field;
      ++value;
    }
    return true;
  }

  /// The layers that may show through fog.
  void read_orders(std::size_t offset, std::span<TileRules> tiles) const {
    read(TurnLayer::extra_cost, offset, tiles, &TileRules::extra_cost);
    read(TurnLayer::reserve, offset, tiles, &TileRules::reserve);
    read(TurnLayer::behaviour, offset, tiles, &TileRules::behaviour);
    read(TurnLayer::dangerous, offset, tiles, &TileRules::dangerous);
  }

  std::uint64_t born = 0;
  std::array<std::vector<int>, int(TurnLayer::unknown) + 1> values;
};

/// What a `TurnLayers` owns.
class LayerStore {
 public:
  explicit LayerStore(const Atlas& atlas) : atlas_(atlas) {}
  static const LayerStore& of(const TurnLayers& layers) { return *layers.store_; }

  const Atlas& atlas() const { return atlas_; }
  bool has(TurnLayer layer) const { return (in_use_ & bit(int(layer))) != 0; }
  // These follow what is stored now, so that a game that loads a save searches as it did before.
  bool has_free_tile() const { return free_tiles_ > 0; }
  /// Rounded up to one less than a power of two.
  int most_extra_cost() const;

  /// Null if the floor has no layers.
  const FloorLayers* find(const Floor& floor) const {
    const auto number = std::size_t(floor.number);
    const bool exists = number < floors_.size() && floors_[number].born == floor.born;
    return exists ? &floors_[number] : nullptr;
  }

  /// Writes the checked values of an area of the floor, row by row.
  void write(TurnLayer layer, const Floor& floor, Rect area, std::span<const int> values);
  void clear(TurnLayer layer);

 private:
  void count(TurnLayer layer, std::span<const int> values, int times);

  const Atlas& atlas_;
  std::vector<FloorLayers> floors_;
  unsigned in_use_ = 0;
  std::int64_t free_tiles_ = 0;
  std::array<std::int64_t, 32> extra_costs_{};  ///< How many have each number of bits.
};

}  // namespace gridwend::detail
