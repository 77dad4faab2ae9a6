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
  has_details_ = layers_ != nullptr || !presence_.empty() || derives_reserve_ || options.tile;
  is_bare_ = !has_details_ && table_.empty() && !fog_.is_on();
}

void Board::index_terrain(const Unit& unit) {
  for (const TerrainRules& rules : table_) rows_[int(rules.terrain)] = 0;
  table_ = unit.terrain;
  for (std::uint32_t row = 0; row < table_.size(); ++row) {
    auto& [terrain, price, extra_cost, behaviour, dangerous, no_zone] = table_[row];
    // Every price above a turn's moves acts alike, so these bounds leave room for a surcharge.
    if (price) price = *price < 0 ? -2 * max_entry_cost : std::min(*price, 1 << 30);
    rows_.resize(std::max(rows_.size(), std::size_t(terrain) + 1));
    rows_[int(terrain)] = row + 1;
  }
}

int Board::guess_price() const {
  const TurnRules& rules = options_->rules;
  if (rules.unknown == Guess::impassable) return forbidden;
  if (rules.unknown == Guess::whole_move) return rules.whole_move;
  int dearest = rules.whole_move;
  bool any_shut = false;
  for (const TerrainRules& row : table_) {
    const bool is_shut = row.price.value_or(0) < 0 || row.behaviour == Behaviour::ignore;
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
  return fog_.is_on() ? 0 : std::min(least, layers_->least_price());
}

Sector Board::sector(BlockId id) const {
  const Floor& floor = atlas().floor_of(spot_in(id, 0));
  return {&floor, atlas().site(spot_in(id, 0)), &graph_.block(id),
          layers_ != nullptr ? layers_->find(floor) : nullptr, presence_.find(id)};
}

int Board::overlay_surcharge(const Sector& sector, int index) const {
  return sector.block->entry[index] - graph_.layer().entry(sector.floor->spot(sector.site(index)));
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

void Board::guess(Cell cell, TileRules& tile) const {
  tile.known = false;
  tile.price = fog_.seems_open(cell) ? unknown_price_ : forbidden;
}

void Board::add_details(const Sector& sector, int index, std::size_t offset,
                        TileRules& tile) const {
  const bool is_wall = tile.known ? sector.block->entry[index] == 0
                                  : !fog_.seems_open(sector.cell(index));
  if (derives_reserve_) tile.reserve = default_reserve(sector.cell(index));
  if (const FloorLayers* layers = sector.layers) {
    if (tile.known) {
      int price = FloorLayers::unset;
      layers->read(TurnLayer::price, offset, price);
      if (price != FloorLayers::unset) {
        tile.price = price < 0 ? price : std::min(price, 1 << 30) + surcharge(sector, index);
      }
      layers->read(TurnLayer::zone, offset, tile.zone);
    }
    if (tile.known || options_->layers_show_through_fog) {
      layers->read(TurnLayer::extra_cost, offset, tile.extra_cost);
      layers->read(TurnLayer::reserve, offset, tile.reserve);
      layers->read(TurnLayer::behaviour, offset, tile.behaviour);
      layers->read(TurnLayer::dangerous, offset, tile.dangerous);
    }
  }
  if (sector.presence != nullptr) add_occupants(sector.presence->marks[index], tile);
  if (tile.zone != Zone::free && is_zoneless(sector.cell(index))) tile.zone = Zone::free;
  if (options_->tile) options_->tile(sector.cell(index), tile);
  if (is_wall) tile.price = forbidden;
}

}  // namespace gridwend::detail
