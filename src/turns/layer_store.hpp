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
  /// No price that has been set since the layer was cleared is lower, forbidden ones aside.
  int least_price() const { return least_price_; }

  /// Null if the floor has no layers.
  const FloorLayers* find(const Floor& floor) const {
    const auto number = std::size_t(floor.number);
    const bool exists = number < floors_.size() && floors_[number].born == floor.born;
    return exists ? &floors_[number] : nullptr;
  }

  void write(TurnLayer layer, const Floor& floor, Cell cell, int value);
  void clear(TurnLayer layer);

 private:
  const Atlas& atlas_;
  std::vector<FloorLayers> floors_;
  unsigned in_use_ = 0;
  int least_price_ = std::numeric_limits<int>::max();
};

}  // namespace gridwend::detail
