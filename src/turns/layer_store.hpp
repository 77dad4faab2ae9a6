#pragma once

#include <array>
#include <limits>

#include "base/memory.hpp"
#include "gridwend/turns/layers.hpp"
#include "gridwend/turns/rules.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// The layers of one floor, indexed by `offset`. One that was never set is empty. On an endless
/// floor each block that has had a value takes a chunk, loaded or not, and all others share chunk
/// 0.
struct FloorLayers {
  static constexpr int unset = std::numeric_limits<int>::min();

  static constexpr std::size_t chunk_size = 256;
  static std::size_t chunks_in(std::size_t tiles) { return (tiles + chunk_size - 1) / chunk_size; }

  /// The tiles of a row follow each other at least to the end of their block.
  std::size_t offset(const Floor& floor, Coords coords) const {
    if (!floor.is_endless()) return floor.row_major(coords);
    return chunks.find({coords.x >> 4, coords.y >> 4}) * chunk_size +
           index_at(coords.x & 15, coords.y & 15);
  }
  std::size_t size(const Floor& floor) const {
    return floor.is_endless() ? (places.size() + 1) * chunk_size
                              : std::size_t(floor.lattice.width()) * floor.lattice.height();
  }
  /// Gives a block of an endless floor a chunk in each layer that is not empty, unless it has one.
  void add_chunk(Coords place);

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

  /// Overrides every field that has a layer. Returns whether the price is one of them.
  bool read_all(std::size_t offset, std::span<TileRules> tiles) const {
    read_shown_through_fog(offset, tiles);
    read(TurnLayer::zone, offset, tiles, &TileRules::zone);
    return read(TurnLayer::price, offset, tiles, &TileRules::price);
  }

  /// Overrides the fields that `layers_show_through_fog` covers.
  void read_shown_through_fog(std::size_t offset, std::span<TileRules> tiles) const {
    read(TurnLayer::extra_cost, offset, tiles, &TileRules::extra_cost);
    read(TurnLayer::reserve, offset, tiles, &TileRules::reserve);
    read(TurnLayer::behaviour, offset, tiles, &TileRules::behaviour);
    read(TurnLayer::dangerous, offset, tiles, &TileRules::dangerous);
  }

  /// A rollback of the world can give one birth to two floors, so the bounds count too.
  bool are_of(const Floor& floor) const {
    return born == floor.born && bounds == floor.lattice.bounds();
  }
  void clear(int layer) {
    values[layer].clear();
    stamps[layer].set_all(0);
  }
  /// Empties the layers for another floor, and keeps their memory.
  void reset(std::uint64_t floor_born, Rect floor_bounds) {
    born = floor_born;
    bounds = floor_bounds;
    places.clear();
    chunks.clear();
    for (std::size_t layer = 0; layer < values.size(); ++layer) clear(int(layer));
  }
  /// Copies the chunks that differ.
  void copy_from(const FloorLayers& other);

  std::uint64_t born = 0;  ///< These two are of the floor that they were set on.
  Rect bounds;
  Vector<Coords> places;  ///< These blocks have the chunks from 1 on.
  SparseIndex chunks;
  std::array<Vector<int>, int(TurnLayer::unseen) + 1> values;
  std::array<EditStamps, int(TurnLayer::unseen) + 1> stamps;  ///< Each has one for each chunk.
};

inline Error moved_layers() { return {ErrorCode::stale_id, "the layers have been moved from"}; }

/// Whether a layer can be set to this value.
bool is_value_of(TurnLayer layer, int value);

/// What a `TurnLayers` owns.
class LayerStore {
 public:
  explicit LayerStore(WorldRef world) : world_(std::move(world)) {}
  /// Null if the layers have been moved from.
  static const std::shared_ptr<LayerStore>& share(const TurnLayers& layers) {
    return layers.store_;
  }

  const WorldState& world() const { return *world_; }
  /// Grows with every edit, and when the owner goes.
  std::uint64_t revision() const { return revision_; }
  void note_owner_gone() { ++revision_; }

  bool has(TurnLayer layer) const { return (in_use_ & bit(int(layer))) != 0; }
  // These two count the tiles of floors that have gone as well, until the layer is cleared.
  bool has_free_tile() const { return free_tiles_ > 0; }
  /// The greatest extra cost, rounded up to one less than a power of two.
  int most_extra_cost() const;

  /// Null if the floor has no layers.
  const FloorLayers* find(const Floor& floor) const {
    const auto number = std::size_t(floor.number);
    const bool exists =
        number < floors_.size() && floors_[number] && floors_[number]->are_of(floor);
    return exists ? floors_[number].get() : nullptr;
  }

  /// Writes the checked values of an area of the floor, row by row.
  Result<void> write(TurnLayer layer, const Floor& floor, Rect area, std::span<const int> values);
  void clear(TurnLayer layer);

  // These are in layers_saving.cpp.
  void serialize(Archive& archive);
  void copy_from(const LayerStore& other);
  /// Takes on a history that stands for all that has been loaded.
  void set_history(std::uint64_t history);
  std::uint64_t bytes() const;

 private:
  FloorLayers& layers_of(const Floor& floor);
  /// Returns a floor's values of a layer, which start unset.
  Vector<int>& make_room(TurnLayer layer, const Floor& floor);
  void serialize_places(Archive& archive, const Floor& floor);
  void serialize_values(Archive& archive, TurnLayer layer, const Floor& floor);
  void count(TurnLayer layer, std::span<const int> values, int times);

  WorldRef world_;
  /// They never move, because a search points at them while its callbacks may set layers.
  Vector<Owned<FloorLayers>> floors_;
  std::uint64_t revision_ = 0;
  std::uint64_t history_ = 0;  ///< It is a hash of every edit, and stamps what the edit wrote.
  unsigned in_use_ = 0;
  std::int64_t free_tiles_ = 0;
  std::array<std::int64_t, 32> extra_costs_{};  ///< How many have each number of bits.
};

}  // namespace gridwend::detail
