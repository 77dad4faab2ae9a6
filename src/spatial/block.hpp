#pragma once

#include <utility>

#include "spatial/tree.hpp"

namespace gridwend::detail::spatial {

/// A rectangle of a node's cells, ends included. Halving blocks walks the binary tree that the node
/// stands for.
struct Block {
  const Node* node;
  int first_column, first_row, last_column, last_row;

  static Block whole(const Node& node) { return {&node, 0, 0, node.columns - 1, node.rows - 1}; }

  /// The cells that may hold an object whose centre is in `area`.
  [[gnu::always_inline]] static Block under(const Tree& tree, const Node& node,
                                            const Extent& area) {
    const double stray = stray_in(tree);
    return {&node, cell_along(node.across(area.left) - stray, node.columns),
            cell_along(node.down(area.top) - stray, node.rows),
            cell_along(node.across(area.right) + stray, node.columns),
            cell_along(node.down(area.bottom) + stray, node.rows)};
  }

  int columns() const { return last_column - first_column + 1; }
  int rows() const { return last_row - first_row + 1; }

  Run entries(const Tree& tree, int row) const {
    return tree.entries(*node, node->cell(first_column, row), node->cell(last_column, row));
  }

  Run branches(const Tree& tree, int row) const {
    return tree.branches(*node, node->cell(first_column, row), node->cell(last_column, row));
  }

  /// Stops, and returns false, when `visit` does.
  template <class Visit>
  bool for_each_child(const Tree& tree, Visit&& visit) const {
    if (node->branches == none) return true;
    for (int row = first_row; row <= last_row; ++row) {
      const Run run = branches(tree, row);
      for (std::uint32_t place = run.begin; place < run.end; ++place) {
        if (!visit(tree.nodes[tree.children[place]])) return false;
      }
    }
    return true;
  }

  /// Holds the centre of every object in these cells.
  Extent extent(const Tree& tree) const {
    const double stray = stray_in(tree);
    const double side = 1 / node->scale;
    const auto [low, high] = node->bounds;
    return {
        first_column == 0 ? low.x : node->left + (first_column - stray) * side,
        first_row == 0 ? low.y : node->top + (first_row - stray) * side,
        last_column == node->columns - 1 ? high.x : node->left + (last_column + 1 + stray) * side,
        last_row == node->rows - 1 ? high.y : node->top + (last_row + 1 + stray) * side};
  }

  /// Cuts across the longer side.
  std::pair<Block, Block> halves() const {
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
  /// In cells. Rounding moves an edge by at most 2^-13: no cell that has a neighbour is narrower
  /// than 2^-39 of its coordinates.
  static double stray_in(const Tree& tree) { return tree.loose ? looseness + 0x1p-10 : 0x1p-10; }
};

}  // namespace gridwend::detail::spatial
