// These are the members of TurnLayers that save, load and copy it.

#include "base/errors.hpp"
#include "turns/layer_store.hpp"

namespace gridwend {
namespace detail {
namespace {

constexpr int layer_count = int(TurnLayer::unseen) + 1;

/// A tile that is not set is stored as this, next to the least value, so that both pack tightly.
constexpr int stored_unset = forbidden - 1;

}  // namespace

void LayerStore::serialize_places(Archive& archive, const Floor& floor) {
  const FloorLayers* saved = find(floor);
  archive.list(saved != nullptr ? saved->places.size() : 0, [&](std::size_t i) {
    Coords place = archive.is_loading() ? Coords() : floors_[floor.number]->places[i];
    archive.nest([&] { archive(place.x, place.y); });
    if (archive.is_loading() && archive.ok()) layers_of(floor).add_chunk(place);
  });
}

void LayerStore::serialize_values(Archive& archive, TurnLayer layer, const Floor& floor) {
  const std::size_t size =
      (archive.is_loading() ? layers_of(floor) : *floors_[floor.number]).size(floor);
  if (archive.is_loading() && !archive.require(check_memory("the layer", size * sizeof(int))))
    return;
  Vector<int>& values =
      archive.is_loading() ? make_room(layer, floor) : floors_[floor.number]->values[int(layer)];
  archive.packed(size, [&](std::size_t first, std::span<std::uint32_t> group) {
    const std::span run(&values[first], group.size());
    for (std::size_t i = 0; i < group.size(); ++i) {
      if (!archive.is_loading()) {
        group[i] = std::uint32_t(std::max(run[i], stored_unset)) - std::uint32_t(stored_unset);
      } else if (const auto value = int(group[i] + std::uint32_t(stored_unset));
                 value != stored_unset) {
        archive.require(value >= forbidden && is_value_of(layer, value), "a value is out of range");
        run[i] = value;
      }
    }
    if (archive.is_loading()) count(layer, run, 1);
  });
}

void LayerStore::serialize(Archive& archive) {
  if (!serialize_world_mark(archive, *world_)) return;
  archive(UpTo{in_use_, bit(layer_count) - 1});
  world_->atlas.for_each_floor([&](const Floor& floor) {
    const FloorLayers* layers = find(floor);
    unsigned present = 0;
    for (int layer = 0; layers != nullptr && layer < layer_count; ++layer)
      present |= layers->values[layer].empty() ? 0 : bit(layer);
    archive(present);
    if (floor.is_endless()) serialize_places(archive, floor);
    archive.require((present & ~in_use_) == 0, "a floor has a layer that is not in use");
    for (const int layer : Bits(present)) {
      if (archive.ok()) serialize_values(archive, TurnLayer(layer), floor);
    }
  });
  // The stored counts may be higher than those just made, by the tiles of floors that have gone.
  const auto serialize_count = [&](std::int64_t& count) {
    const std::int64_t least = count;
    archive(count);
    archive.require(count >= least && count <= no_budget / 2, "a count of tiles is out of range");
  };
  serialize_count(free_tiles_);
  std::ranges::for_each(extra_costs_, serialize_count);
}

void LayerStore::copy_from(const LayerStore& other) {
  if (history_ == other.history_) return;
  ++revision_;
  static const FloorLayers no_layers;
  const auto for_each_pair = [&](auto&& visit) {
    for (std::size_t floor = 0; floor < floors_.size(); ++floor) {
      const bool is_theirs = floor < other.floors_.size() && other.floors_[floor];
      if (is_theirs && !floors_[floor]) floors_[floor] = make_owned<FloorLayers>();
      if (floors_[floor]) visit(*floors_[floor], is_theirs ? *other.floors_[floor] : no_layers);
    }
  };
  // All the room is made first, so that no value changes if memory runs out.
  floors_.resize(std::max(floors_.size(), other.floors_.size()));
  for_each_pair([](FloorLayers& own, const FloorLayers& theirs) {
    own.places.reserve(theirs.places.size());
    own.chunks.reserve(theirs.places.size());
    for (int layer = 0; layer < layer_count; ++layer) {
      own.values[layer].reserve(theirs.values[layer].size());
      own.stamps[layer].reserve(FloorLayers::chunks_in(theirs.values[layer].size()));
    }
  });
  for_each_pair([](FloorLayers& own, const FloorLayers& theirs) { own.copy_from(theirs); });
  history_ = other.history_;
  in_use_ = other.in_use_;
  free_tiles_ = other.free_tiles_;
  extra_costs_ = other.extra_costs_;
}

void FloorLayers::copy_from(const FloorLayers& other) {
  if (born != other.born || bounds != other.bounds) reset(other.born, other.bounds);
  if (places != other.places) {
    places.assign(other.places.begin(), other.places.end());
    chunks.clear();
    for (std::uint32_t i = 0; i < places.size(); ++i) chunks.insert(places[i], i + 1);
  }
  for (int layer = 0; layer < layer_count; ++layer) {
    const std::span<const int> theirs = other.values[layer];
    values[layer].resize(theirs.size(), unset);
    stamps[layer].copy_from(other.stamps[layer], [&](std::size_t chunk) {
      const std::size_t first = std::min(chunk * chunk_size, theirs.size());
      std::copy_n(theirs.data() + first, std::min(chunk_size, theirs.size() - first),
                  values[layer].data() + first);
    });
  }
}

void LayerStore::set_history(std::uint64_t history) {
  history_ = history;
  for (const Owned<FloorLayers>& layers : floors_) {
    for (int layer = 0; layers && layer < layer_count; ++layer)
      layers->stamps[layer].set_all(history);
  }
}

std::uint64_t LayerStore::bytes() const {
  std::uint64_t total = 0;
  for (const Owned<FloorLayers>& layers : floors_) {
    for (int layer = 0; layers && layer < layer_count; ++layer)
      total += layers->values[layer].size() * sizeof(int);
  }
  return total;
}

}  // namespace detail

using namespace detail;

Result<std::vector<std::uint8_t>> TurnLayers::to_bytes() const {
  if (!store_) return moved_layers();
  GW_TRY(store_->world().check_alive());
  return or_out_of_memory("the save", [&]() -> Result<std::vector<std::uint8_t>> {
    return write_save(SaveKind::layers, [&](Archive& archive) { store_->serialize(archive); });
  });
}

Result<TurnLayers> TurnLayers::from_bytes(const World& world, std::span<const std::uint8_t> bytes) {
  return or_out_of_memory("the layers", [&]() -> Result<TurnLayers> {
    TurnLayers loaded(world);
    GW_TRY(read_save(SaveKind::layers, bytes,
                     [&](Archive& archive) { loaded.store_->serialize(archive); }));
    loaded.store_->set_history(hashed_bytes(0, std::as_bytes(bytes)));
    return loaded;
  });
}

Result<TurnLayers> TurnLayers::clone(const World& world) const {
  return or_out_of_memory("the layers", [&]() -> Result<TurnLayers> {
    TurnLayers copy(world);
    GW_TRY(copy.copy_from(*this));
    return copy;
  });
}

Result<void> TurnLayers::copy_from(const TurnLayers& other) {
  if (!store_ || !other.store_) return moved_layers();
  GW_TRY(check_level(store_->world(), other.store_->world()));
  const std::uint64_t wanted = other.store_->bytes();
  if (wanted > store_->bytes()) GW_TRY(check_memory("the layers", wanted - store_->bytes()));
  return or_out_of_memory("the layers", [&]() -> Result<void> {
    store_->copy_from(*other.store_);
    return {};
  });
}

}  // namespace gridwend
