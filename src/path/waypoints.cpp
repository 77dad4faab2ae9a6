#include "path/waypoints.hpp"

#include "path/straight_line.hpp"

namespace gridwend::detail {
namespace {

/// Returns a step's direction, or nothing for a way or a seam.
std::optional<Hex> heading(const Grid& grid, Cell from, Cell to) {
  if (from.floor != to.floor || grid.distance(from, to) != 1) return std::nullopt;
  return grid.to_hex(to) - grid.to_hex(from);
}

/// Returns how many of the steps along `cells` one segment can stand for. Doubling and then halving
/// keeps that to a few tries, though a longer segment may exist past one that is not clear.
std::size_t longest_segment(const Graph& graph, std::span<const Cell> cells) {
  const Atlas& atlas = graph.atlas();
  const CellId start = atlas.find(cells[0]);
  const bool may_leap = atlas.has_ways() || atlas.grid().wrap != Wrap::none;
  const bool has_costs = graph.is_uneven() || graph.layer().cheapest() != graph.layer().dearest();
  // The first `steps` steps are known to be plain ones, and `cheapest` is the least cost of their
  // cells.
  std::size_t steps = 0;
  int cheapest = max_entry_cost;
  const auto try_more = [&](std::size_t more) {
    if (steps + more >= cells.size()) return false;
    int least = cheapest;
    for (std::size_t i = steps + 1; i <= steps + more; ++i) {
      if (may_leap && !heading(graph.layer().rules().grid, cells[i - 1], cells[i])) return false;
      if (has_costs || i == 1) least = std::min(least, graph.entry(atlas.find(cells[i])));
    }
    if (steps > 0 && !is_clear_segment(graph, start, atlas.find(cells[steps + more]), least))
      return false;
    steps += more;
    cheapest = least;
    return true;
  };
  if (!try_more(1)) return 1;
  while (try_more(steps)) continue;
  for (std::size_t more = steps / 2; more > 0; more /= 2) try_more(more);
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
    rest = rest.subspan(kind == Waypoints::bends ? longest_run(graph.layer().rules().grid, rest)
                                                 : longest_segment(graph, rest));
  }
}

}  // namespace gridwend::detail
