#include "path/waypoints.hpp"

#include "path/straight_line.hpp"

namespace gridwend::detail {
namespace {

/// A step's direction; empty for a way or a seam.
std::optional<Hex> heading(const Grid& grid, Cell from, Cell to) {
  if (from.floor != to.floor || grid.distance(from, to) != 1) return std::nullopt;
  return grid.to_hex(to) - grid.to_hex(from);
}

/// How many of the steps along `cells` one segment can stand for. Doubling and then halving keeps
/// that to a few tries, though a longer segment may exist past one that is not clear.
std::size_t longest_segment(const Graph& graph, std::span<const Cell> cells) {
  const Atlas& atlas = graph.atlas();
  const auto is_clear = [&](std::size_t steps) {
    if (steps >= cells.size()) return false;
    int cheapest = max_entry_cost;
    for (std::size_t i = 1; i <= steps; ++i) {
      if (!heading(graph.layer().rules().grid, cells[i - 1], cells[i])) return false;
      cheapest = std::min(cheapest, graph.entry(atlas.find(cells[i])));
    }
    return is_clear_segment(graph, atlas.find(cells[0]), atlas.find(cells[steps]), cheapest);
  };
  std::size_t steps = 1;
  while (is_clear(2 * steps)) steps *= 2;
  for (std::size_t more = steps / 2; more > 0; more /= 2)
    steps += is_clear(steps + more) ? more : 0;
  return steps;
}

std::size_t longest_run(const Grid& grid, std::span<const Cell> cells) {
  const std::optional<Hex> first = heading(grid, cells[0], cells[1]);
  std::size_t steps = 1;
  while (first && steps + 1 < cells.size() &&
         heading(grid, cells[steps], cells[steps + 1]) == first)
    ++steps;
  return steps;
}

}  // namespace

void list_waypoints(const Graph& graph, Waypoints kind, Path& path) {
  path.waypoints.clear();
  if (kind == Waypoints::none || path.cells.empty()) return;
  path.waypoints.push_back(path.cells[0]);
  for (std::span<const Cell> rest = path.cells; rest.size() > 1;
       path.waypoints.push_back(rest[0])) {
    rest = rest.subspan(kind == Waypoints::turns ? longest_run(graph.layer().rules().grid, rest)
                                                 : longest_segment(graph, rest));
  }
}

}  // namespace gridwend::detail
