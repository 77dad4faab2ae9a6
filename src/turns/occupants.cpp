#include "turns/occupants.hpp"

#include <algorithm>

#include "world/proximity.hpp"

namespace gridwend::detail {

void OccupantIndex::reset(const WorldState& world, const TurnOptions& options,
                          const TurnQuery& query, Fog& fog) {
  world_ = &world;
  blocks_.clear();
  controls_.clear();
  for (std::uint32_t i = 0; i < options.occupants.size(); ++i) place(i, options, query, fog);
  for (const Cell cell : options.overlay.blocked) {
    if (world.atlas.is_loaded(cell)) mark(world.atlas.find(cell), blocked);
  }
  for (const Surcharge& surcharge : options.overlay.dearer) {
    if (!world.atlas.is_loaded(surcharge.cell)) continue;
    const CellId cell = world.atlas.find(surcharge.cell);
    std::int64_t& sum = block_holding(cell).surcharges[index_of(cell)];
    sum = ((marks(cell) & surcharged) != 0 ? sum : 0) + surcharge.extra;
    mark(cell, surcharged);
  }
}

OccupantIndex::Block& OccupantIndex::block_holding(CellId cell) {
  if (Block* known = blocks_.find(block_of(cell))) return *known;
  Block& fresh = *blocks_.add(block_of(cell), world_->atlas.block_count());
  std::ranges::fill(fresh.marks, 0);
  return fresh;
}

void OccupantIndex::place(std::uint32_t number, const TurnOptions& options, const TurnQuery& query,
                          Fog& fog) {
  const Occupant& occupant = options.occupants[number];
  const Atlas& atlas = world_->atlas;
  // A zone reaches round the corner of a solid cell, but not through a thin wall.
  const Proximity proximity(*world_->find_layer(occupant.mover), Corners::always, fog.hidden());
  body_.assign(1, atlas.find(occupant.cell));
  if (occupant.mover) proximity.list_covered(body_[0], body_);
  const auto shows = [&](CellId cell) {
    return occupant.is_city ? fog.is_remembered(cell) : fog.is_seen(cell);
  };
  // A walk meets every occupant, but it attacks only those that the player could have meant to.
  const bool has_attacks = query.may_attack && options.attack_price;
  const bool is_visible =
      (!query.is_walk || has_attacks) && !occupant.is_hidden && std::ranges::any_of(body_, shows);
  if (!is_visible && !query.is_walk) return;

  const bool is_enemy = occupant.side == query.enemy;
  const unsigned own = (occupant.is_city ? has_city : 0) | (is_enemy           ? has_enemy
                                                            : occupant.is_city ? 0
                                                                               : has_friend);
  for (const CellId cell : body_) mark(cell, own);
  if (!is_enemy) return;

  // Any number of units may stack on a cell, and all but the first of a kind add nothing.
  const bool adds_zone = occupant.has_zone && !any_control(body_[0], [&](const Control& control) {
                           const Occupant& other = options.occupants[control.enemy];
                           return other.cell == occupant.cell && other.mover == occupant.mover;
                         });
  const bool ambushes = occupant.is_hidden && options.rules.zones == ZoneRule::ends_on_entry;
  const Floor& floor = atlas.floor_of(body_[0]);
  for (const CellId cell : body_) {
    if (adds_zone) add_control(cell, cell, number);
    for (const CellId other : proximity.touching(cell, outgoing)) {
      if (adds_zone) add_control(other, cell, number);
      if (ambushes) mark(other, ambushed);
    }
    if (!has_attacks || !is_visible) continue;
    mark(cell, attackable);
    for (const Offset step : compass) {
      if (const auto coords = floor.lattice.wrapped(atlas.coords(cell) + step))
        mark(floor.cell_id(*coords), near_enemy);
    }
  }
}

void OccupantIndex::add_control(CellId cell, CellId source, std::uint32_t enemy) {
  Block& block = block_holding(cell);
  const int index = index_of(cell);
  controls_.push_back(
      {source, enemy, (block.marks[index] & controlled) != 0 ? block.first_control[index] : 0});
  block.first_control[index] = std::uint32_t(controls_.size());
  block.marks[index] |= controlled;
}

}  // namespace gridwend::detail
