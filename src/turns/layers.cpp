#include "base/errors.hpp"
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
                               {"behaviour", 0, int(Behaviour::dont_stop)},
                               {"zone", 0, int(Zone::occupied)},
                               {"dangerous", 0, 1},
                               {"unknown", 0, 1}};

Result<void> check_layer(TurnLayer layer) {
  if (std::size_t(layer) < std::size(kinds)) return {};
  return fail(ErrorCode::invalid_argument, "there is no layer number ", int(layer));
}

Result<void> check_value(TurnLayer layer, Cell cell, int value) {
  const auto [name, least, most] = kinds[int(layer)];
  if (value >= least && value <= most) return {};
  return fail(ErrorCode::invalid_argument, name, " ", value, " at ", cell, " is not between ",
              least, " and ", most);
}

}  // namespace

void detail::LayerStore::write(TurnLayer layer, const Floor& floor, Cell cell, int value) {
  floors_.resize(std::max(floors_.size(), std::size_t(floor.number) + 1));
  FloorLayers& layers = floors_[floor.number];
  if (layers.born != floor.born) layers = {floor.born};
  std::vector<int>& values = layers.values[int(layer)];
  values.resize(floor.terrain.size(), FloorLayers::unset);
  values[floor.offset(floor.lattice.to_site(cell))] = std::max(value, forbidden);
  in_use_ |= bit(int(layer));
  if (layer == TurnLayer::price && value >= 0) least_price_ = std::min(least_price_, value);
}

void detail::LayerStore::clear(TurnLayer layer) {
  for (FloorLayers& layers : floors_) layers.values[int(layer)].clear();
  in_use_ &= ~bit(int(layer));
  if (layer == TurnLayer::price) least_price_ = highest;
}

TurnLayers::TurnLayers(const World& world)
    : store_(std::make_unique<detail::LayerStore>(detail::WorldState::of(world).atlas)) {}
TurnLayers::TurnLayers(TurnLayers&&) noexcept = default;
TurnLayers& TurnLayers::operator=(TurnLayers&&) noexcept = default;
TurnLayers::~TurnLayers() = default;

Result<void> TurnLayers::assign(TurnLayer layer, std::span<const int> values, int floor) {
  GW_TRY(check_layer(layer));
  const Result<const detail::Floor*> on = store_->atlas().locate_floor(floor);
  if (!on) return on.error();
  const detail::Lattice& lattice = (*on)->lattice;
  const Rect bounds = lattice.bounds();
  if (values.size() != std::size_t(bounds.width) * bounds.height) {
    return fail(ErrorCode::invalid_argument, "the ", kinds[int(layer)].name, " layer has ",
                values.size(), " values, but floor ", floor, " is ", bounds);
  }
  const auto cell_at = [&](std::size_t i) {
    return Cell{bounds.x + int(i % bounds.width), bounds.y + int(i / bounds.width), floor};
  };
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (lattice.contains(cell_at(i))) GW_TRY(check_value(layer, cell_at(i), values[i]));
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (lattice.contains(cell_at(i))) store_->write(layer, **on, cell_at(i), values[i]);
  }
  return {};
}

Result<void> TurnLayers::set(TurnLayer layer, Cell cell, int value) {
  GW_TRY(check_layer(layer));
  GW_TRY(store_->atlas().locate(cell, "layer cell"));
  GW_TRY(check_value(layer, cell, value));
  store_->write(layer, *store_->atlas().floor(cell.floor), cell, value);
  return {};
}

std::optional<int> TurnLayers::get(TurnLayer layer, Cell cell) const {
  if (!check_layer(layer) || store_->atlas().find(cell) == detail::no_spot) return std::nullopt;
  const detail::Floor& floor = *store_->atlas().floor(cell.floor);
  const detail::FloorLayers* layers = store_->find(floor);
  if (layers == nullptr) return std::nullopt;
  const int value = layers->at(layer, floor.offset(floor.lattice.to_site(cell)));
  return value != detail::FloorLayers::unset ? std::optional(value) : std::nullopt;
}

void TurnLayers::clear(TurnLayer layer) {
  if (check_layer(layer)) store_->clear(layer);
}

}  // namespace gridwend
