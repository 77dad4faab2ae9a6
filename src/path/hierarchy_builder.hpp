#pragma once

#include "gridwend/path/hierarchy.hpp"
#include "path/centres.hpp"
#include "path/cluster_search.hpp"
#include "path/remembered_land.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// Keeps the graph of cluster_graph.hpp in step with a world.
///
/// A cluster has two tasks. Cutting it finds its nodes, from the level below. Pricing it finds
/// their arcs, from the clusters around it. So an edit has its block cut and the blocks around
/// priced, and only if that changes something is the cluster above cut in turn. Tasks are taken
/// from the lowest level first, and each depends on nothing but the levels below, so the graph does
/// not depend on the order of the edits.
class HierarchyBuilder {
 public:
  HierarchyBuilder(WorldRef world, std::optional<MoverId> mover)
      : world_(std::move(world)), mover_(mover.value_or(world_->default_mover)) {}

  static Hierarchy make(const WorldState& world, MoverId mover) { return {world, mover}; }
  static std::shared_ptr<const HierarchyBuilder> share(const Hierarchy& hierarchy) {
    return hierarchy.builder_;
  }
  static const HierarchyBuilder& of(const Hierarchy& hierarchy) { return *hierarchy.builder_; }

  const WorldState& world() const { return *world_; }
  MoverId mover() const { return mover_; }
  /// Returns none unless they have been built, and are for the floors that the world has now.
  std::span<const ClusterLevel> usable_levels() const;

  Result<void> update(const MoveLayer& layer, Work budget);
  bool is_current() const;
  Work work_done() const { return work_done_; }
  std::size_t bytes() const;

  RememberedLand remembered;

 private:
  /// Holds the clusters that wait for one task, each once.
  class Waiting {
   public:
    explicit Waiting(BlockId blocks) : is_waiting_(blocks) {}
    bool empty() const { return clusters_.empty(); }
    void add(BlockId cluster) {
      if (!is_waiting_[cluster]) clusters_.push_back(cluster);
      is_waiting_[cluster] = true;
    }
    BlockId take() {
      const BlockId cluster = clusters_.back();
      clusters_.pop_back();
      is_waiting_[cluster] = false;
      return cluster;
    }

   private:
    Vector<bool> is_waiting_;
    Vector<BlockId> clusters_;
  };

  bool must_restart(const MoveLayer& layer) const;
  void restart(const MoveLayer& layer);
  void note_edit(const MoveLayer& layer, BlockId block);
  void note_change(const MoveLayer& layer, int level, BlockId cluster);
  void list_around(const MoveLayer& layer, int level, BlockId cluster);
  void cut(const MoveLayer& layer, int level, BlockId cluster);
  void list_cells(const MoveLayer& layer, BlockId block);
  void list_children(const MoveLayer& layer, int level, BlockId cluster);
  void price(const MoveLayer& layer, int level, BlockId cluster);

  WorldRef world_;
  MoverId mover_;
  Vector<ClusterLevel> levels_;
  Vector<Waiting> tasks_;   ///< For each level, the clusters to cut and then those to price.
  Vector<bool> has_links_;  ///< This says so of each block, as of its last edit.
  LogCursor cursor_;
  std::uint64_t floors_born_ = 0;
  bool is_built_ = false;
  Work work_done_ = 0;

  // These are scratch.
  ClusterSearch search_;
  Vector<BlockId> around_;
  CentreChooser chooser_;
  Vector<CentreChooser::Candidate> candidates_;
  Vector<bool> is_needed_;  ///< This says of each label whether it gets a node.
  Vector<ClusterNode> best_;
  Vector<ClusterNode> nodes_;
  Vector<ClusterArc> arcs_;
};

}  // namespace gridwend::detail
