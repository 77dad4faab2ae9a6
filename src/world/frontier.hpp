#pragma once

#include "world/graph.hpp"

namespace gridwend::detail {

/// Returns the directions in which only land that is not loaded stops a move from (or into) an open
/// cell.
unsigned moves_to_unloaded(const MoveLayer& layer, CellId cell_id, Sense sense);

/// Knows where a mover's world meets land that is not loaded, and so which routes a chunk might
/// open. It keeps a cell for each piece that does, and lists them afresh after an edit.
class Frontier {
 public:
  /// Returns whether the mover can get from a cell to the edge of the loaded land.
  bool is_reached_from(const Graph& graph, CellId start);
  /// Returns whether it can get from there to an open cell.
  bool leads_to(const Graph& graph, CellId goal);

 private:
  void catch_up(const MoveLayer& layer);
  void list_floor(const MoveLayer& layer, const Floor& floor);

  Vector<CellId> cells_;
  std::optional<std::uint64_t> revision_;
  Reachable reachable_;
};

}  // namespace gridwend::detail
