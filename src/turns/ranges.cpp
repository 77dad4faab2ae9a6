// The queries that cover an area: ranges, attack tiles, threats and outlines.

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "sight/casting.hpp"
#include "turns/checks.hpp"
#include "turns/turn_state.hpp"

namespace gridwend {
namespace {

using detail::CellId;
using detail::fresh_answer;
using detail::index_of;
using detail::StrikeOrigin;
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

/// An arrival that keeps moves for the attack may be dearer than the one that was reported.
void sort_by_cost(std::span<TurnPosition> tiles) {
  if (std::ranges::is_sorted(tiles, {}, &TurnPosition::combined_cost)) return;
  std::ranges::sort(
      tiles, {}, [](const TurnPosition& tile) { return std::pair(tile.combined_cost, tile.cell); });
}

Result<void> list_attack_tiles(TurnState& state, const Unit& unit, TurnSearch::Wanted can_attack,
                               const TurnOptions& options, Tiles& tiles) {
  GW_TRY(state.check_and_start(unit, options, {.default_turns = 1, .may_attack = false}));
  GW_TRY(find_attack_tiles(state));
  std::erase_if(state.found, [&](const TurnPosition& tile) { return !can_attack(tile.cell); });
  sort_by_cost(state.found);
  GW_TRY(state.check_outcome());
  tiles.assign(state.found.begin(), state.found.end());
  return {};
}

/// Finds the cells that each enemy threatens, and either counts the enemies or lists their strikes.
class ThreatCounter {
 public:
  /// Without `can_hit`, every attack that the enemy's own rules allow hits.
  ThreatCounter(TurnState& state, const CanHit* can_hit, bool lists_strikes)
      : state_(state),
        atlas_(state.world->atlas),
        can_hit_(can_hit),
        lists_strikes_(lists_strikes) {
    state.threat_blocks.clear();
    state.threats.clear();
    state.strikes.clear();
  }

  /// Adds the enemy with this index, whose attack tiles are in `state.found`.
  void add(const Unit& enemy, std::uint32_t index) {
    enemy_ = index + 1;
    // An attack reaches round the corner of a solid cell, as a zone does.
    const detail::Proximity proximity = state_.search.reader().proximity(Corners::always);
    if (lists_strikes_) sort_by_cost(state_.found);
    list_origins(proximity, enemy.min_attack_range > 0);
    const bool is_plain = can_hit_ == nullptr && !lists_strikes_ && enemy.min_attack_range == 0 &&
                          !enemy.attack_sight;
    for (const StrikeOrigin origin : state_.origins) {
      if (!is_plain) {
        strike_by_the_rules(proximity, enemy, origin);
      } else if (enemy.attack_range <= 2 || !is_interior(proximity, origin.cell)) {
        for_each_in_range(proximity, origin.cell, enemy.attack_range, [&](CellId target) {
          if (is_spared(target)) count(target);
        });
      }
    }
  }

  void finish(std::vector<Strike>& strikes) {
    std::ranges::sort(state_.strikes, {},
                      [](const Strike& strike) { return std::pair(strike.cell, strike.enemy); });
    strikes.assign(state_.strikes.begin(), state_.strikes.end());
  }

  void finish(std::vector<Threat>& threats) {
    for (Threat& threat : state_.threats) {
      const CellId cell = atlas_.find(threat.cell);
      threat.attackers = block_holding(cell).attackers[index_of(cell)];
    }
    std::ranges::sort(state_.threats, {}, &Threat::cell);
    threats.assign(state_.threats.begin(), state_.threats.end());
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
    std::size_t covered = 0;
    proximity.for_each_cell_within(cell, 1, [&](CellId other) {
      covered += std::size_t{block_holding(other).last_cover[index_of(other)] == enemy_};
    });
    return covered > state_.search.reader().mover().rules().grid.directions().size();
  }

  /// Lists each cell once, with the first position that covers it. A least range depends on the
  /// whole body, so with `keeps_repeats` a cell comes once for each position.
  void list_origins(const detail::Proximity& proximity, bool keeps_repeats) {
    state_.origins.clear();
    for (const TurnPosition& stop : state_.found) {
      const CellId position = atlas_.find(stop.cell);
      proximity.for_each_covered(position, [&](CellId cell) {
        if (!atlas_.floor_of(cell).is_loaded(atlas_.coords(cell))) return;
        if (std::exchange(block_holding(cell).last_cover[index_of(cell)], enemy_) != enemy_ ||
            keeps_repeats)
          state_.origins.push_back({cell, position});
      });
    }
  }

  template <class Visit>
  void for_each_in_range(const detail::Proximity& proximity, CellId from, int range,
                         Visit visit) const {
    visit(from);
    if (range == 1 && !atlas_.floor_of(from).barriers.empty()) {
      std::ranges::for_each(proximity.touching(from, detail::outgoing), visit);
    } else {
      proximity.for_each_cell_within(from, range, visit);
    }
  }

  /// Tests each target in range of one origin against every rule, the cheapest first.
  void strike_by_the_rules(const detail::Proximity& proximity, const Unit& enemy,
                           StrikeOrigin origin) {
    const CellId from = origin.cell;
    std::optional<detail::Viewpoint> eye;
    if (enemy.attack_sight) {
      eye.emplace(atlas_.floor_of(from), atlas_.coords(from), *enemy.attack_sight,
                  state_.search.reader().fog().hidden());
    }
    const int least = enemy.min_attack_range;
    for_each_in_range(proximity, from, enemy.attack_range, [&](CellId target) {
      if (!is_spared(target)) return;
      if (least > 0 && proximity.distance(origin.position, {&target, 1}) < least) return;
      if (eye && target != from && !line_of_sight(*eye, atlas_.coords(target))) return;
      if (can_hit_ != nullptr && !(*can_hit_)(atlas_.cell(from), atlas_.cell(target))) return;
      count(target);
      if (lists_strikes_)
        state_.strikes.push_back(
            {atlas_.cell(target), int(enemy_ - 1), atlas_.cell(origin.position)});
    });
  }

  /// Whether this enemy has not yet been found to strike the cell.
  bool is_spared(CellId target) {
    return block_holding(target).last_attacker[index_of(target)] != enemy_;
  }

  void count(CellId target) {
    ThreatBlock& block = block_holding(target);
    const int index = index_of(target);
    block.last_attacker[index] = enemy_;
    if (block.attackers[index]++ == 0 && !lists_strikes_)
      state_.threats.push_back({atlas_.cell(target)});
  }

  TurnState& state_;
  const detail::Atlas& atlas_;
  const CanHit* can_hit_;
  bool lists_strikes_;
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

/// `Item` is `Threat` or `Strike`.
template <class Item>
Result<void> list_threats(TurnState& state, std::span<const Unit> enemies, const CanHit* can_hit,
                          const TurnOptions& options, std::vector<Item>& threats) {
  GW_TRY(check_group(enemies, options, *state.world));
  state.begin(options, {.default_turns = 1, .enemy = Side::friendly, .may_attack = false});
  state.group_by_mover(enemies);
  ThreatCounter counter(state, can_hit, std::is_same_v<Item, Strike>);
  for (const std::uint32_t i : state.order) {
    if (!is_in_sight(state, enemies[i])) continue;
    state.start(enemies[i]);
    GW_TRY(find_attack_tiles(state));
    counter.add(enemies[i], i);
  }
  GW_TRY(state.check_sources());
  state.forget("the last query was of several units");
  counter.finish(threats);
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

Result<std::vector<Strike>> TurnSearch::strikes(std::span<const Unit> enemies,
                                                const TurnOptions& options) {
  return fresh_answer<std::vector<Strike>>(
      [&](auto& out) { return strikes(enemies, options, out); });
}

Result<std::vector<Strike>> TurnSearch::strikes(std::span<const Unit> enemies, CanHit can_hit,
                                                const TurnOptions& options) {
  return fresh_answer<std::vector<Strike>>(
      [&](auto& out) { return strikes(enemies, can_hit, options, out); });
}

Result<void> TurnSearch::strikes(std::span<const Unit> enemies, const TurnOptions& options,
                                 std::vector<Strike>& strikes) {
  return run_query(state_, [&](TurnState& state) {
    return list_threats(state, enemies, nullptr, options, strikes);
  });
}

Result<void> TurnSearch::strikes(std::span<const Unit> enemies, CanHit can_hit,
                                 const TurnOptions& options, std::vector<Strike>& strikes) {
  return run_query(state_, [&](TurnState& state) {
    return list_threats(state, enemies, &can_hit, options, strikes);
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
