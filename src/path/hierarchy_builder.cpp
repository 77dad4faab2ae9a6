#include "path/hierarchy_builder.hpp"

#include "base/sorting.hpp"
#include "base/visited_set.hpp"

namespace gridwend::detail {
namespace {

/// Levels are added until no floor is more clusters wide than this.
constexpr int most_clusters_across = 20;

/// A smaller piece gets no node, unless its block has links. The arcs of its neighbours pass over
/// it.
constexpr int least_piece = 4;

constexpr Work work_per_cut = 6 * block_cells;

}  // namespace

bool HierarchyBuilder::must_restart(const MoveLayer& layer) const {
  return cursor_.is_lost(layer.log()) || floors_born_ != layer.atlas().floors_born();
}

std::span<const ClusterLevel> HierarchyBuilder::usable_levels() const {
  const MoveLayer* layer = world_->find_layer(mover_);
  if (layer == nullptr || !is_built_ || must_restart(*layer)) return {};
  return levels_;
}

bool HierarchyBuilder::is_current() const {
  return !usable_levels().empty() && cursor_.is_at_end(world_->find_layer(mover_)->log()) &&
         std::ranges::all_of(tasks_, &Waiting::empty);
}

std::size_t HierarchyBuilder::bytes() const {
  std::size_t total = sizeof *this + search_.bytes() + remembered.bytes();
  for (const ClusterLevel& level : levels_) total += level.nodes.bytes() + level.arcs.bytes();
  return total;
}

Result<void> HierarchyBuilder::update(const MoveLayer& layer, Work budget) {
  const bool restarts = must_restart(layer);
  if (restarts)
    GW_TRY(check_memory("the hierarchy", layer.atlas().block_count() * std::uint64_t{512}));
  Rollback rollback([&] { cursor_ = {}; });
  if (restarts) restart(layer);
  cursor_.for_each_unread(layer.log(),
                          [&](const Change& change) { note_edit(layer, change.block); });
  cursor_.skip_to_end(layer.log());

  search_.reset(layer, levels_);
  Work done = 0;
  for (std::size_t task = 0; task < tasks_.size(); ++task) {
    while (!tasks_[task].empty() && done < budget) {
      const BlockId cluster = tasks_[task].take();
      task % 2 == 0 ? cut(layer, int(task / 2), cluster) : price(layer, int(task / 2), cluster);
      done += task % 2 == 0 ? work_per_cut : search_.take_work();
    }
  }
  work_done_ += done;
  is_built_ = is_built_ || std::ranges::all_of(tasks_, &Waiting::empty);
  rollback.commit();
  return {};
}

void HierarchyBuilder::restart(const MoveLayer& layer) {
  const Atlas& atlas = layer.atlas();
  int across = 0;
  atlas.for_each_floor([&](const Floor& floor) {
    across = std::max({across, floor.stride, floor.block_rows});
  });
  // Routes between floors have no straight line to go by, so they always start from the top.
  const int widest_top = atlas.floor_count() > 1 ? most_clusters_across / 4 : most_clusters_across;
  int count = 1;
  while (across > widest_top * Clusters(layer, count - 1).side()) ++count;
  if (atlas.has_endless_floor()) count = Land::cluster_levels;

  is_built_ = false;
  levels_.assign(count, {});
  for (ClusterLevel& level : levels_) level.nodes.grow_to(atlas.block_count());
  tasks_.assign(2 * levels_.size(), Waiting(atlas.block_count()));
  has_links_.assign(atlas.block_count(), false);
  for (BlockId block = atlas.block_count(); block-- > 0;) {
    if (atlas.holds_block(block) && layer.block(block).kind != BlockKind::solid)
      tasks_[0].add(block);
    if (atlas.holds_block(block)) has_links_[block] = layer.block(block).links != nullptr;
  }
  floors_born_ = atlas.floors_born();
  cursor_.skip_to_end(layer.log());
}

// Links decide which clusters are around which on every level, even where they change no arc below.
void HierarchyBuilder::note_edit(const MoveLayer& layer, BlockId block) {
  const bool had_links = has_links_[block];
  has_links_[block] = layer.block(block).links != nullptr;
  const int levels = had_links || has_links_[block] ? int(levels_.size()) : 1;
  for (int level = 0; level < levels; ++level)
    tasks_[2 * std::size_t(level)].add(Clusters(layer, level).holding(block));
}

void HierarchyBuilder::note_change(const MoveLayer& layer, int level, BlockId cluster) {
  const std::size_t above = level + 1;
  if (above < levels_.size()) tasks_[2 * above].add(Clusters(layer, level + 1).holding(cluster));
}

void HierarchyBuilder::list_around(const MoveLayer& layer, int level, BlockId cluster) {
  around_.clear();
  Clusters(layer, level).append_around(cluster, around_);
  keep_each_once(around_);
}

void HierarchyBuilder::cut(const MoveLayer& layer, int level, BlockId cluster) {
  candidates_.clear();
  is_needed_.clear();
  level == 0 ? list_cells(layer, cluster) : list_children(layer, level, cluster);
  chooser_.choose(layer, levels_, level, candidates_, is_needed_.size(), best_);
  nodes_.clear();
  for (std::size_t label = 0; label < best_.size(); ++label) {
    if (is_needed_[label]) nodes_.push_back(best_[label]);
  }
  ClusterLevel& own = levels_[level];
  const bool has_moved = own.nodes.assign(cluster, nodes_);
  own.arcs.grow_to(own.nodes.end());
  list_around(layer, level, cluster);
  for (const BlockId other : around_) {
    tasks_[2 * level + 1].add(other);
    // The centres above are chosen by the lengths of arcs, as well as their costs.
    if (has_moved) note_change(layer, level, other);
  }
}

void HierarchyBuilder::list_cells(const MoveLayer& layer, BlockId block) {
  const Pieces& pieces = layer.regions().pieces_of(block);
  std::array<int, block_cells> sizes{};
  for (int row = 0; row < block_side; ++row) {
    for (const int column : Bits(layer.block(block).open[row])) {
      const int index = index_at(column, row);
      candidates_.push_back({std::uint32_t(pieces.label(index)), {cell_id_in(block, index)}});
      ++sizes[pieces.label(index)];
    }
  }
  for (const Piece& piece : pieces.all()) {
    const bool is_sizeable = sizes[is_needed_.size()] >= least_piece && piece.border != 0;
    is_needed_.push_back(is_sizeable || has_links_[block]);
  }
}

// The children are labelled by a flood fill over the arcs that run both ways inside the cluster.
void HierarchyBuilder::list_children(const MoveLayer& layer, int level, BlockId cluster) {
  const ClusterLevel& below = levels_[level - 1];
  const Clusters clusters(layer, level);
  const auto arcs_of = [&](NodeId node) { return below.arcs[node]; };
  const auto centre_of = [&](NodeId node) { return below.nodes.value(node).centre; };
  VisitedSet met;
  const auto fill_from = [&](NodeId seed, const ClusterNode&) {
    std::size_t next = met.nodes().size();
    if (!met.insert(seed)) return;
    is_needed_.push_back(false);
    for (; next < met.nodes().size(); ++next) {
      const NodeId node = met.nodes()[next];
      candidates_.push_back({std::uint32_t(is_needed_.size() - 1), {centre_of(node), node}});
      for (const ClusterArc& arc : arcs_of(node)) {
        if (clusters.holding(block_of(centre_of(arc.to))) != cluster) {
          is_needed_.back() = true;
        } else if (!met.contains(arc.to) &&
                   std::ranges::count(arcs_of(arc.to), node, &ClusterArc::to) != 0) {
          met.insert(arc.to);
        }
      }
    }
  };
  clusters.for_each_child(cluster, [&](BlockId child) { below.for_each_node(child, fill_from); });
}

void HierarchyBuilder::price(const MoveLayer& layer, int level, BlockId cluster) {
  ClusterLevel& own = levels_[level];
  list_around(layer, level, cluster);
  own.for_each_node(cluster, [&](NodeId id, const ClusterNode& node) {
    if (level == 0) {
      search_.spread_from_cells({&node.centre, 1}, outgoing, around_, arcs_);
    } else {
      search_.spread_upwards(level, std::array{ClusterArc{node.child, 0}}, around_, arcs_);
    }
    std::erase_if(arcs_, [&](const ClusterArc& arc) { return arc.to == id; });
    if (own.arcs.assign(id, arcs_)) note_change(layer, level, cluster);
  });
}

}  // namespace gridwend::detail
