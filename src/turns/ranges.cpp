// The queries that cover an area: ranges, attack tiles, threats and outlines.

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "turns/checks.hpp"
#include "turns/turn_state.hpp"

namespace gridwend {
namespace {

using detail::CellId;
using detail::fresh_answer;
using detail::index_of;
using detail::ThreatBlock;
using detail::TurnState;
using Tiles = std::vector<TurnPosition>;
using CanHit = FunctionRef<bool(Cell, Cell)>;

/// Finishes the search, and leaves in `found` the tiles from which the unit can attack.
Result<void> find_attack_tiles(TurnState& state) {
  GW_TRY(state.finish());
  if (!detail::attack_needs_moves(*state.options)) return {};
  auto kept = state.found.begin();
  for (TurnPosition tile : state.found) {
    if (state.search.keep_moves_for_attack(tile)) *kept++ = tile;
  }
  state.found.erase(kept, state.found.end());
  return {};
}

Result<void> list_attack_tiles(TurnState& state, const Unit& unit, TurnSearch::Wanted can_attack,
                               const TurnOptions& options, Tiles& tiles) {
  GW_TRY(state.check_and_start(unit, options, {.default_turns = 1, .may_attack = false}));
  GW_TRY(find_attack_tiles(state));
  std::erase_if(state.found, [&](const TurnPosition& tile) { return !can_attack(tile.cell); });
  // An arrival that keeps moves for the attack may be dearer than the one that was reported.
  if (!std::ranges::is_sorted(state.found, {}, &TurnPosition::combined_cost))
    std::ranges::sort(state.found, {}, [](const TurnPosition& tile) {
      return std::pair(tile.combined_cost, tile.cell);
    });
  GW_TRY(state.check_outcome());
  tiles.assign(state.found.begin(), state.found.end());
  return {};
}

/// Counts how many enemies threaten each cell.
class ThreatCounter {
 public:
  /// Without `can_hit`, every attack within range hits.
  ThreatCounter(TurnState& state, const CanHit* can_hit)
      : state_(state), atlas_(state.world->atlas), can_hit_(can_hit) {
    state.threat_blocks.clear();
    state.threats.clear();
  }

  /// Adds an enemy whose attack tiles are in `state.found`.
  void add(int attack_range) {
    ++enemy_;
    // An attack reaches round the corner of a solid cell, as a zone does.
    const detail::Proximity proximity = state_.search.reader().proximity(Corners::always);
    state_.cell_ids.clear();
    for (const TurnPosition& stop : state_.found) {
      proximity.for_each_covered(atlas_.find(stop.cell), [&](CellId cell) {
        if (std::exchange(block_holding(cell).last_cover[index_of(cell)], enemy_) != enemy_)
          state_.cell_ids.push_back(cell);
      });
    }
    for (const CellId from : state_.cell_ids) {
      const auto strike = [&](CellId target) { count(from, target); };
      strike(from);
      if (attack_range == 1 && !atlas_.floor_of(from).barriers.empty()) {
        std::ranges::for_each(proximity.touching(from, detail::outgoing), strike);
      } else if (attack_range <= 2 || !is_interior(proximity, from)) {
        proximity.for_each_cell_within(from, attack_range, strike);
      }
    }
  }

  void finish() {
    for (Threat& threat : state_.threats) {
      const CellId cell = atlas_.find(threat.cell);
      threat.attackers = block_holding(cell).attackers[index_of(cell)];
    }
    std::ranges::sort(state_.threats, {}, &Threat::cell);
  }

 private:
  ThreatBlock& block_holding(CellId cell) {
    const detail::BlockId id = detail::block_of(cell);
    if (last_block_ == nullptr || last_block_->id != id)
      last_block_ = state_.threat_blocks.find(id);
    if (last_block_ == nullptr)
      *(last_block_ = state_.threat_blocks.add(id, atlas_.block_count())) = {id};
    return *last_block_;
  }

  /// Whether the enemy can attack from all the cell's neighbours. Then one of those is nearer to
  /// any target, so only the rim of its area needs a full look.
  bool is_interior(const detail::Proximity& proximity, CellId cell) {
    if (can_hit_ != nullptr) return false;
    std::size_t covered = 0;
    proximity.for_each_cell_within(cell, 1, [&](CellId other) {
      covered += std::size_t{block_holding(other).last_cover[index_of(other)] == enemy_};
    });
    return covered > state_.search.reader().mover().rules().grid.directions().size();
  }

  void count(CellId from, CellId target) {
    ThreatBlock& block = block_holding(target);
    const int index = index_of(target);
    if (block.last_attacker[index] == enemy_) return;
    if (can_hit_ != nullptr && !(*can_hit_)(atlas_.cell(from), atlas_.cell(target))) return;
    block.last_attacker[index] = enemy_;
    if (block.attackers[index]++ == 0) state_.threats.push_back({atlas_.cell(target)});
  }

  TurnState& state_;
  const detail::Atlas& atlas_;
  const CanHit* can_hit_;
  ThreatBlock* last_block_ = nullptr;
  std::uint32_t enemy_ = 0;
};

bool is_in_sight(TurnState& state, const Unit& enemy) {
  bool is_seen = false;
  detail::Proximity(*state.world->find_layer(enemy.mover))
      .for_each_covered(state.world->atlas.find(enemy.cell), [&](CellId cell) {
        is_seen = is_seen || state.search.reader().fog().is_seen(cell);
      });
  return is_seen;
}

Result<void> list_threats(TurnState& state, std::span<const Unit> enemies, const CanHit* can_hit,
                          const TurnOptions& options, std::vector<Threat>& threats) {
  GW_TRY(check_group(enemies, options, *state.world));
  state.begin(options, {.default_turns = 1, .enemy = Side::friendly, .may_attack = false});
  state.group_by_mover(enemies);
  ThreatCounter counter(state, can_hit);
  for (const std::uint32_t i : state.order) {
    if (!is_in_sight(state, enemies[i])) continue;
    state.start(enemies[i]);
    GW_TRY(find_attack_tiles(state));
    counter.add(enemies[i].attack_range);
  }
  GW_TRY(state.check_sources());
  counter.finish();
  state.forget("the last query was of several units");
  threats.assign(state.threats.begin(), state.threats.end());
  return {};
}

}  // namespace

Result<Tiles> TurnSearch::range(const Unit& unit, const TurnOptions& options) {
  return fresh_answer<Tiles>([&](Tiles& out) { return range(unit, options, out); });
}

Result<void> TurnSearch::range(const Unit& unit, const TurnOptions& options, Tiles& tiles) {
  return run_query(state_, [&](TurnState& state) -> Result<void> {
    GW_TRY(state.check_and_start(unit, options, {.default_turns = 1, .reports_passing = true}));
    GW_TRY(state.finish());
    tiles.assign(state.found.begin(), state.found.end());
    return {};
  });
}

Result<Tiles> TurnSearch::attack_tiles(const Unit& unit, std::span<const Cell> listed,
                                       const TurnOptions& options) {
  return fresh_answer<Tiles>([&](Tiles& out) { return attack_tiles(unit, listed, options, out); });
}

Result<Tiles> TurnSearch::attack_tiles(const Unit& unit, Wanted can_attack,
                                       const TurnOptions& options) {
  return fresh_answer<Tiles>(
      [&](Tiles& out) { return attack_tiles(unit, can_attack, options, out); });
}

Result<void> TurnSearch::attack_tiles(const Unit& unit, std::span<const Cell> listed,
                                      const TurnOptions& options, Tiles& tiles) {
  return run_query(state_, [&](TurnState& state) -> Result<void> {
    GW_TRY(check_cells(listed, "attack tile", *state.world));
    state.cells.assign(listed.begin(), listed.end());
    std::ranges::sort(state.cells);
    const auto is_listed = [&](Cell cell) { return std::ranges::binary_search(state.cells, cell); };
    return list_attack_tiles(state, unit, is_listed, options, tiles);
  });
}

Result<void> TurnSearch::attack_tiles(const Unit& unit, Wanted can_attack,
                                      const TurnOptions& options, Tiles& tiles) {
  return run_query(state_, [&](TurnState& state) {
    return list_attack_tiles(state, unit, can_attack, options, tiles);
  });
}

Result<std::vector<Threat>> TurnSearch::threats(std::span<const Unit> enemies,
                                                const TurnOptions& options) {
  return fresh_answer<std::vector<Threat>>(
      [&](auto& out) { return threats(enemies, options, out); });
}

Result<std::vector<Threat>> TurnSearch::threats(std::span<const Unit> enemies, CanHit can_hit,
                                                const TurnOptions& options) {
  return fresh_answer<std::vector<Threat>>(
      [&](auto& out) { return threats(enemies, can_hit, options, out); });
}

Result<void> TurnSearch::threats(std::span<const Unit> enemies, const TurnOptions& options,
                                 std::vector<Threat>& threats) {
  return run_query(state_, [&](TurnState& state) {
    return list_threats(state, enemies, nullptr, options, threats);
  });
}

Result<void> TurnSearch::threats(std::span<const Unit> enemies, CanHit can_hit,
                                 const TurnOptions& options, std::vector<Threat>& threats) {
  return run_query(state_, [&](TurnState& state) {
    return list_threats(state, enemies, &can_hit, options, threats);
  });
}

std::vector<Border> TurnSearch::outline(bool stops_only) {
  std::vector<Border> borders;
  static_cast<void>(outline(stops_only, borders));
  return borders;
}

Result<void> TurnSearch::outline(bool stops_only, std::vector<Border>& borders) {
  GW_TRY(status());
  const detail::LabelSearch& search = state_->search;
  const detail::Atlas& atlas = state_->world->atlas;
  const Grid sides{atlas.grid().layout, Neighbourhood::four};
  const auto is_inside = [&](CellId cell_id) {
    const detail::LabelId label = search.reported(cell_id);
    return label != detail::no_label && (!stops_only || search.may_stop(label));
  };
  detail::Vector<Border>& rim = state_->borders;
  rim.clear();
  search.for_each_reported([&, directions = sides.directions()](detail::LabelId label, Cell cell) {
    if (stops_only && !search.may_stop(label)) return;
    const detail::Floor& floor = *atlas.floor(cell.floor);
    const detail::Lattice& lattice = floor.lattice;
    const detail::Coords coords = lattice.to_coords(cell);
    for (const Offset side : directions) {
      const auto beyond =
          lattice.wrapped(coords + lattice.displacement(lattice.parity(coords), side));
      if (!beyond || !is_inside(floor.cell_id(*beyond))) rim.push_back({cell, side});
    }
  });
  borders.assign(rim.begin(), rim.end());
  return {};
}

}  // namespace gridwend
