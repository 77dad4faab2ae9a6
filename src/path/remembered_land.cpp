#include "path/remembered_land.hpp"

#include "base/hash.hpp"
#include "base/min_heap.hpp"
#include "base/sorting.hpp"
#include "grid/serializing.hpp"

namespace gridwend::detail {
namespace {

/// This is in the units of `Work`, and follows the measured times.
constexpr Work work_per_remembered_node = 256;

std::uint32_t hash_of_floors(const Atlas& atlas, Cell from, Cell to) {
  return std::uint32_t(hashed(atlas.floor(from.floor)->born, atlas.floor(to.floor)->born));
}

/// Returns whether two cells of a block can be taken to be joined. Only regions can deny it.
bool may_share_piece(const MoveLayer& layer, CellId one, CellId other) {
  return layer.entry(one) == 0 || layer.entry(other) == 0 ||
         layer.regions().piece_at(one).label == layer.regions().piece_at(other).label;
}

}  // namespace

/// A* over cells, each of which is an end of the route, a node, or the end of a remembered arc.
class RememberedLand::Search {
 public:
  Search(const RememberedLand& land, const MoveLayer& layer, const ClusterLevel& level, Cell from,
         Cell to)
      : land_(land), layer_(layer), atlas_(layer.atlas()), level_(level), from_(from), to_(to) {}

  std::optional<Cost> run(std::vector<Cell>& cells, Work& work) {
    const std::optional<Cell> exit = node_near(to_);
    const std::optional<Cell> entrance = node_near(from_);
    if (!entrance || !exit) return std::nullopt;
    offer(*entrance, straight(from_, *entrance));
    while (!queue_.empty()) {
      current_ = queue_.top().item;
      queue_.pop();
      if (std::exchange(visits_[current_].is_closed, true)) continue;
      work += work_per_remembered_node;
      const Cell cell = visits_[current_].cell;
      if (cell != *exit) {
        expand(cell, visits_[current_].cost);
        continue;
      }
      cells.push_back(to_);
      for (auto at = current_; at != none; at = visits_[at].parent)
        cells.push_back(visits_[at].cell);
      cells.push_back(from_);
      std::ranges::reverse(cells);
      return Cost(
          std::min<std::int64_t>(visits_[current_].cost + straight(cell, to_), highest_cost));
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Visit {
    Cell cell;
    std::int64_t cost;
    std::uint32_t parent;
    bool is_closed = false;
  };

  std::int64_t straight(Cell from, Cell to) const {
    const Grid& grid = layer_.rules().grid;
    return std::int64_t{grid.distance(from, to)} *
           std::min(grid.lengths.straight, grid.lengths.diagonal);
  }

  /// Returns the nearest node of a cell's block that may stand for it.
  std::optional<Cell> node_near(Cell cell) const {
    std::optional<Cell> nearest;
    const auto consider = [&](Cell node) {
      if (!nearest ||
          std::pair(straight(cell, node), node) < std::pair(straight(cell, *nearest), *nearest))
        nearest = node;
    };
    if (atlas_.is_loaded(cell)) {
      const CellId own = atlas_.find(cell);
      for (const ClusterNode& node : level_.nodes[block_of(own)]) {
        if (may_share_piece(layer_, own, node.centre)) consider(atlas_.cell(node.centre));
      }
    }
    if (nearest) return nearest;
    for (const Arc& arc : land_.arcs_in(place_of(atlas_, cell))) {
      if (is_live(atlas_, arc) && !atlas_.is_loaded(arc.from)) consider(arc.from);
    }
    return nearest;
  }

  void offer(Cell cell, std::int64_t cost) {
    const auto [entry, is_new] = indices_.try_emplace(cell, std::uint32_t(visits_.size()));
    if (is_new) visits_.push_back({cell, std::numeric_limits<std::int64_t>::max(), none});
    Visit& visit = visits_[entry->second];
    if (visit.is_closed || cost >= visit.cost) return;
    visit = {cell, cost, current_};
    // A way may beat the straight line, so with ways there is no estimate.
    const std::int64_t rest = atlas_.has_ways() ? 0 : straight(cell, to_);
    queue_.push(Cost(std::min<std::int64_t>(cost + rest, highest_cost)), entry->second);
  }

  void expand(Cell cell, std::int64_t cost) {
    const bool is_loaded = atlas_.is_loaded(cell);
    for (const Arc& arc : land_.arcs_in(place_of(atlas_, cell))) {
      if (!is_live(atlas_, arc)) continue;
      const bool starts_loaded = atlas_.is_loaded(arc.from);
      if (starts_loaded && atlas_.is_loaded(arc.to)) continue;
      if (arc.from == cell || (starts_loaded && is_loaded && node_near(arc.from) == cell))
        offer(arc.to, cost + straight(cell, arc.from) + arc.cost);
    }
    if (!is_loaded) return;
    if (const std::optional<Cell> node = node_near(cell))
      offer(*node, cost + straight(cell, *node));
    level_.for_each_node(block_of(atlas_.find(cell)), [&](NodeId id, const ClusterNode& node) {
      if (atlas_.cell(node.centre) != cell) return;
      for (const ClusterArc& arc : level_.arcs[id])
        offer(atlas_.cell(level_.nodes.value(arc.to).centre), cost + arc.cost);
    });
  }

  const RememberedLand& land_;
  const MoveLayer& layer_;
  const Atlas& atlas_;
  const ClusterLevel& level_;
  Cell from_;
  Cell to_;
  Vector<Visit> visits_;
  HashMap<Cell, std::uint32_t> indices_;
  MinHeap queue_;
  std::uint32_t current_ = none;
};

RememberedLand::Place RememberedLand::place_of(const Atlas& atlas, Cell cell) {
  const Coords coords = atlas.floor(cell.floor)->lattice.to_coords(cell);
  return {cell.floor, coords.y / block_side, coords.x / block_side};
}

bool RememberedLand::is_live(const Atlas& atlas, const Arc& arc) {
  return atlas.spans(arc.from) && atlas.spans(arc.to) &&
         arc.floors_born == hash_of_floors(atlas, arc.from, arc.to);
}

std::span<const RememberedLand::Arc> RememberedLand::arcs_in(Place place) const {
  const auto found = arcs_.find(place);
  return found != arcs_.end() ? std::span<const Arc>(found->second) : std::span<const Arc>();
}

// All the lists are drawn up first, so that nothing changes if memory runs out.
void RememberedLand::remember(const MoveLayer& layer, const ClusterLevel& level,
                              const Patch& patch) {
  const Atlas& atlas = layer.atlas();
  Vector<BlockId> inside;
  Vector<BlockId> around;
  atlas.floor(patch.floor)->for_each_block(patch.first, patch.last, [&](BlockId id, auto, auto) {
    inside.push_back(id);
    Clusters(layer, 0).append_around(id, around);
  });
  std::ranges::sort(inside);
  keep_each_once(around);
  const auto touches_patch = [&](CellId from, CellId to) {
    return std::ranges::binary_search(inside, block_of(from)) ||
           std::ranges::binary_search(inside, block_of(to));
  };
  const auto is_outdated = [&](const Arc& arc) {
    return !is_live(atlas, arc) || (atlas.is_loaded(arc.from) && atlas.is_loaded(arc.to) &&
                                    touches_patch(atlas.find(arc.from), atlas.find(arc.to)));
  };
  Map<Place, Vector<Arc>> drafts;
  for (const BlockId id : around) {
    const Place place{atlas.place(id).floor, atlas.place(id).row, atlas.place(id).column};
    Vector<Arc>& list = drafts[place];
    std::ranges::remove_copy_if(arcs_in(place), std::back_inserter(list), is_outdated);
    level.for_each_node(id, [&](NodeId node_id, const ClusterNode& node) {
      for (const ClusterArc& arc : level.arcs[node_id]) {
        const CellId end = level.nodes.value(arc.to).centre;
        if (!touches_patch(node.centre, end)) continue;
        const Cell from = atlas.cell(node.centre);
        const Cell to = atlas.cell(end);
        list.push_back({from, to, arc.cost, hash_of_floors(atlas, from, to)});
      }
    });
    std::ranges::sort(list);
    list.shrink_to_fit();
  }
  for (const auto& [place, list] : drafts) arcs_.erase(place);
  std::erase_if(drafts, [](const auto& entry) { return entry.second.empty(); });
  arcs_.merge(drafts);
}

void RememberedLand::forget(const Patch& patch) {
  const Place last{patch.floor, patch.last.y / block_side, patch.last.x / block_side};
  const int left = patch.first.x / block_side;
  auto entry = arcs_.lower_bound({patch.floor, patch.first.y / block_side, left});
  while (entry != arcs_.end() && entry->first <= last) {
    const auto [floor, row, column] = entry->first;
    entry = column < left      ? arcs_.lower_bound({floor, row, left})
            : column > last[2] ? arcs_.lower_bound({floor, row + 1, left})
                               : arcs_.erase(entry);
  }
}

std::optional<Cost> RememberedLand::find(const MoveLayer& layer, const ClusterLevel& level,
                                         Cell from, Cell to, std::vector<Cell>& cells,
                                         Work& work) const {
  cells.clear();
  return Search(*this, layer, level, from, to).run(cells, work);
}

void RememberedLand::Arc::serialize(Archive& archive) { archive(from, to, cost, floors_born); }

void RememberedLand::serialize(Archive& archive, const Atlas& atlas) {
  Vector<Arc> all;
  for (const auto& [place, list] : arcs_)
    std::ranges::copy_if(list, std::back_inserter(all),
                         [&](const Arc& arc) { return is_live(atlas, arc); });
  archive(all);
  if (!archive.is_loading()) return;
  for (const Arc& arc : all) {
    if (!archive.require(is_live(atlas, arc) && arc.cost >= 0,
                         "the hierarchy remembers land of another world"))
      return;
    arcs_[place_of(atlas, arc.from)].push_back(arc);
  }
}

std::size_t RememberedLand::bytes() const {
  constexpr std::size_t per_entry = 64;
  std::size_t total = 0;
  for (const auto& [place, list] : arcs_) total += per_entry + list.capacity() * sizeof(Arc);
  return total;
}

}  // namespace gridwend::detail
