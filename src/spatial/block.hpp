#pragma once

#include <array>
#include <utility>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "spatial/tree.hpp"

namespace gridwend::detail::spatial {

/// A rectangle of a node's cells, ends included. Halving a block again and again gives the splits
/// of a binary kD-tree, which therefore need not be stored.
struct Block {
  const Node* node;
  int first_column, first_row, last_column, last_row;

  static Block whole(const Node& node) { return {&node, 0, 0, node.columns - 1, node.rows - 1}; }

  /// Returns the cells that may hold an object whose centre is in `area`.
  GW_ALWAYS_INLINE static Block overlapping(const Tree& tree, const Node& node,
                                            const Extent& area) {
    const double margin = cell_margin(tree);
    return {&node, cell_along(node.across(area.left) - margin, node.columns),
            cell_along(node.down(area.top) - margin, node.rows),
            cell_along(node.across(area.right) + margin, node.columns),
            cell_along(node.down(area.bottom) + margin, node.rows)};
  }

  /// Finds the deepest cell that holds the point `at`, and returns the cells of its node that are
  /// within `reach` rows and columns of it.
  static Block around(const Tree& tree, const Extent& at, int reach) {
    for (const Node* node = &tree.nodes.front();;) {
      const int column = node->column_of(at.left);
      const int row = node->row_of(at.top);
      const std::uint32_t child = tree.child(*node, node->cell(column, row));
      if (child == none) return Block{node, column, row, column, row}.grown(reach);
      node = &tree.nodes[child];
    }
  }

  int columns() const { return last_column - first_column + 1; }
  int rows() const { return last_row - first_row + 1; }
  int cell_count() const { return columns() * rows(); }
  bool is_empty() const { return std::min(columns(), rows()) <= 0; }

  /// Returns the cells that this shares with another block of the same node. There may be none.
  Block intersection(const Block& other) const {
    GW_ASSERT(node == other.node);
    return {node, std::max(first_column, other.first_column), std::max(first_row, other.first_row),
            std::min(last_column, other.last_column), std::min(last_row, other.last_row)};
  }

  Block grown(int by) const {
    return whole(*node).intersection(
        {node, first_column - by, first_row - by, last_column + by, last_row + by});
  }

  bool holds(const Block& other) const {
    return node == other.node && intersection(other) == other;
  }
  bool operator==(const Block&) const = default;

  Run entries(const Tree& tree, int row) const {
    return tree.entries(*node, node->cell(first_column, row), node->cell(last_column, row));
  }

  std::uint32_t entry_count(const Tree& tree) const {
    std::uint32_t count = 0;
    for (int row = first_row; row <= last_row; ++row) count += entries(tree, row).size();
    return count;
  }

  Run child_range(const Tree& tree, int row) const {
    return tree.child_range(*node, node->cell(first_column, row), node->cell(last_column, row));
  }

  /// Visits the child nodes of these cells. Stops and returns false as soon as `visit` returns
  /// false.
  template <class Visit>
  bool for_each_child(const Tree& tree, Visit&& visit) const {
    if (node->child_starts == none) return true;
    for (int row = first_row; row <= last_row; ++row) {
      const Run run = child_range(tree, row);
      for (std::uint32_t place = run.begin; place < run.end; ++place) {
        if (!visit(tree.nodes[tree.children[place]])) return false;
      }
    }
    return true;
  }

  /// Returns a rectangle that holds the centre of every object in or below these cells.
  GW_ALWAYS_INLINE Extent extent(const Tree& tree) const {
    const double margin = cell_margin(tree);
    const double side = 1 / node->scale;
    const auto [low, high] = node->bounds;
    // The outer cells extend without limit. A table says so, as a branch could not be predicted.
    static constexpr std::array<double, 2> beyond{0, any_distance};
    const auto from = [&](double corner, int cell, double bound) {
      return std::max(corner + (cell - margin) * side - beyond[cell == 0], bound);
    };
    const auto to = [&](double corner, int cell, int cells, double bound) {
      return std::min(corner + (cell + 1 + margin) * side + beyond[cell == cells - 1], bound);
    };
    return {from(node->left, first_column, low.x), from(node->top, first_row, low.y),
            to(node->left, last_column, node->columns, high.x),
            to(node->top, last_row, node->rows, high.y)};
  }

  /// Cuts the block in two across its longer side.
  std::pair<Block, Block> halves() const {
    GW_ASSERT(cell_count() > 1);
    Block first = *this;
    Block second = *this;
    if (columns() > rows()) {
      second.first_column = first_column + columns() / 2;
      first.last_column = second.first_column - 1;
    } else {
      second.first_row = first_row + rows() / 2;
      first.last_row = second.first_row - 1;
    }
    return {first, second};
  }

 private:
  /// Returns how far outside its cell an object may be, in cells. The 2^-10 allows for rounding,
  /// which moves an edge by at most 2^-13 because no cell that has a neighbour is narrower than
  /// 2^-39 of its coordinates.
  static double cell_margin(const Tree& tree) { return tree.loose ? looseness + 0x1p-10 : 0x1p-10; }
};

}  // namespace gridwend::detail::spatial
