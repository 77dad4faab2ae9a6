#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "gridwend/turns/turn_search.hpp"
#include "tests/support/plain_world.hpp"

// The oracle for turns: the manual's rules on a single clock, and a search of every state of tile,
// moves in hand and fuel, with no pruning and with a wait offered wherever one is legal.

namespace gridwend::test {

/// The state of play as one unit meets it, by position.
struct PlainBoard {
  std::map<Cell, TileRules> tiles;
  std::vector<std::set<Cell>> zones;       ///< The positions that each enemy controls.
  std::set<Cell> targets;                  ///< The cells of enemies that may be attacked.
  std::map<Cell, std::set<Cell>> attacks;  ///< The targets beside each position.
  bool attack_needs_moves = false;
};

class PlainTurns {
 public:
  enum Tiles { stops, also_passed, attack_tiles };

  struct State {
    Cell cell;
    std::int64_t clock = 0;  ///< The move rate less the moves left, at first.
    std::int64_t range = 0;
    std::int64_t extra_cost = 0;
    bool is_spent = false;  ///< A turn has just ended here.
    bool is_start = false;  ///< It has not left its first tile.
    int diagonals = 0;      ///< It has taken so many this turn, if the rules count them.
  };

  /// `known` is the world as the player believes it to be.
  PlainTurns(const PlainWorld& known, PlainBoard board, Unit unit, const TurnOptions& options)
      : grid_(known.grid), board_(std::move(board)), unit_(std::move(unit)), options_(options) {
    for (const Cell cell : known.cells()) {
      for (PlainMove move : known.moves(cell)) {
        if (move.length == 0) move.cost /= known.lengths().straight;
        const bool may_attack = move.length == 0 && board_.attack_needs_moves;
        if (may_attack || !board_.targets.contains(move.to)) moves_[cell].push_back(move);
      }
      if (!board_.attack_needs_moves) continue;
      for (const Cell target : board_.attacks[cell]) moves_[cell].push_back({target, 1});
    }
  }

  State start() const {
    const int left = unit_.moves_left.value_or(rate());
    return {unit_.cell,
            rate() - left,
            left + (unit_.fuel_left.value_or(unit_.fuel) - 1) * rate(),
            0,
            left == 0,
            true,
            left > 0 && options_.rules.alternating_diagonals ? unit_.diagonals_taken : 0};
  }

  std::int64_t move_cost(const State& state) const { return state.clock - start().clock; }
  std::int64_t combined_cost(const State& state) const {
    return options_.rules.turn_factor * move_cost(state) +
           rate() * std::max(unit_.fuel, 1) * state.extra_cost;
  }
  int arrival_turn(const State& state) const {
    return int(std::max<std::int64_t>(state.clock, 0) / rate()) + int(!state.is_spent);
  }

  /// Every state that one step or one wait leads to.
  std::vector<State> successors(State from) const {
    const TileRules& here = board_.tiles.at(from.cell);
    std::vector<State> found;
    const bool can_attack =
        (from.is_start || may_stop(here)) && !board_.targets.contains(from.cell);
    if (can_attack && !board_.attack_needs_moves && board_.attacks.contains(from.cell)) {
      for (const Cell target : board_.attacks.at(from.cell)) {
        if (options_.step && options_.step(from.cell, target, board_.tiles.at(target).price) < 0)
          continue;
        found.push_back({target, from.clock, from.range,
                         from.extra_cost + board_.tiles.at(target).extra_cost, from.is_spent});
      }
    }
    if (here.behaviour == Behaviour::dont_leave) return found;
    if (from.is_spent && here.reserve == 0) from.range = unit_.fuel * rate();
    const std::int64_t have = from.clock <= 0 ? rate() - from.clock : rate() - from.clock % rate();
    if (unit_.fuel > 0 && from.range <= 0) return found;
    if (!here.dangerous && (from.is_start || may_stop(here))) {
      found.push_back(
          {from.cell, from.clock + have, from.range - have, from.extra_cost, true, from.is_start});
    }
    const auto moves = moves_.find(from.cell);
    if (moves == moves_.end()) return found;
    for (const PlainMove& move : moves->second) {
      const TileRules& there = board_.tiles.at(move.to);
      const int diagonals = from.diagonals + int(is_counted(from.cell, move));
      const bool is_doubled = diagonals > from.diagonals && diagonals % 2 == 0;
      const std::optional<std::int64_t> paid = charge(from.cell, move, have, is_doubled);
      if (board_.targets.contains(move.to) && !can_attack) continue;
      if (!paid || (*paid == have && !may_stop(there))) continue;
      if (unit_.fuel > 0 && (there.reserve < 0 || from.range - *paid < there.reserve)) continue;
      found.push_back({move.to, from.clock + *paid, from.range - *paid,
                       from.extra_cost + there.extra_cost, *paid == have, false,
                       *paid == have ? 0 : diagonals});
    }
    return found;
  }

  /// The least combined cost of each tile where the unit can stop, or as `tiles` says.
  std::map<Cell, std::int64_t> best_costs(std::optional<int> max_turns, Tiles tiles = stops) const {
    std::map<Cell, std::int64_t> best;
    std::set<std::tuple<Cell, std::int64_t, std::int64_t, bool, bool, int>> seen;
    std::multimap<std::int64_t, State> queue{{0, start()}};
    while (!queue.empty()) {
      const State state = queue.extract(queue.begin()).mapped();
      if (max_turns && arrival_turn(state) > *max_turns) continue;
      const std::int64_t phase = max_turns || state.clock < 0 ? state.clock : state.clock % rate();
      const std::int64_t range = unit_.fuel > 0 ? state.range : 0;
      if (!seen.insert(
                   {state.cell, phase, range, state.is_spent, state.is_start, state.diagonals % 2})
               .second)
        continue;
      const bool lacks_moves = tiles == attack_tiles && board_.attack_needs_moves &&
                               state.is_spent && arrival_turn(state) == max_turns;
      if (!lacks_moves &&
          (tiles == also_passed || state.is_start || may_stop(board_.tiles.at(state.cell)))) {
        best.emplace(state.cell, combined_cost(state));
      }
      for (const State& next : successors(state)) queue.emplace(combined_cost(next), next);
    }
    return best;
  }

  /// Whether each step is a legal one, with the right figures.
  bool allows(const TurnPath& path) const {
    State state = start();
    if (path.steps.empty() || path.steps.front().cell != state.cell) return false;
    for (const TurnStep& step : std::span(path.steps).subspan(1)) {
      const std::vector<State> choices = successors(state);
      const auto taken = std::find_if(choices.begin(), choices.end(), [&](const State& next) {
        return next.cell == step.cell && move_cost(next) == step.move_cost;
      });
      if (taken == choices.end() || step.is_wait != (taken->cell == state.cell)) return false;
      state = *taken;
      const std::int64_t clock = state.clock;
      const bool is_last = &step == &path.steps.back();
      const bool forfeits =
          is_last &&
          (is_free_attack(step.cell) ||
           (step.may_stop && board_.tiles.at(step.cell).behaviour == Behaviour::stop_ends_turn));
      const bool attacks_next = !is_last && is_free_attack((&step + 1)->cell);
      const std::int64_t left = clock > 0 ? (rate() - clock % rate()) % rate() : rate() - clock;
      if (step.combined_cost != combined_cost(state) || step.extra_cost != state.extra_cost ||
          step.ends_turn != (forfeits || (state.is_spent && !attacks_next)) ||
          step.arrival_turn != arrival_turn(state) ||
          step.turn != (forfeits    ? arrival_turn(state)
                        : clock > 0 ? clock / rate()
                                    : 0) ||
          step.moves_left != (forfeits ? 0 : left) ||
          step.fuel_left != (unit_.fuel > 0 ? state.range / rate() : 0)) {
        return false;
      }
    }
    return true;
  }

 private:
  int rate() const { return unit_.move_rate; }
  bool is_free_attack(Cell cell) const {
    return !board_.attack_needs_moves && board_.targets.contains(cell);
  }
  static bool may_stop(const TileRules& tile) {
    return !tile.dangerous && tile.behaviour != Behaviour::dont_stop;
  }

  bool is_counted(Cell from, const PlainMove& move) const {
    const Hex step = grid_.to_hex(move.to) - grid_.to_hex(from);
    return options_.rules.alternating_diagonals && !grid_.is_hex() && move.length != 0 &&
           !board_.targets.contains(move.to) && step.q != 0 && step.r != 0;
  }

  std::optional<std::int64_t> charge(Cell from, const PlainMove& move, std::int64_t have,
                                     bool is_doubled) const {
    const TileRules& there = board_.tiles.at(move.to);
    if (there.price < 0 || there.behaviour == Behaviour::dont_enter) return std::nullopt;
    int price = move.length == 0 ? int(move.cost) * options_.rules.whole_move
                                 : there.price + int(move.toll);
    if (options_.step) price = options_.step(from, move.to, price);
    if (is_doubled) price *= 2;
    if (price < 0 || (options_.rules.shortfall == Shortfall::refused && price > have)) {
      return std::nullopt;
    }
    const bool enters = there.zone != Zone::free;
    const bool crosses = enters && board_.tiles.at(from).zone != Zone::free;
    const bool has_one_enemy = std::any_of(
        board_.zones.begin(), board_.zones.end(),
        [&](const auto& zone) { return zone.contains(from) && zone.contains(move.to); });
    const ZoneRule rule = unit_.ignores_zones ? ZoneRule::off : options_.rules.zones;
    if (rule == ZoneRule::bars_crossing && crosses && there.zone != Zone::occupied) return {};
    if (there.behaviour == Behaviour::entry_ends_turn) return have;
    if (rule == ZoneRule::ends_on_entry && enters) return have;
    if (rule == ZoneRule::ends_on_crossing && crosses && has_one_enemy) return have;
    return std::min<std::int64_t>(price, have);
  }

  Grid grid_;
  std::map<Cell, std::vector<PlainMove>> moves_;
  PlainBoard board_;
  Unit unit_;
  const TurnOptions& options_;
};

}  // namespace gridwend::test
