#pragma once

// This is the graph of a `Hierarchy`. It has several levels, each a coarser picture of the last:
//
//     level   a cluster is       a node is
//       0     one block          a piece: the cells of the block that two-way moves join
//       1     4x4 blocks         the nodes of level 0 in the cluster that two-way arcs join
//       2     16x16 blocks       the same for level 1, and so on
//
// A node stands at one of its cells, its centre. It has an arc to each node of the clusters around
// its own that can be reached without leaving those, at about the cost of the cheapest such route.
// So every arc is a real route, and nodes that touch are joined, which means that no route is lost.

#include <span>

#include "world/move_layer.hpp"

namespace gridwend::detail {

/// A cluster is known by the id of its top left block, and a node by its index in its level. That
/// depends on the order of past edits, so it must never settle a tie.
using NodeId = std::uint32_t;
inline constexpr NodeId no_node = ~NodeId{0};

struct ClusterNode {
  bool operator==(const ClusterNode&) const = default;

  CellId centre = no_cell_id;
  NodeId child = no_node;  ///< This node of the level below stands at the same cell.
};

struct ClusterArc {
  bool operator==(const ClusterArc&) const = default;

  NodeId to = no_node;
  Cost cost = 0;
};

/// Keeps a short list for each key, all in one array. A list that outgrows its room moves to the
/// end.
template <class T>
class PackedLists {
 public:
  void grow_to(std::size_t keys) { ranges_.resize(std::max(keys, ranges_.size())); }
  std::span<const T> operator[](std::size_t key) const {
    return {values_.data() + ranges_[key].first, ranges_[key].size};
  }
  /// Each value has an index below `end()`, and a key's values have those from `first(key)` on.
  std::uint32_t first(std::size_t key) const { return ranges_[key].first; }
  std::size_t end() const { return values_.size(); }
  /// A value that its list has dropped can still be read, until the list needs its place.
  const T& value(std::uint32_t index) const { return values_[index]; }

  /// Returns whether the list differs from what it was.
  bool assign(std::size_t key, std::span<const T> values) {
    if (std::ranges::equal((*this)[key], values)) return false;
    Range& range = ranges_[key];
    if (values.size() > range.room) {
      const std::size_t room = std::max<std::size_t>(values.size(), 2 * range.room);
      values_.resize(values_.size() + room);
      range = {std::uint32_t(values_.size() - room), 0, std::uint32_t(room)};
    }
    range.size = std::uint32_t(values.size());
    std::ranges::copy(values, values_.begin() + range.first);
    return true;
  }

  std::size_t bytes() const {
    return values_.capacity() * sizeof(T) + ranges_.capacity() * sizeof(Range);
  }

 private:
  struct Range {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
    std::uint32_t room = 0;
  };

  Vector<T> values_;
  Vector<Range> ranges_;
};

struct ClusterLevel {
  /// Calls `visit(id, node)` for each node of a cluster.
  template <class Visit>
  void for_each_node(BlockId cluster, Visit&& visit) const {
    NodeId id = nodes.first(cluster);
    for (const ClusterNode& node : nodes[cluster]) visit(id++, node);
  }

  PackedLists<ClusterNode> nodes;  ///< The key is the cluster.
  PackedLists<ClusterArc> arcs;    ///< The key is the node that they leave.
};

/// Says how the blocks of a mover's world fall into the clusters of one level.
class Clusters {
 public:
  Clusters(const MoveLayer& layer, int level) : layer_(layer), side_(1 << 2 * level) {}

  /// A cluster is this many blocks wide.
  int side() const { return side_; }

  BlockId holding(BlockId block) const {
    const BlockPlace& place = layer_.atlas().place(block);
    if (place.stride == BlockPlace::scattered)
      return block_at(place.floor, place.column & -side_, place.row & -side_);
    return block - (place.column & (side_ - 1)) - (place.row & (side_ - 1)) * place.stride;
  }

  /// Calls `visit(cluster)` for each cluster of the level below that lies in this one.
  template <class Visit>
  void for_each_child(BlockId cluster, Visit&& visit) const {
    for_each_in_square(cluster, 0, 4, side_ / 4, visit);
  }

  /// Appends the cluster, the eight around it, and those that a seam or a way joins it to. So each
  /// cluster is around those that are around it. Some may be appended twice.
  void append_around(BlockId cluster, Vector<BlockId>& around) const {
    for_each_in_square(cluster, -1, 2, side_, [&](BlockId other) { around.push_back(other); });
    if (layer_.summary(layer_.atlas().place(cluster).floor).census().linked == 0) return;
    for_each_in_square(cluster, 0, side_, 1, [&](BlockId block) {
      for (const Link& link : layer_.links_in(block)) {
        const BlockId other = holding(block_of(link.other));
        if (other != around.back()) around.push_back(other);
      }
    });
  }

  /// Appends the clusters in which a route between two cells is likely to run: those of the box
  /// round both, and those within `margin` cells of the first along its row or column. The margin
  /// is less than a cluster's side.
  void append_between(CellId from, CellId to, int margin, Vector<BlockId>& between) const {
    const Atlas& atlas = layer_.atlas();
    const BlockId own = holding(block_of(from));
    const Coords corner = atlas.coords(cell_id_in(own, 0));
    const Offset a{atlas.coords(from).x - corner.x, atlas.coords(from).y - corner.y};
    const Offset b{atlas.coords(to).x - corner.x, atlas.coords(to).y - corner.y};
    const int shift = std::countr_zero(unsigned(side_ * block_side));
    const bool is_link = &atlas.floor_of(from) != &atlas.floor_of(to) ||
                         std::max(std::abs(b.x >> shift), std::abs(b.y >> shift)) > 1;
    if (is_link) {
      append_around(own, between);
      return append_around(holding(block_of(to)), between);
    }
    const auto append_box = [&](Offset first, Offset last) {
      for_each_in_box(own, {first.x >> shift, first.y >> shift}, {last.x >> shift, last.y >> shift},
                      side_, [&](BlockId other) {
                        if (other != own) between.push_back(other);
                      });
    };
    between.push_back(own);
    append_box({std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)});
    append_box({a.x - margin, a.y}, {a.x + margin, a.y});
    append_box({a.x, a.y - margin}, {a.x, a.y + margin});
  }

 private:
  BlockId block_at(int endless_floor, int column, int row) const {
    const Land& land = layer_.atlas().floor(endless_floor)->land;
    return land[land.slot_at({column, row})].id;
  }

  /// Visits the floor's blocks that lie from `first` up to `end` times `pitch` right of and below
  /// one.
  template <class Visit>
  void for_each_in_square(BlockId corner, int first, int end, int pitch, Visit&& visit) const {
    for_each_in_box(corner, {first, first}, {end - 1, end - 1}, pitch, visit);
  }

  template <class Visit>
  void for_each_in_box(BlockId corner, Offset first, Offset last, int pitch, Visit&& visit) const {
    const BlockPlace& place = layer_.atlas().place(corner);
    const Floor& floor = *layer_.atlas().floor(place.floor);
    if (floor.is_endless()) {
      for (int down = first.y * pitch; down <= last.y * pitch; down += pitch) {
        for (int across = first.x * pitch; across <= last.x * pitch; across += pitch) {
          const BlockId block = block_at(place.floor, place.column + across, place.row + down);
          if (block != floor.first_block) visit(block);
        }
      }
      return;
    }
    const int rows = floor.block_rows;
    for (int down = first.y * pitch; down <= last.y * pitch && place.row + down < rows;
         down += pitch) {
      for (int across = first.x * pitch;
           across <= last.x * pitch && place.column + across < place.stride; across += pitch) {
        if (place.row + down >= 0 && place.column + across >= 0)
          visit(corner + down * place.stride + across);
      }
    }
  }

  const MoveLayer& layer_;
  int side_;
};

}  // namespace gridwend::detail
