#include <algorithm>
#include <bit>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "gridwend/turns/rules.hpp"
#include "turns/layer_store.hpp"
#include "world/world_state.hpp"

namespace gridwend {
namespace {

using detail::fail;

struct LayerKind {
  std::string_view name;
  int least;
  int most;
};

constexpr int lowest = std::numeric_limits<int>::min();
constexpr int highest = std::numeric_limits<int>::max();
constexpr LayerKind kinds[] = {{"price", lowest, highest},
                               {"extra_cost", 0, highest},
                               {"reserve", lowest, highest},
                               {"behaviour", 0, int(Behaviour::stop_ends_turn)},
                               {"zone", 0, int(Zone::occupied)},
                               {"dangerous", 0, 1},
                               {"unknown", 0, 1},
                               {"unseen", 0, 1}};

Result<void> check_layer(const detail::LayerStore* store, TurnLayer layer) {
  if (store == nullptr) return detail::moved_layers();
  GW_TRY(store->world().check_alive());
  if (std::size_t(layer) < std::size(kinds)) return {};
  return fail(ErrorCode::invalid_argument, "there is no layer number ", int(layer));
}

Result<void> check_value(TurnLayer layer, Cell cell, int value) {
  if (detail::is_value_of(layer, value)) return {};
  const auto [name, least, most] = kinds[int(layer)];
  return fail(ErrorCode::invalid_argument, name, " ", value, " at ", cell, " is not between ",
              least, " and ", most);
}

}  // namespace

void detail::LayerStore::count(TurnLayer layer, std::span<const int> values, int times) {
  if (layer == TurnLayer::price) free_tiles_ += times * std::ranges::count(values, 0);
  if (layer != TurnLayer::extra_cost) return;
  for (const int value : values) {
    if (value > 0) extra_costs_[std::bit_width(unsigned(value))] += times;
  }
}

int detail::LayerStore::most_extra_cost() const {
  int bits = 31;
  while (bits > 0 && extra_costs_[bits] == 0) --bits;
  return int(bit(bits) - 1);
}

bool detail::is_value_of(TurnLayer layer, int value) {
  return value >= kinds[int(layer)].least && value <= kinds[int(layer)].most;
}

void detail::FloorLayers::add_chunk(Coords place) {
  if (chunks.find(place) != 0) return;
  reserve_more(places);
  chunks.reserve(places.size() + 1);
  for (std::size_t layer = 0; layer < values.size(); ++layer) {
    stamps[layer].reserve(places.size() + 2);
    if (!values[layer].empty()) reserve_more(values[layer], chunk_size);
  }
  for (Vector<int>& layer : values) {
    if (!layer.empty()) layer.resize(layer.size() + chunk_size, unset);
  }
  places.push_back(place);
  chunks.insert(place, std::uint32_t(places.size()));
}

detail::FloorLayers& detail::LayerStore::layers_of(const Floor& floor) {
  floors_.resize(std::max(floors_.size(), std::size_t(floor.number) + 1));
  if (!floors_[floor.number]) floors_[floor.number] = make_owned<FloorLayers>();
  FloorLayers& layers = *floors_[floor.number];
  if (!layers.are_of(floor)) layers.reset(floor.born, floor.lattice.bounds());
  return layers;
}

detail::Vector<int>& detail::LayerStore::make_room(TurnLayer layer, const Floor& floor) {
  FloorLayers& layers = layers_of(floor);
  layers.stamps[int(layer)].reserve(FloorLayers::chunks_in(layers.size(floor)));
  layers.values[int(layer)].resize(layers.size(floor), FloorLayers::unset);
  return layers.values[int(layer)];
}

// On an endless floor the area is one cell.
Result<void> detail::LayerStore::write(TurnLayer layer, const Floor& floor, Rect area,
                                       std::span<const int> values) {
  if (const FloorLayers* layers = find(floor);
      layers == nullptr || layers->values[int(layer)].empty() || floor.is_endless()) {
    GW_TRY(check_memory("the layer", std::uint64_t{FloorLayers().size(floor)} * (sizeof(int) + 1)));
    GW_TRY(or_out_of_memory("the layer", [&]() -> Result<void> {
      make_room(layer, floor);
      const Coords coords = floor.lattice.to_coords({area.x, area.y});
      if (floor.is_endless()) layers_of(floor).add_chunk({coords.x >> 4, coords.y >> 4});
      return {};
    }));
  }
  Vector<int>& stored = floors_[floor.number]->values[int(layer)];
  EditStamps& stamps = floors_[floor.number]->stamps[int(layer)];
  ++revision_;
  history_ = hashed(hashed_bytes(history_, std::as_bytes(values)), layer, floor.number, floor.born,
                    area.x, area.y, area.width, stored.size());
  floor.lattice.for_each_run(area, [&](const Lattice::Run run) {
    const std::size_t first = floors_[floor.number]->offset(floor, run.first);
    const std::span<int> out(&stored[first], run.count);
    count(layer, out, -1);
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = std::max(values[run.index + i * run.spacing], forbidden);
    count(layer, out, 1);
    for (std::size_t chunk = first / FloorLayers::chunk_size;
         chunk < FloorLayers::chunks_in(first + out.size()); ++chunk)
      stamps.set(chunk, history_);
  });
  in_use_ |= bit(int(layer));
  return {};
}

void detail::LayerStore::clear(TurnLayer layer) {
  ++revision_;
  history_ = hashed(history_, layer);
  for (const detail::Owned<FloorLayers>& layers : floors_) {
    if (layers) layers->clear(int(layer));
  }
  in_use_ &= ~bit(int(layer));
  if (layer == TurnLayer::price) free_tiles_ = 0;
  if (layer == TurnLayer::extra_cost) extra_costs_ = {};
}

TurnLayers::TurnLayers(const World& world)
    : lifetime_(detail::make_counted<char>()),
      store_(detail::make_counted<detail::LayerStore>(detail::WorldState::share(world))) {}

// NOLINTNEXTLINE(performance-noexcept-move-constructor)
TurnLayers::TurnLayers(TurnLayers&& other)
    : lifetime_(detail::make_counted<char>()), store_(std::move(other.store_)) {}

TurnLayers& TurnLayers::operator=(TurnLayers&& other) noexcept {
  const auto old = std::exchange(store_, std::exchange(other.store_, nullptr));
  if (old) old->note_owner_gone();
  return *this;
}

TurnLayers::~TurnLayers() {
  if (store_) store_->note_owner_gone();
}

Result<void> TurnLayers::assign(TurnLayer layer, std::span<const int> values, int floor) {
  GW_TRY(check_layer(store_.get(), layer));
  const Result<const detail::Floor*> on = store_->world().atlas.locate_bounded_floor(floor);
  if (!on) return on.error();
  const detail::Lattice& lattice = (*on)->lattice;
  const Rect bounds = lattice.bounds();
  if (values.size() != std::size_t(bounds.width) * bounds.height) {
    return fail(ErrorCode::invalid_argument, "the ", kinds[int(layer)].name, " layer has ",
                values.size(), " values, but floor ", floor, " is ", bounds);
  }
  const LayerKind kind = kinds[int(layer)];
  int any_is_bad = 0;
  for (const int value : values) any_is_bad |= int(value < kind.least) | int(value > kind.most);
  for (std::size_t i = 0; any_is_bad != 0 && i < values.size(); ++i) {
    const Cell cell{bounds.x + int(i % bounds.width), bounds.y + int(i / bounds.width), floor};
    if (lattice.contains(cell)) GW_TRY(check_value(layer, cell, values[i]));
  }
  return store_->write(layer, **on, bounds, values);
}

Result<void> TurnLayers::set(TurnLayer layer, Cell cell, int value) {
  GW_TRY(check_layer(store_.get(), layer));
  GW_TRY(store_->world().atlas.check_spans(cell, "layer cell"));
  GW_TRY(check_value(layer, cell, value));
  return store_->write(layer, *store_->world().atlas.floor(cell.floor), {cell.x, cell.y, 1, 1},
                       {&value, 1});
}

std::optional<int> TurnLayers::get(TurnLayer layer, Cell cell) const {
  if (!check_layer(store_.get(), layer) || !store_->world().atlas.spans(cell)) return std::nullopt;
  const detail::Floor& floor = *store_->world().atlas.floor(cell.floor);
  const detail::FloorLayers* layers = store_->find(floor);
  if (layers == nullptr) return std::nullopt;
  const int value = layers->at(layer, layers->offset(floor, floor.lattice.to_coords(cell)));
  return value != detail::FloorLayers::unset ? std::optional(value) : std::nullopt;
}

void TurnLayers::clear(TurnLayer layer) {
  if (check_layer(store_.get(), layer)) store_->clear(layer);
}

}  // namespace gridwend
