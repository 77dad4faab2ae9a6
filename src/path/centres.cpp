#include "path/centres.hpp"

namespace gridwend::detail {
namespace {

/// Returns a node's mean cost for a cell of distance, over its arcs to the clusters that touch its
/// own.
std::int64_t cost_around(const Atlas& atlas, const ClusterLevel& level, int cluster_side,
                         NodeId id) {
  const CellId centre = level.nodes.value(id).centre;
  const Coords own = atlas.coords(centre);
  std::int64_t cost = 0;
  std::int64_t length = 0;
  for (const ClusterArc& arc : level.arcs[id]) {
    const CellId other = level.nodes.value(arc.to).centre;
    const int across = std::abs(atlas.coords(other).x - own.x);
    const int down = std::abs(atlas.coords(other).y - own.y);
    if (&atlas.floor_of(other) != &atlas.floor_of(centre) ||
        std::max(across, down) > 2 * cluster_side)
      continue;
    cost += arc.cost;
    length += 5 * std::max(across, down) + 2 * std::min(across, down);
  }
  return length > 0 ? 64 * cost / length : no_way;
}

}  // namespace

// The sum is least where the cheapest routes across the block meet.
void CentreChooser::sum_costs_from_sides(const MoveLayer& layer, BlockId block) {
  from_sides_.fill(1);
  if (layer.block(block).kind == BlockKind::open) return;
  block_search_.graph().reset(layer);
  const std::int64_t length = block_search_.graph().length(east);
  for (const int side : {east, south, west, north}) {
    block_search_.reset(outgoing, highest_cost);
    block_search_.fence({&block, 1});
    for (int along = 0; along < block_side; ++along) {
      if (const int entry = layer.block(block).border_entry(side)[along])
        block_search_.lower(cell_id_in(block, border_index(side, along)), length * entry);
    }
    block_search_.run(no_budget);
    const Cost* costs = block_search_.cost_block(block).cost;
    for (int index = 0; index < block_cells; ++index)
      from_sides_[index] += costs[index] != no_way ? costs[index] : 0;
  }
}

void CentreChooser::choose(const MoveLayer& layer, std::span<const ClusterLevel> levels, int level,
                           std::span<const Candidate> candidates, std::size_t count,
                           Vector<ClusterNode>& nodes) {
  nodes.assign(count, {});
  if (candidates.empty()) return;
  const Atlas& atlas = layer.atlas();
  if (level == 0) sum_costs_from_sides(layer, block_of(candidates[0].node.centre));
  const auto place_of = [&](CellId cell_id) {
    return level == 0 ? Coords{column_of(cell_id), row_of(cell_id)} : atlas.coords(cell_id);
  };
  tallies_.assign(count, {});
  for (const auto& [label, node] : candidates) {
    Tally& tally = tallies_[label];
    ++tally.count;
    tally.x += place_of(node.centre).x;
    tally.y += place_of(node.centre).y;
  }
  for (Tally& tally : tallies_) {
    tally.x /= tally.count;
    tally.y /= tally.count;
  }

  // Lying half of the cluster's side from the middle counts as much as ground an eighth dearer.
  const int side = Clusters(layer, level).side();
  for (const auto& [label, node] : candidates) {
    Tally& tally = tallies_[label];
    const auto [x, y] = place_of(node.centre);
    const std::int64_t squared = (x - tally.x) * (x - tally.x) + (y - tally.y) * (y - tally.y);
    const std::int64_t score =
        level == 0 ? from_sides_[index_of(node.centre)] * (512 + squared)
                   : cost_around(atlas, levels[level - 1], side * block_side / 4, node.child) *
                         (512 + squared / side / side);
    if (score >= tally.best_score) continue;
    tally.best_score = score;
    nodes[label] = node;
  }
}

}  // namespace gridwend::detail
