#include "tests/turns/skirmish.hpp"

#include "tests/sight/plain_sight.hpp"

namespace gridwend::test {
namespace {

bool overlaps(const std::vector<Cell>& body, const std::set<Cell>& cells) {
  return std::ranges::any_of(body, [&](Cell cell) { return cells.contains(cell); });
}

/// The one behaviour that keeps to all of these.
Behaviour obeying(const std::set<Behaviour>& all) {
  using enum Behaviour;
  const bool must_stop = all.contains(dont_leave) || all.contains(entry_ends_turn);
  if (all.contains(dont_enter) || (must_stop && all.contains(dont_stop))) return dont_enter;
  if (must_stop) return all.contains(dont_leave) ? dont_leave : entry_ends_turn;
  return all.contains(dont_stop)        ? dont_stop
         : all.contains(stop_ends_turn) ? stop_ends_turn
                                        : normal;
}

}  // namespace

Skirmish::Skirmish(std::uint64_t seed, const TurnRules& rules)
    : scene(seed, {.longest_side = 20, .bodies = seed % 8 == 0}),
      layers_(scene.world),
      cells_(scene.plain.cells()) {
  if (random().percent(20)) {
    scene.plain.mover.footprint =
        random().pick<Footprint>({square_footprint(2), {{0, 0}, {-1, 0}}, {{0, 0}, {0, 1}}});
    scene.mover = scene.world.add_mover(scene.plain.mover).value();
  }
  if (random().percent(30)) add_thin_walls();
  options = {rules, &layers_};
  unit = {scene.open_cell(), random().pick({1, 2, 3, 3, 4, 6})};
  unit.mover = scene.mover;
  unit.diagonals_taken = int(seed % 5);
  if (random().percent(40)) unit.moves_left = random().between(0, unit.move_rate + 3);
  unit.ignores_zones = random().percent(10);
  if (random().percent(10)) options.rules.turn_factor = random().pick({1, 7, 1 << 20});
  if (random().percent(20)) options.rules.attack = Attack(random().below(3));
  if (random().percent(15)) options.max_turns = random().between(1, 5);
  if (random().percent(20)) scene.add_overlay();
  options.overlay = scene.plain.overlay;
  known_ = scene.plain;
  if (random().percent(35)) add_fog();

  lone_ = known_;
  lone_.overlay = {};
  lone_.mover.layers = {};
  lone_.mover.footprint = {{0, 0}};
  lone_.mover.corners = Corners::always;
  other_ = lone_;
  other_.mover = {.corners = Corners::always};

  add_terrain();
  add_layers();
  if (random().percent(25)) add_fuel();
  if (random().percent(70)) add_occupants();
  if (random().percent(20)) {
    options.step = [](Cell from, Cell to, int price) {
      const int choices[] = {price, price, price, 0, 1, 1, forbidden, price / 2 + 2};
      Random chance(from.x * 7LL + from.y * 131LL + to.x * 4'099LL + to.y * 65'537LL);
      return choices[chance.below(8)];
    };
  }
  targets_ = presence(unit, Side::enemy).enemies;
  if (!options.attack_price) targets_.clear();
}

void Skirmish::add_thin_walls() {
  const std::vector<Offset> sides = scene.plain.sides();
  for (const Cell cell : cells_) {
    const Cell other = scene.plain.moved(cell, sides[random().below(sides.size())]);
    if (!random().percent(10) || other == cell || !scene.plain.has(other)) continue;
    scene.world.set_edge(cell, other, Edge::wall).value();
    scene.plain.barred.insert({{cell, other}, {other, cell}});
  }
}

/// The oracle gets a world in which the unknown tiles are bare floor.
void Skirmish::add_fog() {
  const int density = random().pick({0, 5, 30});
  for (const Cell cell : cells_) {
    if (random().percent(20)) {
      unseen_.insert(cell);
      layers_.set(TurnLayer::unseen, cell, 1).value();
    }
    if (!random().percent(density)) continue;
    unknown_.insert(cell);
    unseen_.insert(cell);
    known_.terrain(cell) = 1;
    known_.crawls.erase(cell);
    known_.unknown.insert(cell);
    layers_.set(TurnLayer::unknown, cell, 1).value();
  }
  std::erase_if(known_.barred, [&](const auto& edge) {
    return overlaps({edge.first, edge.second}, unknown_);
  });
  std::erase_if(known_.ways, [&](const auto& way) {
    return overlaps(known_.covered(way.second.from), unknown_) ||
           overlaps(known_.covered(way.second.to), unknown_);
  });
  if (options.rules.unknown == Guess::dearest) options.unknown_price = random().between(0, 5);
}

void Skirmish::add_terrain() {
  const int guess = options.rules.unknown == Guess::impassable ? -1 : options.rules.whole_move;
  for (int terrain = 1; terrain <= 3 && random().percent(70); ++terrain) {
    unit.terrain.push_back({Terrain(terrain), random().pick({0, 1, 1, 2, 3, 5}),
                            random().pick({0, 0, 1, 4}), Behaviour::normal,
                            terrain == 3 && random().percent(30), random().percent(10)});
  }
  for (const Cell cell : cells_) {
    TileRules& tile = cell_rules_[cell] = {lone_.entry(cell)};
    const auto terrain = std::size_t(known_.terrain(cell));
    if (unknown_.contains(cell)) {
      tile.price = options.unknown_price.value_or(guess);
    } else if (terrain >= 1 && terrain <= unit.terrain.size()) {
      const TerrainRules& rules = unit.terrain[terrain - 1];
      tile.price = rules.price.value_or(0);
      tile.extra_cost = rules.extra_cost;
      tile.dangerous = rules.dangerous;
      if (rules.no_zone) zoneless_.insert(cell);
    }
  }
}

template <class Field>
void Skirmish::scatter(TurnLayer layer, Field TileRules::*field, int percent,
                       std::initializer_list<int> values) {
  for (const Cell cell : cells_) {
    if (!random().percent(percent)) continue;
    const int value = random().pick(values);
    layers_.set(layer, cell, value).value();
    if (!unknown_.contains(cell)) cell_rules_[cell].*field = Field(value);
  }
}

void Skirmish::add_layers() {
  const int cheapest = random().below(2);
  if (random().percent(60))
    scatter(TurnLayer::price, &TileRules::price, 90,
            {-1, cheapest, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 9});
  if (random().percent(50)) {
    const int heavy = random().pick({3, 20'000, 40'000'000});
    scatter(TurnLayer::extra_cost, &TileRules::extra_cost, 60, {0, 1, 2, 7, heavy});
  }
  if (random().percent(35))
    scatter(TurnLayer::behaviour, &TileRules::behaviour, 18, {1, 2, 3, 3, 4, 5, 5});
  if (random().percent(30)) scatter(TurnLayer::dangerous, &TileRules::dangerous, 25, {1});
}

void Skirmish::add_fuel() {
  unit.fuel = random().between(1, 3);
  unit.fuel_left = random().between(1, unit.fuel);
  if (random().percent(50))
    return scatter(TurnLayer::reserve, &TileRules::reserve, 40, {-1, 0, 0, 0, 0, 2, 3});
  unit.move_rate *= options.rules.whole_move;
  options.refuel_points = {unit.cell};
  for (std::size_t count = cells_.size() / 12; count > 0; --count)
    options.refuel_points.push_back(scene.any_cell());
  std::vector<Cell> points = options.refuel_points;
  std::erase_if(points, [&](Cell point) { return unknown_.contains(point); });
  for (const Cell cell : cells_)
    cell_rules_[cell].reserve =
        int(std::min<std::int64_t>(lone_.distance(cell, points), 1'000)) * options.rules.whole_move;
}

void Skirmish::add_occupants() {
  if (random().percent(50)) options.attack_price = random().between(0, 3);
  large_occupant_ = random().pick<Footprint>({square_footprint(2), {{0, 0}, {-1, 1}}});
  const MoverId large = scene.world.add_mover({.footprint = large_occupant_}).value();
  has_ambushers_ = random().percent(10);
  for (std::size_t count = cells_.size() / 20 + 1; count > 0; --count) {
    options.occupants.push_back({scene.any_cell(), Side(random().below(2)), random().percent(90),
                                 random().percent(20) ? std::optional(large) : std::nullopt,
                                 random().percent(15), has_ambushers_ && random().percent(30)});
  }
  if (random().percent(30)) options.occupants.push_back({unit.cell, Side::friendly});
}

Cell Skirmish::nearest_occupant() const {
  return std::ranges::min(options.occupants, {},
                          [&](const Occupant& occupant) {
                            return occupant.side == Side::enemy
                                       ? lone_.distance(unit.cell, {occupant.cell})
                                       : never;
                          })
      .cell;
}

bool Skirmish::attack_needs_moves() const {
  return options.rules.attack == Attack::needs_moves ||
         (options.rules.attack == Attack::by_price && options.attack_price > 0);
}

/// The cell, and all that might be beside it.
std::vector<Cell> Skirmish::around(Cell cell) const {
  std::vector<Cell> cells;
  for (int i = 0; i < 9; ++i) {
    const Cell other = known_.moved(cell, {i % 3 - 1, i / 3 - 1});
    if (known_.has(other)) cells.push_back(other);
  }
  return cells;
}

Skirmish::Presence Skirmish::presence(const Unit& mover, Side enemy) const {
  Presence found;
  for (const Occupant& occupant : options.occupants) {
    std::vector<Cell> body;
    for (const Offset part : occupant.mover ? large_occupant_ : Footprint{{0, 0}}) {
      if (known_.has(known_.moved(occupant.cell, part)))
        body.push_back(known_.moved(occupant.cell, part));
    }
    const auto shows = [&](Cell cell) {
      return !(occupant.is_city ? unknown_ : unseen_).contains(cell);
    };
    if (occupant.is_hidden || std::ranges::none_of(body, shows)) continue;
    if (occupant.is_city) found.cities.insert(body.begin(), body.end());
    if (occupant.side != enemy) {
      if (!occupant.is_city) found.friends.insert(body.begin(), body.end());
      continue;
    }
    found.enemies.insert(body.begin(), body.end());
    std::set<Cell>& zone = found.zones.emplace_back();
    for (const Cell source : body) {
      if (!occupant.has_zone || zoneless_.contains(source)) continue;
      for (const Cell cell : around(source)) {
        if (unknown_.contains(cell) || zoneless_.contains(cell)) continue;
        if (cell == source || other_.is_beside(source, {cell})) zone.insert(cell);
      }
    }
  }
  for (const Cell own : known_.covered(mover.cell)) found.friends.erase(own);
  return found;
}

TileRules Skirmish::rules_of(const std::vector<Cell>& body, const Presence& presence) const {
  TileRules tile{.price = 0, .reserve = std::numeric_limits<int>::max()};
  std::set<Behaviour> behaviours;
  bool is_shut = false;
  for (const Cell cell : body) {
    const TileRules& part = cell_rules_.at(cell);
    const std::int64_t extra = known_.layer_cost(cell);
    is_shut |= part.price < 0 || extra == forbidden || lone_.entry(cell) == 0 ||
               std::ranges::count(options.overlay.blocked, cell) != 0;
    tile.price = std::max(tile.price, part.price + int(extra));
    tile.extra_cost = std::max(tile.extra_cost, part.extra_cost);
    tile.reserve = std::min(tile.reserve, part.reserve);
    tile.dangerous |= part.dangerous;
    behaviours.insert(part.behaviour);
  }
  for (const auto& [cell, extra] : options.overlay.dearer)
    tile.price += std::ranges::count(body, cell) != 0 ? extra : 0;
  if (is_shut) tile.price = forbidden;
  if (overlaps(body, presence.friends) && !overlaps(body, presence.enemies))
    behaviours.insert(options.rules.friends);
  tile.behaviour = obeying(behaviours);

  const bool is_lifted =
      options.rules.zones == ZoneRule::bars_crossing && overlaps(body, presence.cities);
  if (!is_lifted &&
      std::ranges::any_of(presence.zones, [&](const auto& zone) { return overlaps(body, zone); })) {
    tile.zone = overlaps(body, presence.friends) || overlaps(body, presence.enemies)
                    ? Zone::occupied
                    : Zone::controlled;
  }
  return tile;
}

PlainTurns Skirmish::oracle(const Unit& mover, Side enemy, bool may_attack) const {
  const Presence others = presence(mover, enemy);
  PlainBoard board{.attack_needs_moves = attack_needs_moves()};
  board.zones.resize(others.zones.size());
  for (const Cell cell : cells_) {
    const bool is_attack = may_attack && options.attack_price && others.enemies.contains(cell);
    const std::vector<Cell> body = is_attack ? std::vector{cell} : known_.covered(cell);
    TileRules& tile = board.tiles[cell] = rules_of(body, others);
    if (is_attack &&
        (!attack_needs_moves() || (tile.price >= 0 && tile.behaviour != Behaviour::dont_enter))) {
      tile.price = options.attack_price.value_or(0);
      tile.behaviour = Behaviour::dont_leave;
      tile.dangerous = false;
      board.targets.insert(cell);
    } else if (overlaps(body, others.enemies)) {
      tile.behaviour = Behaviour::dont_enter;
    }
    for (std::size_t i = 0; i < others.zones.size(); ++i) {
      if (overlaps(body, others.zones[i])) board.zones[i].insert(cell);
    }
  }
  PlainWorld reach = known_;
  if (!attack_needs_moves()) reach.mover.corners = Corners::always;
  for (const Cell target : board.targets) {
    for (const Cell cell : around(target)) {
      for (const Offset part : known_.mover.footprint) {
        const Cell position = known_.moved(cell, {-part.x, -part.y});
        if (known_.has(position) && reach.is_beside(position, {target}))
          board.attacks[position].insert(target);
      }
    }
  }
  return {known_, std::move(board), mover, options};
}

bool Skirmish::has_reached(Cell position, const std::vector<Cell>& goals, Approach approach) const {
  return std::ranges::any_of(goals, [&](Cell goal) {
    if (approach == Approach::beside)
      return !targets_.contains(position) && known_.is_beside(position, {goal});
    if (approach == Approach::onto || targets_.contains(position)) return position == goal;
    return overlaps(known_.covered(position), {goal});
  });
}

std::map<Cell, std::map<Cell, std::int64_t>> Skirmish::threatened_by(
    const Unit& enemy, FunctionRef<bool(Cell, Cell)> can_hit) const {
  std::map<Cell, std::map<Cell, std::int64_t>> struck;
  if (std::ranges::all_of(known_.covered(enemy.cell),
                          [&](Cell cell) { return unseen_.contains(cell); }))
    return struck;
  PlainWorld believed = known_;
  for (const Cell cell : unknown_) believed.heights.erase(cell);
  const PlainSight sight(believed);
  for (const auto& [stop, cost] :
       oracle(enemy, Side::friendly, false)
           .best_costs(options.max_turns.value_or(1), PlainTurns::attack_tiles)) {
    const std::vector<Cell> body = known_.covered(stop);
    for (const Cell from : body) {
      const std::set<Cell> view =
          enemy.attack_sight ? sight.view(from, *enemy.attack_sight) : std::set<Cell>{};
      for (int i = 0; i < 49; ++i) {
        const Cell to = known_.moved(from, {i % 7 - 3, i / 7 - 3});
        if (!known_.has(to) || !can_hit(from, to) || (enemy.attack_sight && !view.contains(to)))
          continue;
        if (enemy.min_attack_range > 0 && lone_.distance(to, body) < enemy.min_attack_range)
          continue;
        if (to == from ||
            (enemy.attack_range == 1 ? lone_.is_beside(from, {to})
                                     : lone_.distance(from, {to}) <= enemy.attack_range))
          struck[to][stop] = cost;
      }
    }
  }
  return struck;
}

}  // namespace gridwend::test
