#include "turns/tile_reader.hpp"

#include "base/assert.hpp"
#include "world/relief.hpp"

namespace gridwend::detail {
namespace {

/// The behaviour that keeps to the restrictions of both.
Behaviour stricter(Behaviour a, Behaviour b) {
  using enum Behaviour;
  const auto either = [&](Behaviour one) { return a == one || b == one; };
  // A tile on which the unit must end its turn but may not stop is of no use.
  if (either(dont_stop) && (either(dont_leave) || either(entry_ends_turn))) return dont_enter;
  for (const Behaviour one : {dont_enter, dont_leave, dont_stop, entry_ends_turn, stop_ends_turn}) {
    if (either(one)) return one;
  }
  return normal;
}

/// Adds the rules of one more cell to those of a body. It pays for the dearest cell, and any cell
/// can refuel it.
void add_covered_cell(const TileRules& cell, TileRules& body) {
  body.price = std::min(body.price, cell.price) < 0 ? forbidden : std::max(body.price, cell.price);
  body.extra_cost = std::max(body.extra_cost, cell.extra_cost);
  body.reserve = std::min(body.reserve, cell.reserve);
  body.behaviour = stricter(body.behaviour, cell.behaviour);
  body.zone = std::max(body.zone, cell.zone);
  body.dangerous |= cell.dangerous;
  body.known &= cell.known;
}

}  // namespace

void TileReader::set_options(const TurnOptions& options, const TurnQuery& query) {
  options_ = &options;
  layers_ = options.layers != nullptr ? LayerStore::share(*options.layers) : nullptr;
  attack_price_ = query.may_attack ? options.attack_price : std::nullopt;
  attacks_after_move_ = has_attacks() && !attack_needs_moves(options);
  overflowed_.reset();
  indexed_mover_ = nullptr;
  fog_.reset(atlas(), options, layers_.get(), query.is_walk);
  occupants_.reset(world_, options, query, fog_);
  way_overlay_.closed_ways = options.overlay.closed_ways;
  way_overlay_.only_floor = options.overlay.only_floor;
  way_overlay_.layers = options.overlay.layers;
}

void TileReader::set_unit(const Unit& unit) {
  const MoveLayer& layer = *world_.find_layer(unit.mover);
  if (std::exchange(indexed_mover_, &layer) != &layer) {
    graph_.reset(layer, &way_overlay_);
    fog_.set_mover(layer, graph_.layers());
    has_refuel_index_ = false;
  }
  cost_layers_ = layer.layers(graph_.layers());
  start_ = atlas().find(unit.cell);
  has_tolls_ = layer.is_uneven() && !fog_.is_on();
  // The mover's blocks know nothing of a step off a wall, or of the map that a player believes in.
  if (fog_.is_on() || layer.entry(start_) == 0) {
    atlas().for_each_floor(
        [&](const Floor& floor) { has_tolls_ |= Relief::matters(floor, layer.rules()); });
  }
  is_large_ = !proximity().is_single_cell();
  index_terrain(unit);
  unknown_price_ = options_->unknown_price ? *options_->unknown_price : guess_price();

  derives_reserve_ = unit.fuel > 0 && !options_->refuel_points.empty();
  if (!derives_reserve_ || std::exchange(has_refuel_index_, true)) return;
  known_refuel_points_.clear();
  for (const Cell point : options_->refuel_points) {
    if (!fog_.is_unknown(atlas().find(point))) known_refuel_points_.push_back(point);
  }
  refuel_index_.build(atlas(), layer.rules().grid, known_refuel_points_);
}

void TileReader::index_terrain(const Unit& unit) {
  for (const TerrainRules& rules : table_) entry_numbers_[int(rules.terrain)] = 0;
  table_.clear();
  entries_.assign(1, {{.price = 0}});
  // A row joins `table_` after there is room for it and before it is indexed, so that the loop
  // above is right even if an allocation here has failed.
  for (const TerrainRules& rules : unit.terrain) {
    const auto& [terrain, price, extra_cost, behaviour, dangerous, no_zone] = rules;
    entry_numbers_.resize(std::max(entry_numbers_.size(), std::size_t(terrain) + 2));
    table_.push_back(rules);
    entry_numbers_[int(terrain)] = std::uint32_t(entries_.size());
    const TileRules given{price.value_or(0), extra_cost, 1, behaviour, Zone::free, dangerous};
    entries_.push_back({given, mask_if<int>(!price), quick_price(given),
                        mask_if<int>(!price && flags_of(given) == 0), no_zone});
  }
}

int TileReader::guess_price() const {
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

int TileReader::least_price() const {
  if (options_->least_price) return *options_->least_price;
  if (options_->tile || options_->step) return 0;
  int least = attacks_after_move() ? 1 : std::min(1, attack_price_.value_or(1));
  for (const TerrainRules& row : table_) least = row.price == 0 ? 0 : least;
  if (fog_.is_on() && unknown_price_ == 0) return 0;
  if (layers_ == nullptr || !layers_->has(TurnLayer::price)) return least;
  return fog_.is_on() || layers_->has_free_tile() ? 0 : least;
}

int TileReader::most_extra_cost() const {
  const bool is_layered = layers_ != nullptr && layers_->has(TurnLayer::extra_cost);
  if (options_->tile || (is_layered && fog_.is_on())) return std::numeric_limits<int>::max();
  int most = is_layered ? layers_->most_extra_cost() : 0;
  for (const TerrainRules& row : table_) most = std::max(most, row.extra_cost);
  return most;
}

BlockSources TileReader::sources(BlockId id) {
  const CellId first = cell_id_in(id, 0);
  const Floor& floor = atlas().floor_of(first);
  const bool has_marks = is_large_ ? !occupants_.empty() : occupants_.find(id) != nullptr;
  const bool has_links = fog_.is_on()
                             ? atlas().grid().wrap != Wrap::none || !mover().links_in(id).empty()
                             : mover().block(id).links != nullptr;
  BlockSources found{&floor,
                     atlas().coords(first),
                     fog_.is_on() ? &fog_.block(id).block : &graph_.block(id),
                     layers_ != nullptr ? layers_->find(floor) : nullptr,
                     atlas().cell(first),
                     floor.lattice.is_verbatim(),
                     false,
                     has_links || (has_marks && has_attacks())};
  found.is_finished = !has_marks && !needs_finishing(found);
  return found;
}

bool TileReader::needs_finishing(const BlockSources& sources) const {
  const bool replaces_prices = !table_.empty() || sources.layers != nullptr;
  // An entry cost has the cost layers in it, so they are added apart only where a price replaces
  // it, or it cannot hold the sum.
  return fog_.is_on() || derives_reserve_ || options_->tile || (is_large_ && replaces_prices) ||
         (!cost_layers_.empty() && (replaces_prices || sources.move_block->is_wide)) ||
         (layers_ != nullptr && layers_->has(TurnLayer::zone));
}

int TileReader::toll(CellId from, CellId to) {
  if (covers_unknown(from) || covers_unknown(to)) return 0;
  const Floor& floor = atlas().floor_of(from);
  const Coords start = atlas().coords(from);
  const bool is_open = mover().entry(from) != 0 && mover().entry(to) != 0 && !fog_.is_on();
  // A floor may be so narrow that several directions lead to one cell.
  std::uint32_t least = max_move_rate + 1;
  for (const int direction : Bits(mover().pattern(floor.number)[index_of(from)])) {
    if (floor.lattice.wrapped(start + compass[direction]) != atlas().coords(to)) continue;
    const bool is_stored = is_open && atlas().grid().wrap == Wrap::none;
    least = std::min(
        least, is_stored ? mover().toll(to, opposite(direction))
                         : Relief(floor, mover().rules(), start, 1).toll({}, direction, outgoing));
  }
  return int(least);
}

std::span<const Terrain> TileReader::terrain_of(const BlockSources& sources, int row) {
  const Coords coords = sources.coords(index_at(0, row));
  const int count =
      std::min(block_side, sources.floor->lattice.row_span(coords.y).second - coords.x);
  GW_ASSERT(count > 0);
  return {sources.floor->terrain.data() + sources.floor->offset(coords), std::size_t(count)};
}

void TileReader::price_row(const BlockSources& sources, int row, int* prices) const {
  const std::uint16_t* entry = sources.move_block->entry + index_at(0, row);
  if (table_.empty()) {
    std::copy_n(entry, block_side, prices);
    return;
  }
  for (const Terrain terrain : terrain_of(sources, row)) {
    const TerrainEntry& given = entry_of(terrain);
    *prices++ = given.quick_price | (given.adds_entry & *entry++);
  }
}

std::span<TileRules> TileReader::read_row(const BlockSources& sources, int row, TileRules* tiles) {
  const int first = index_at(0, row);
  const Coords coords = sources.coords(first);
  const std::span<const Terrain> terrain = terrain_of(sources, row);
  const int count = int(terrain.size());
  const std::span<TileRules> filled(tiles, count);
  const std::uint16_t* entry = sources.move_block->entry + first;
  for (int i = 0; i < count; ++i) {
    const TerrainEntry& given = entry_of(terrain[i]);
    tiles[i] = given.rules;
    tiles[i].price = given.rules.price | (given.keeps_entry & entry[i]) | -int(entry[i] == 0);
  }
  if (sources.layers != nullptr &&
      sources.layers->read_all(sources.layers->offset(*sources.floor, coords), filled)) {
    for (int i = 0; i < count; ++i) tiles[i].price |= -int(entry[i] == 0);
  }
  if (sources.is_finished) return filled;
  const int start = sources.floor->lattice.row_span(coords.y).first;
  for (int i = std::max(start - coords.x, 0); i < count; ++i) {
    if (sources.floor->is_loaded(coords + Offset{i, 0}))
      finish_position(sources, sources.floor->cell_id(coords) + i, tiles[i]);
  }
  return filled;
}

/// What the terrain and the layers give one cell of a large unit.
TileRules TileReader::read_cell(CellId cell) const {
  const Floor& floor = atlas().floor_of(cell);
  const Coords coords = atlas().coords(cell);
  const TerrainEntry& given = entry_of(floor.terrain[floor.offset(coords)]);
  const int cost = mover().rules().cost_of(floor, coords);
  TileRules tile = given.rules;
  tile.price |= given.keeps_entry & cost;
  if (const FloorLayers* layers = layers_ != nullptr ? layers_->find(floor) : nullptr)
    layers->read_all(layers->offset(floor, coords), {&tile, 1});
  if (cost == 0) tile.price = forbidden;
  return tile;
}

bool TileReader::is_zoneless(CellId cell) {
  const Floor& floor = atlas().floor_of(cell);
  return entry_of(floor.terrain[floor.offset(atlas().coords(cell))]).no_zone &&
         !fog_.is_unknown(cell);
}

/// Applies fog, refuel points and zones to the rules of one cell, and adds its marks to `marks`.
void TileReader::finish_cell(CellId cell, TileRules& tile, Marks& marks) {
  const bool is_unknown = fog_.is_unknown(cell);
  if (is_unknown || derives_reserve_) {
    const Floor& floor = atlas().floor_of(cell);
    const bool reads_layers =
        layers_ != nullptr && (!is_unknown || options_->layers_show_through_fog);
    const FloorLayers* layers = reads_layers ? layers_->find(floor) : nullptr;
    const std::size_t offset = layers != nullptr ? layers->offset(floor, atlas().coords(cell)) : 0;
    if (is_unknown) tile = {.price = unknown_price_, .known = false};
    if (is_unknown && layers != nullptr) layers->read_shown_through_fog(offset, {&tile, 1});
    if (derives_reserve_ &&
        (layers == nullptr || layers->at(TurnLayer::reserve, offset) == FloorLayers::unset)) {
      constexpr int beyond_any_tank = max_move_rate * (max_fuel + 1);
      const std::int64_t steps = refuel_index_.steps_from(atlas().cell(cell));
      tile.reserve =
          int(std::min<std::int64_t>(steps * options_->rules.whole_move, beyond_any_tank));
    }
  }

  if (!cost_layers_.empty() && tile.price >= 0) {
    const std::int64_t extra = cost_layers_.at(cell);
    tile.price = extra == LayerSum::barred
                     ? forbidden
                     : int(std::min<std::int64_t>(tile.price + extra, no_way));
  }

  unsigned bits = occupants_.marks(cell);
  if ((bits & OccupantIndex::controlled) != 0 && !is_unknown &&
      occupants_.any_control(cell,
                             [&](const auto& control) { return !is_zoneless(control.source); })) {
    tile.zone = std::max(tile.zone, Zone::controlled);
  }
  if (tile.zone != Zone::free && is_zoneless(cell)) tile.zone = Zone::free;
  // Games list all their units, so a friend under the unit's own body is the unit itself.
  if ((bits & OccupantIndex::has_friend) != 0 && proximity().covers(start_, {&cell, 1}))
    bits &= ~unsigned{OccupantIndex::has_friend};
  if ((bits & OccupantIndex::surcharged) != 0)
    marks.surcharge += occupants_.find(block_of(cell))->surcharges[index_of(cell)];
  marks.bits |= bits;
}

void TileReader::finish_position(const BlockSources& sources, CellId position, TileRules& tile) {
  // An attack does not move the body, so only the target's own cell counts for it.
  const bool is_attack = is_target(position);
  Marks marks;
  if (is_large_ || !cost_layers_.empty()) tile = read_cell(position);
  finish_cell(position, tile, marks);
  if (is_large_ && !is_attack) {
    proximity().for_each_covered(position, [&](CellId cell) {
      if (cell == position) return;
      TileRules part = read_cell(cell);
      finish_cell(cell, part, marks);
      add_covered_cell(part, tile);
    });
  }
  const bool is_wall = sources.move_block->entry[index_of(position)] == 0 ||
                       (marks.bits & OccupantIndex::blocked) != 0;
  if (is_wall && !is_attack) tile.price = forbidden;
  if (marks.bits != 0) add_marks(position, marks, tile);
  if (options_->tile) options_->tile(sources.cell(index_of(position)), tile);
  if (is_wall && !(is_attack && tile.behaviour == Behaviour::dont_leave)) tile.price = forbidden;
}

void TileReader::add_marks(CellId position, Marks marks, TileRules& tile) {
  using enum OccupantIndex::Mark;
  const auto has = [&](unsigned bits) { return (marks.bits & bits) != 0; };
  if (has(blocked)) tile.price = forbidden;
  if (tile.price >= 0) {
    // The search treats all prices above a turn alike, so only a callback could tell the
    // difference.
    const std::int64_t price = tile.price + marks.surcharge;
    tile.price = int(std::min<std::int64_t>(price, std::numeric_limits<int>::max()));
    if (tile.price != price && (options_->tile || options_->step))
      overflowed_ = atlas().cell(position);
  }
  if (has(has_friend | has_enemy) && tile.zone != Zone::free) tile.zone = Zone::occupied;
  if (has(has_city) && options_->rules.zones == ZoneRule::bars_crossing) tile.zone = Zone::free;

  const bool is_shut = tile.price < 0 || tile.behaviour == Behaviour::dont_enter;
  if (is_target(position) && (attacks_after_move() || !is_shut)) {
    tile.price = *attack_price_;
    tile.behaviour = Behaviour::dont_leave;
    tile.dangerous = false;
  } else if (has(has_enemy)) {
    tile.behaviour = Behaviour::dont_enter;
  } else {
    if (has(has_friend)) tile.behaviour = stricter(tile.behaviour, options_->rules.friends);
    if (has(ambushed)) tile.behaviour = stricter(tile.behaviour, Behaviour::entry_ends_turn);
  }
}

bool TileReader::covers_unknown(CellId position) {
  bool found = false;
  if (fog_.is_on())
    proximity().for_each_covered(position, [&](CellId cell) { found |= fog_.is_unknown(cell); });
  return found;
}

bool TileReader::is_overlay_blocked(CellId position) const {
  unsigned bits = 0;
  proximity().for_each_covered(position, [&](CellId cell) { bits |= occupants_.marks(cell); });
  return (bits & OccupantIndex::blocked) != 0;
}

void TileReader::for_each_other_move(CellId position, Sense sense,
                                     FunctionRef<void(CellId, std::optional<int>)> visit) {
  if (fog_.is_on()) {
    const Floor& floor = atlas().floor_of(position);
    for (const int direction :
         Bits(fog_.block(block_of(position)).seams[sense][index_of(position)])) {
      const CellId other =
          floor.cell_id(*floor.lattice.wrapped(atlas().coords(position) + compass[direction]));
      if (other != position) visit(other, std::nullopt);
    }
  } else if (graph_.entry(position) == 0) {
    for (const Move& move : graph_.moves_of_blocked(position, sense))
      visit(move.other, std::nullopt);
  }
  graph_.for_each_link(position, sense, [&](const Move& move) {
    if (move.direction != along_way) {
      if (!fog_.is_on()) visit(move.other, std::nullopt);
    } else if (!covers_unknown(position) && !covers_unknown(move.other) &&
               !is_overlay_blocked(position)) {
      visit(move.other, int(move.cost / graph_.length(east)));
    }
  });
}

void TileReader::for_each_target(CellId position, FunctionRef<void(CellId)> visit) const {
  const Proximity reach = attack_proximity();
  reach.for_each_covered(position, [&](CellId own) {
    if ((occupants_.marks(own) & OccupantIndex::near_enemy) == 0) return;
    for (const CellId cell : reach.touching(own, outgoing)) {
      if (is_target(cell) && !reach.covers(position, {&cell, 1})) visit(cell);
    }
  });
}

bool TileReader::share_controller(CellId from, CellId to) {
  const auto any_control = [&](CellId position, auto&& test) {
    bool found = false;
    const auto look_at = [&](CellId cell) {
      found = found || occupants_.any_control(cell, [&](const OccupantIndex::Control& control) {
        return !fog_.is_unknown(cell) && !is_zoneless(cell) && !is_zoneless(control.source) &&
               test(control.enemy);
      });
    };
    position == to&& is_target(to) ? look_at(to) : proximity().for_each_covered(position, look_at);
    return found;
  };
  const auto anyone = [](std::uint32_t) { return true; };
  if (!any_control(from, anyone) || !any_control(to, anyone)) return true;
  return any_control(from, [&](std::uint32_t enemy) {
    return any_control(to, [enemy](std::uint32_t other) { return other == enemy; });
  });
}

}  // namespace gridwend::detail
