#include "turns/board.hpp"

namespace gridwend::detail {

void Board::reset(const MoveLayer& mover, const Unit& unit, const TurnOptions& options,
                  const Errand& errand) {
  graph_.reset(mover, &options.overlay);
  fog_.reset(mover, options, errand.is_walk);
  attack_price_ = errand.may_attack ? options.attack_price : std::nullopt;
  options_ = &options;
  layers_ = options.layers != nullptr ? &LayerStore::of(*options.layers) : nullptr;
  index_terrain(unit);
  unknown_price_ = options.unknown_price ? *options.unknown_price : guess_price();

  presence_.clear();
  for (const Occupant& occupant : options.occupants) {
    if (!fog_.hides(occupant.cell)) place(occupant, errand.enemy);
  }
  derives_reserve_ = unit.fuel > 0 && !options.refuel_points.empty();
  refuel_points_.clear();
  for (const Cell point : options.refuel_points) {
    if (!fog_.hides(point)) refuel_points_.push_back(point);
  }
}

void Board::index_terrain(const Unit& unit) {
  for (const TerrainRules& rules : table_) rows_[int(rules.terrain)] = 0;
  table_ = unit.terrain;
  grounds_.assign(1, {{.price = 0}});
  rows_.resize(std::max<std::size_t>(rows_.size(), 1));
  for (const auto& [terrain, price, extra_cost, behaviour, dangerous, no_zone] : table_) {
    rows_.resize(std::max(rows_.size(), std::size_t(terrain) + 2));
    rows_[int(terrain)] = std::uint32_t(grounds_.size());
    grounds_.push_back({{price.value_or(0), extra_cost, 1, behaviour, Zone::free, dangerous},
                        price ? 0 : ~0,
                        no_zone});
  }
}

int Board::guess_price() const {
  const TurnRules& rules = options_->rules;
  if (rules.unknown == Guess::impassable) return forbidden;
  if (rules.unknown == Guess::whole_move) return rules.whole_move;
  int dearest = rules.whole_move;
  bool any_shut = false;
  for (const TerrainRules& row : table_) {
    const bool is_shut = row.price.value_or(0) < 0 || row.behaviour == Behaviour::dont_enter;
    any_shut |= is_shut;
    if (!is_shut) dearest = std::max(dearest, std::min(row.price.value_or(0), max_move_rate + 1));
  }
  return any_shut ? 2 * dearest : dearest;
}

int Board::least_price() const {
  if (options_->least_price) return *options_->least_price;
  if (options_->tile || options_->step) return 0;
  int least = std::min(1, attack_price_.value_or(1));
  for (const TerrainRules& row : table_) least = row.price == 0 ? 0 : least;
  if (fog_.is_on() && unknown_price_ == 0) return 0;
  if (layers_ == nullptr || !layers_->has(TurnLayer::price)) return least;
  return fog_.is_on() || layers_->has_free_tile() ? 0 : least;
}

int Board::most_extra_cost() const {
  const bool is_layered = layers_ != nullptr && layers_->has(TurnLayer::extra_cost);
  if (options_->tile || (is_layered && fog_.is_on())) return std::numeric_limits<int>::max();
  int most = is_layered ? layers_->most_extra_cost() : 0;
  for (const TerrainRules& row : table_) most = std::max(most, row.extra_cost);
  return most;
}

Sector Board::sector(BlockId id) const {
  const Floor& floor = atlas().floor_of(spot_in(id, 0));
  return {&floor,
          atlas().site(spot_in(id, 0)),
          &graph_.block(id),
          layers_ != nullptr ? layers_->find(floor) : nullptr,
          presence_.find(id),
          atlas().cell(spot_in(id, 0)),
          floor.lattice.is_verbatim()};
}

int Board::default_reserve(Cell cell) const {
  const Rect bounds = atlas().floor(cell.floor)->lattice.bounds();
  constexpr int beyond_any_tank = max_move_rate * (max_fuel + 1);
  std::int64_t least = beyond_any_tank;
  for (const Cell point : refuel_points_) {
    if (point.floor != cell.floor) continue;
    const std::int64_t steps = graph_.layer().rules().grid.distance(cell, point, bounds);
    least = std::min(least, steps * options_->rules.whole_move);
  }
  return int(least);
}

std::span<TileRules> Board::read_row(const Sector& sector, int row, TileRules* tiles) const {
  const int first = index_at(0, row);
  const Site site = sector.site(first);
  const auto [start, end] = sector.floor->lattice.row_span(site.y);
  const int count = std::min(block_side, end - site.x);
  const Terrain* terrain = sector.floor->terrain.data() + sector.floor->offset(site);
  const std::uint16_t* entry = sector.block->entry + first;
  for (int i = 0; i < count; ++i) {
    const Ground& given = ground(terrain[i]);
    tiles[i] = given.rules;
    tiles[i].price = given.rules.price | (given.keeps_entry & entry[i]) | -int(entry[i] == 0);
  }
  if (sector.layers != nullptr) read_layers(sector, row, {tiles, std::size_t(count)});
  if (graph_.is_patched() || fog_.is_on() || derives_reserve_ || sector.presence != nullptr ||
      options_->tile || (layers_ != nullptr && layers_->has(TurnLayer::zone))) {
    for (int i = std::max(start - site.x, 0); i < count; ++i)
      add_details(sector, first + i, tiles[i]);
  }
  return {tiles, std::size_t(count)};
}

void Board::read_layers(const Sector& sector, int row, std::span<TileRules> tiles) const {
  const std::size_t offset = sector.floor->offset(sector.site(index_at(0, row)));
  sector.layers->read_orders(offset, tiles);
  sector.layers->read(TurnLayer::zone, offset, tiles, &TileRules::zone);
  if (!sector.layers->read(TurnLayer::price, offset, tiles, &TileRules::price)) return;
  const std::uint16_t* entry = sector.block->entry + index_at(0, row);
  for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i].price |= -int(entry[i] == 0);
}

void Board::guess(const Sector& sector, int index, TileRules& tile) const {
  tile = {.price = unknown_price_, .known = false};
  if (sector.layers != nullptr && options_->layers_show_through_fog) {
    sector.layers->read_orders(sector.floor->offset(sector.site(index)), {&tile, 1});
  }
}

void Board::add_details(const Sector& sector, int index, TileRules& tile) const {
  const Cell cell = sector.cell(index);
  const std::size_t offset = sector.floor->offset(sector.site(index));
  const auto is_layered = [&](TurnLayer layer) {
    return sector.layers != nullptr && sector.layers->at(layer, offset) != FloorLayers::unset;
  };
  const int entry = sector.block->entry[index];
  bool is_wall = entry == 0;
  if (fog_.hides_position(cell)) {
    guess(sector, index, tile);
    is_wall = !fog_.seems_open(cell);
  } else if (graph_.is_patched() && tile.price >= 0 &&
             (ground(sector.floor->terrain[offset]).keeps_entry == 0 ||
              is_layered(TurnLayer::price))) {
    const int surcharge = entry - graph_.layer().entry(sector.floor->spot(sector.site(index)));
    tile.price = std::min(tile.price, 1 << 30) + surcharge;
  }
  const bool reads_layers = tile.known || options_->layers_show_through_fog;
  if (derives_reserve_ && !(reads_layers && is_layered(TurnLayer::reserve))) {
    tile.reserve = default_reserve(cell);
  }
  if (sector.presence != nullptr) add_occupants(sector.presence->marks[index], tile);
  if (tile.zone != Zone::free && is_zoneless(cell)) tile.zone = Zone::free;
  if (options_->tile) options_->tile(cell, tile);
  if (is_wall) tile.price = forbidden;
}

}  // namespace gridwend::detail
