#include "spatial/layout.hpp"

#include <bit>
#include <cmath>
#include <memory>
#include <utility>

#include "spatial/kernels.hpp"
#include "spatial/outline.hpp"

namespace gridwend::detail::spatial {
namespace {

constexpr double points_per_cell = 6;
constexpr double min_points_per_loose_cell = 4;

/// Less than the gap between any two floats, so that a node over one spot has a single cell.
constexpr double least_side = 0x1p-160;

/// Chooses square cells for `count` points within the node's bounds.
void choose_cells(Node& node, std::size_t count, bool loose) {
  const auto [low, high] = node.bounds;
  const double width = double{high.x} - low.x;
  const double height = double{high.y} - low.y;
  const double share = (loose ? min_points_per_loose_cell : points_per_cell) / count;
  const double length = std::max(width, height);
  double side = std::max({std::sqrt(width * height * share), length * share,
                          length / ((1 << side_bits) - 2), least_side});
  node.left = low.x;
  node.top = low.y;
  if (loose) {  // A quadtree's cells: a power of two wide, and aligned to their width.
    int exponent = 0;
    std::frexp(side, &exponent);
    side = std::ldexp(1.0, exponent);
    node.left = std::floor(node.left / side) * side;
    node.top = std::floor(node.top / side) * side;
  }
  node.scale = 1 / side;
  node.columns = static_cast<std::uint16_t>(node.across(high.x) + 1);
  node.rows = static_cast<std::uint16_t>(node.down(high.y) + 1);
}

/// Empty cells share a spare entry among eight, which keeps empty land quick to cross.
std::uint32_t spares_for(std::uint32_t count, std::size_t cell) {
  return count / 4 + (count != 0 || cell % 8 == 0);
}

/// `values[pick]`, or for `none` a value with every bit set, which is NaN in a float. A branch here
/// could not be predicted.
template <class Bits, class T>
T picked(const T* values, std::uint32_t pick) {
  const Bits spare = Bits{0} - (pick >> 31);
  return std::bit_cast<T>(std::bit_cast<Bits>(values[pick & ~spare]) | spare);
}

/// An array that is not cleared first.
template <class T>
auto scratch(std::size_t count) {
  return std::make_unique_for_overwrite<T[]>(count);
}

class Builder {
 public:
  Builder(Tree& tree, const Source& source) : tree_(tree), source_(source) {}

  /// A counting sort by cell. `picks` says which of the source's the `points` are; null for all.
  void divide(std::uint32_t index, std::span<const Point> points, const std::uint32_t* picks) {
    Node& node = tree_.nodes[index];
    node.bounds = bounds_of(points);
    node.patience = points.size() / 4;
    choose_cells(node, points.size(), tree_.loose);

    const auto cells = scratch<std::uint32_t>(points.size());
    find_cells(node, points, cells.get());
    std::vector<std::uint32_t> cursors(node.cell_count());
    for (std::size_t i = 0; i < points.size(); ++i) ++cursors[cells[i]];

    node.starts = new_table(table_length(node));
    draw_outline(tree_, node, cursors);
    const std::vector<Crowd> crowds = set_aside_crowds(node, cursors);
    const Run entries = allot_entries(node, cursors);
    std::uint32_t end = entries.size();
    for (const Crowd& crowd : crowds) cursors[crowd.cell] = std::exchange(end, end + crowd.size);

    const auto order = scratch<std::uint32_t>(end);
    if (tree_.loose) std::fill_n(order.get(), entries.size(), none);
    for (std::uint32_t i = 0; i < points.size(); ++i) {
      order[cursors[cells[i]]++] = picks == nullptr ? i : picks[i];
    }
    fill_entries(entries, order.get());
    if (!crowds.empty()) branch(index, crowds, order.get() + entries.size());
  }

 private:
  struct Crowd {
    std::uint32_t cell, size;
  };

  /// Lists the cells that need a child, and counts them as empty.
  static std::vector<Crowd> set_aside_crowds(const Node& node, std::span<std::uint32_t> counts) {
    std::vector<Crowd> crowds;
    if (node.cell_count() == 1) return crowds;
    for (std::uint32_t cell = 0; cell < counts.size(); ++cell) {
      if (counts[cell] > crowd_limit) crowds.push_back({cell, std::exchange(counts[cell], 0)});
    }
    return crowds;
  }

  /// Gives each cell its entries, and turns its count into its offset among the node's.
  Run allot_entries(Node& node, std::span<std::uint32_t> counts) {
    const std::uint32_t first = tree_.xs.size() - max_lanes;
    node.branches = none;
    std::uint32_t* starts = &tree_.tables[node.starts];
    std::uint32_t offset = 0;
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
      const std::uint32_t count = std::exchange(counts[cell], offset);
      starts[cell] = first + offset;
      offset += tree_.loose ? count + spares_for(count, cell) : count;
    }
    starts[counts.size()] = first + offset;
    for_each_column(
        tree_, [&](auto& column, auto filler) { column.resize(column.size() + offset, filler); });
    return {first, first + offset};
  }

  void fill_entries(Run entries, const std::uint32_t* order) {
    const std::span picks(order, entries.size());
    float* x = &tree_.xs[entries.begin];
    float* y = &tree_.ys[entries.begin];
    const Point* points = source_.points.data();
    for (const std::uint32_t pick : picks) {
      const Point point = picked<std::uint64_t>(points, pick);
      *x++ = point.x;
      *y++ = point.y;
    }
    const auto gather = [&](auto& column, auto values) {
      if (values.empty()) return;
      std::transform(picks.begin(), picks.end(), &column[entries.begin], [&](std::uint32_t pick) {
        return picked<std::uint32_t>(values.data(), pick);
      });
    };
    if (source_.labels.empty()) std::copy(picks.begin(), picks.end(), &tree_.labels[entries.begin]);
    gather(tree_.labels, source_.labels);
    gather(tree_.radii, source_.radii);
    gather(tree_.teams, source_.teams);
  }

  /// Builds a child for each crowd. `picks` lists the crowds' points, one crowd after another.
  void branch(std::uint32_t index, std::span<const Crowd> crowds, const std::uint32_t* picks) {
    const Node node = tree_.nodes[index];
    const std::uint32_t table = tree_.nodes[index].branches = new_table(node.cell_count() + 1);
    std::uint32_t place = tree_.children.size();
    tree_.children.resize(place + (tree_.loose ? std::bit_ceil(crowds.size()) : crowds.size()));

    std::vector<Point> points;
    std::uint32_t next_cell = 0;
    for (const Crowd& crowd : crowds) {
      std::fill_n(&tree_.tables[table + next_cell], crowd.cell + 1 - next_cell, place);
      next_cell = crowd.cell + 1;
      const std::uint32_t child = tree_.children[place++] = append_node(tree_, index, crowd.cell);
      points.resize(crowd.size);
      for (std::uint32_t i = 0; i < crowd.size; ++i) points[i] = source_.points[picks[i]];
      divide(child, points, picks);
      picks += crowd.size;
    }
    std::fill_n(&tree_.tables[table + next_cell], node.cell_count() + 1 - next_cell, place);
  }

  std::uint32_t new_table(std::size_t length) {
    tree_.tables.resize(tree_.tables.size() + length);
    return tree_.tables.size() - length;
  }

  Tree& tree_;
  const Source& source_;
};

}  // namespace

void lay_out(Tree& tree, std::uint32_t node, const Source& source) {
  Builder(tree, source).divide(node, source.points, nullptr);
}

std::uint32_t append_node(Tree& tree, std::uint32_t parent, std::uint32_t cell) {
  const std::uint32_t columns = tree.nodes[parent].columns;
  tree.nodes.push_back({.parent = parent,
                        .parent_column = std::uint16_t(cell % columns),
                        .parent_row = std::uint16_t(cell / columns)});
  return tree.nodes.size() - 1;
}

void trim_tables(Tree& tree) {
  // Not shrink_to_fit, which libstdc++ skips when exceptions are off.
  const auto trim = [](auto& items) {
    if (items.capacity() > items.size()) items = std::vector(items);
  };
  trim(tree.nodes);
  trim(tree.tables);
  trim(tree.children);
}

Tree blank_tree(const Source& source, std::size_t capacity) {
  Tree tree;
  tree.nodes.emplace_back();
  tree.size = tree.size_when_built = source.points.size();
  if (!source.radii.empty()) tree.radii.resize(1);
  if (!source.teams.empty()) tree.teams.resize(1);
  for_each_column(tree, [&](auto& column, auto filler) {
    column.reserve(capacity + max_lanes);
    column.assign(max_lanes, filler);
  });
  return tree;
}

}  // namespace gridwend::detail::spatial
