#pragma once

#include <span>

#include "spatial/tree.hpp"

namespace gridwend::detail::spatial {

/// Laying out takes about this much for each object, with its scratch space.
inline constexpr std::size_t bytes_to_lay_out = 96;

/// The objects to lay out. Each span after `points` is either as long as it or empty.
struct Source {
  std::span<const Point> points;
  std::span<const std::uint32_t> labels;  ///< If this is empty, a point's label is its index.
  std::span<const float> radii;
  std::span<const Teams> teams;
};

/// Builds a subtree over `source`, which must not be empty, with `node` as its root. The node keeps
/// its link to its parent. New entries, tables and nodes are appended to the tree's arrays, and no
/// other node is changed.
void lay_out(Tree& tree, std::uint32_t node, const Source& source);

/// Appends a blank node for a cell of `parent`, and returns its index. The caller must list it
/// among the parent's children.
std::uint32_t append_node(Tree& tree, std::uint32_t parent, std::uint32_t cell);

/// Calls `change(array, filler)` for each entry array in use. `filler` is a spare entry's value.
template <class Change>
void for_each_entry_array(Tree& tree, Change&& change) {
  change(tree.xs, spare_coordinate);
  change(tree.ys, spare_coordinate);
  change(tree.labels, none);
  if (!tree.radii.empty()) change(tree.radii, 0.0F);
  if (!tree.teams.empty()) change(tree.teams, all_teams);
}

/// Returns a tree that is ready for `lay_out` of `source` at node 0, with `capacity` entries
/// reserved.
Tree blank_tree(const Source& source, std::size_t capacity);

/// Gives back the memory that the nodes and their tables do not use.
void trim_tables(Tree& tree);

}  // namespace gridwend::detail::spatial
