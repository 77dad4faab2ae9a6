#pragma once

// A textbook Dijkstra over pairs of a cell and a heading, and the same sums along a given route.

#include <queue>

#include "tests/field/checks.hpp"

namespace gridwend::test {

/// A cost, and then a number of bends.
using Effort = std::pair<std::int64_t, int>;

class TurningOracle {
 public:
  TurningOracle(const PlainWorld& world, Cell from, const PathOptions& options)
      : world_(world), options_(options), grid_(world.grid) {
    grid_.neighbourhood = world.mover.neighbourhood.value_or(grid_.neighbourhood);
    if (world.overlay.only_floor.value_or(from.floor) != from.floor) {
      world_.overlay.only_floor = from.floor;
      world_.ways.clear();
    }
    const auto facing = std::ranges::find(directions(), options.facing) - directions().begin();
    start_ = {from, facing < std::ssize(directions()) ? int(facing) : -1};
  }

  std::span<const Offset> directions() const { return grid_.directions(); }

  /// Returns the least effort for each cell that can be reached.
  std::map<Cell, Effort> search() const {
    std::map<Cell, Effort> best;
    std::set<State> done;
    using Entry = std::pair<Effort, State>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (queue.push({{}, start_}); !queue.empty();) {
      const auto [effort, state] = queue.top();
      queue.pop();
      if (!done.insert(state).second) continue;
      best.emplace(state.first, effort);
      for (const Entry& next : successors(effort, state)) {
        if (!done.contains(next.second)) queue.push(next);
      }
    }
    return best;
  }

  /// Returns the least effort with which these cells can be walked.
  Effort walk(const std::vector<Cell>& cells) const {
    std::map<State, Effort> now;
    if (cells.at(0) == start_.first) now[start_] = {};
    for (std::size_t i = 1; i < cells.size(); ++i) {
      std::map<State, Effort> then;
      for (const auto& [state, effort] : now) {
        for (const auto& [more, next] : successors(effort, state)) {
          if (next.first != cells[i]) continue;
          Effort& least = then.emplace(next, more).first->second;
          least = std::min(least, more);
        }
      }
      now = then;
    }
    Effort least{never, 0};
    for (const auto& [state, effort] : now) least = std::min(least, effort);
    return least;
  }

 private:
  using State = std::pair<Cell, int>;

  std::vector<std::pair<Effort, State>> successors(Effort effort, State state) const {
    const auto [cell, heading] = state;
    const int count = int(directions().size());
    const bool minds_turns = options_.fewest_bends || options_.turn_cost > 0;
    std::vector<std::pair<Effort, State>> found;
    if (!moves_.contains(cell)) moves_[cell] = world_.moves(cell);
    for (const PlainMove& move : moves_[cell]) {
      if (move.length == 0 || !minds_turns) {
        found.push_back({{effort.first + move.cost, effort.second}, {move.to, heading}});
        continue;
      }
      const int next = int(std::ranges::find(directions(), move.step) - directions().begin());
      const int apart = heading < 0 ? 0 : std::abs(next - heading);
      const std::int64_t turn = std::int64_t{options_.turn_cost} * std::min(apart, count - apart);
      found.push_back(
          {{effort.first + move.cost + turn, effort.second + int(apart != 0)}, {move.to, next}});
    }
    return found;
  }

  PlainWorld world_;
  PathOptions options_;
  Grid grid_;
  State start_;
  mutable std::map<Cell, std::vector<PlainMove>> moves_;
};

}  // namespace gridwend::test
