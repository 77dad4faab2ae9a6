#pragma once

#include "cli/command.hpp"
#include "gridwend/io/turn_scene.hpp"
#include "gridwend/turns/turn_search.hpp"

namespace gridwend::cli {

/// What `gridwend turns` found.
struct TurnsReport {
  explicit TurnsReport(const TurnScene& searched)
      : scene(searched),
        bounds(scene.world.bounds().value_or(Rect())),
        places(std::size_t(bounds.width) * bounds.height) {}

  void add(const TurnPosition& tile) {
    tiles.push_back(tile);
    places[offset(tile.cell)] = tiles.size();
  }
  /// Null if the tile was not reached.
  const TurnPosition* find(Cell cell) const {
    return places[offset(cell)] != 0 ? &tiles[places[offset(cell)] - 1] : nullptr;
  }
  std::size_t offset(Cell cell) const { return std::size_t(cell.y) * bounds.width + cell.x; }

  const TurnScene& scene;
  Rect bounds;
  std::vector<TurnPosition> tiles;  ///< In order of cost.
  std::vector<std::size_t> places;  ///< By cell: its place in `tiles` from 1, or 0.
  std::optional<TurnPath> path;
};

Result<void> print_turns(const TurnsReport& report, const OutputOptions& output, Console& console);

}  // namespace gridwend::cli
