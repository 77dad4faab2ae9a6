#pragma once

#include "gridwend/turns/turn_search.hpp"
#include "turns/frontier.hpp"

namespace gridwend::detail {

/// For the cells of one block: how many enemies threaten each, and the last that did, from 1.
struct Tally {
  BlockId id;
  int attackers[block_cells];
  std::size_t last[block_cells];
};

/// What a `TurnSearch` owns. It never moves, so `TurnTiles` can point at it.
struct TurnState {
  explicit TurnState(const WorldState& state) : world(state), frontier(state) {}

  /// Checks the arguments, and starts the search if they pass.
  Result<void> start(const Unit& unit, const TurnOptions& options, const Errand& errand);
  /// Starts a search with checked arguments.
  void restart(const Unit& unit, const TurnOptions& options, const Errand& errand) {
    ++query;
    frontier.start(unit, options, errand);
  }

  /// Searches on until a tile is `wanted`.
  Result<std::optional<TurnPosition>> first(TurnSearch::Wanted wanted);
  /// Searches to the end, and leaves in `found` the tiles that it reported.
  Result<void> finish();

  /// Checks the cells and keeps them for `is_listed`.
  Result<void> list(std::span<const Cell> cells, std::string_view role);
  bool is_listed(Cell cell) const { return std::binary_search(listed.begin(), listed.end(), cell); }

  const WorldState& world;
  Frontier frontier;
  std::uint64_t query = 0;  ///< Counts them.
  TurnOptions kept_options;
  std::vector<TurnPosition> found;
  std::vector<Cell> listed;
  std::vector<Border> borders;
  BlockTable<Tally> tallies;
};

}  // namespace gridwend::detail
