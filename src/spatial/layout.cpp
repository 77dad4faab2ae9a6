#include "spatial/layout.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "spatial/kernels.hpp"
#include "spatial/occupancy.hpp"

// This is the bulk load. It fits a grid to a node's points, sorts them by cell with a counting
// sort, and does the same for each cell that got too many. A level takes linear time. The recursion
// ends because a grid is fitted to the bounds of its own points: two that differ are soon in
// different cells, and a node whose points all coincide has one cell, which is never split.

namespace gridwend::detail::spatial {
namespace {

constexpr double points_per_cell = 6;
constexpr double min_points_per_loose_cell = 4;

/// This is less than the gap between any two floats. It gives a node whose points all coincide a
/// single cell and a finite scale.
constexpr double least_side = 0x1p-160;

/// Chooses square cells for `count` points within the node's bounds.
void choose_cells(Node& node, std::size_t count, bool loose) {
  const auto [low, high] = node.bounds;
  const double width = double{high.x} - low.x;
  const double height = double{high.y} - low.y;
  const double share = (loose ? min_points_per_loose_cell : points_per_cell) / count;
  const double length = std::max(width, height);
  // The terms size the cells by area, by length if the points lie near a line, and so that rows and
  // columns fit in `side_bits`.
  double side = std::max({std::sqrt(width * height * share), length * share,
                          length / ((1 << side_bits) - 2), least_side});
  node.left = low.x;
  node.top = low.y;
  if (loose) {  // As in any quadtree, cells are a power of two wide and aligned to their width.
    int exponent = 0;
    std::frexp(side, &exponent);
    side = std::ldexp(1.0, exponent);
    node.left = std::floor(node.left / side) * side;
    node.top = std::floor(node.top / side) * side;
  }
  node.scale = 1 / side;
  node.columns = static_cast<std::uint16_t>(node.across(high.x) + 1);
  node.rows = static_cast<std::uint16_t>(node.down(high.y) + 1);
  GW_ASSERT(node.columns <= 1 << side_bits && node.rows <= 1 << side_bits);
}

/// Returns how many spare entries a loose cell of `count` objects gets. Only every eighth empty
/// cell gets one, which keeps empty space quick to scan.
std::uint32_t spares_for(std::uint32_t count, std::size_t cell) {
  return count / 4 + (count != 0 || cell % 8 == 0);
}

/// Returns `values[source_index]`, or for `none` a value with every bit set, which is NaN in a
/// float. It uses a mask because a branch could not be predicted.
template <class Bits, class T>
T value_or_spare(const T* values, std::uint32_t source_index) {
  const Bits spare = Bits{0} - (source_index >> 31);
  return std::bit_cast<T>(std::bit_cast<Bits>(values[source_index & ~spare]) | spare);
}

class Builder {
 public:
  Builder(Tree& tree, const Source& source) : tree_(tree), source_(source) {}

  /// Lays out node `index` and its subtree. `source_indices` gives the index in the source of each
  /// of `points`, and is null if they are the whole source.
  void build_node(std::uint32_t index, std::span<const Point> points,
                  const std::uint32_t* source_indices) {
    Node& node = tree_.nodes[index];
    node.bounds = bounds_of(points);
    node.inserts_until_rebuild = points.size() / 4;
    choose_cells(node, points.size(), tree_.loose);

    const auto cells = make_buffer<std::uint32_t>(points.size());
    find_cells(node, points, cells.get());
    // A cell's cursor is first its count of points, and then its next position in `order`.
    Vector<std::uint32_t> cursors(node.cell_count());
    for (std::size_t i = 0; i < points.size(); ++i) ++cursors[cells[i]];

    node.entry_starts = new_table(table_length(node));
    build_occupancy(tree_, node, cursors);
    const Vector<OverfullCell> overfull = extract_overfull_cells(node, cursors);
    const Run entries = allot_entries(node, cursors);
    std::uint32_t end = entries.size();
    for (const OverfullCell& split : overfull)
      cursors[split.cell] = std::exchange(end, end + split.size);

    // This holds the source index for each of the node's entries, or `none` for a spare one, and
    // then the indices of the points of each overfull cell.
    const auto order = make_buffer<std::uint32_t>(end);
    if (tree_.loose) std::fill_n(order.get(), entries.size(), none);
    for (std::uint32_t i = 0; i < points.size(); ++i) {
      order[cursors[cells[i]]++] = source_indices == nullptr ? i : source_indices[i];
    }
    fill_entries(entries, order.get());
    if (!overfull.empty()) build_children(index, overfull, order.get() + entries.size());
  }

 private:
  struct OverfullCell {
    std::uint32_t cell, size;
  };

  /// Lists the cells that need a child, and sets their counts to 0.
  static Vector<OverfullCell> extract_overfull_cells(const Node& node,
                                                     std::span<std::uint32_t> counts) {
    Vector<OverfullCell> overfull;
    if (node.cell_count() == 1) return overfull;
    for (std::uint32_t cell = 0; cell < counts.size(); ++cell) {
      if (counts[cell] > split_threshold)
        overfull.push_back({cell, std::exchange(counts[cell], 0)});
    }
    return overfull;
  }

  /// Appends entries for each cell, and replaces the cell's count with its offset among the node's
  /// entries. Returns all of those.
  Run allot_entries(Node& node, std::span<std::uint32_t> counts) {
    const std::uint32_t first = tree_.xs.size() - max_lanes;
    node.child_starts = none;
    std::uint32_t* starts = &tree_.tables[node.entry_starts];
    std::uint32_t offset = 0;
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
      const std::uint32_t count = std::exchange(counts[cell], offset);
      starts[cell] = first + offset;
      offset += tree_.loose ? count + spares_for(count, cell) : count;
    }
    starts[counts.size()] = first + offset;
    for_each_entry_array(
        tree_, [&](auto& array, auto filler) { array.resize(array.size() + offset, filler); });
    return {first, first + offset};
  }

  void fill_entries(Run entries, const std::uint32_t* order) {
    const std::span source_indices(order, entries.size());
    float* x = &tree_.xs[entries.begin];
    float* y = &tree_.ys[entries.begin];
    const Point* points = source_.points.data();
    for (const std::uint32_t source_index : source_indices) {
      const Point point = value_or_spare<std::uint64_t>(points, source_index);
      *x++ = point.x;
      *y++ = point.y;
    }
    const auto gather = [&](auto& array, auto values) {
      if (values.empty()) return;
      std::transform(source_indices.begin(), source_indices.end(), &array[entries.begin],
                     [&](std::uint32_t source_index) {
                       return value_or_spare<std::uint32_t>(values.data(), source_index);
                     });
    };
    if (source_.labels.empty())
      std::copy(source_indices.begin(), source_indices.end(), &tree_.labels[entries.begin]);
    gather(tree_.labels, source_.labels);
    gather(tree_.radii, source_.radii);
    gather(tree_.teams, source_.teams);
  }

  /// Builds a child for each overfull cell. `source_indices` lists their points, cell after cell.
  void build_children(std::uint32_t index, std::span<const OverfullCell> overfull,
                      const std::uint32_t* source_indices) {
    const Node node = tree_.nodes[index];
    const std::uint32_t table = tree_.nodes[index].child_starts = new_table(node.cell_count() + 1);
    std::uint32_t place = tree_.children.size();
    // `Editor::link_child` expects a loose node's list to have room up to a power of two.
    tree_.children.resize(place + (tree_.loose ? std::bit_ceil(overfull.size()) : overfull.size()));

    Vector<Point> points;
    std::uint32_t next_cell = 0;
    for (const OverfullCell& split : overfull) {
      std::fill_n(&tree_.tables[table + next_cell], split.cell + 1 - next_cell, place);
      next_cell = split.cell + 1;
      const std::uint32_t child = tree_.children[place++] = append_node(tree_, index, split.cell);
      points.resize(split.size);
      for (std::uint32_t i = 0; i < split.size; ++i) points[i] = source_.points[source_indices[i]];
      build_node(child, points, source_indices);
      source_indices += split.size;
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
  GW_ASSERT(!source.points.empty() && node < tree.nodes.size());
  GW_ASSERT(source.labels.empty() || source.labels.size() == source.points.size());
  GW_ASSERT(source.radii.empty() || source.radii.size() == source.points.size());
  GW_ASSERT(source.teams.empty() || source.teams.size() == source.points.size());
  Builder(tree, source).build_node(node, source.points, nullptr);
}

std::uint32_t append_node(Tree& tree, std::uint32_t parent, std::uint32_t cell) {
  const std::uint32_t columns = tree.nodes[parent].columns;
  tree.nodes.push_back({.parent = parent,
                        .parent_column = std::uint16_t(cell % columns),
                        .parent_row = std::uint16_t(cell / columns)});
  return tree.nodes.size() - 1;
}

void trim_tables(Tree& tree) {
  // This copies, because libstdc++ ignores shrink_to_fit when exceptions are off.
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
  // An optional array counts as in use once it is not empty.
  if (!source.radii.empty()) tree.radii.resize(1);
  if (!source.teams.empty()) tree.teams.resize(1);
  for_each_entry_array(tree, [&](auto& array, auto filler) {
    array.reserve(capacity + max_lanes);
    array.assign(max_lanes, filler);
  });
  return tree;
}

}  // namespace gridwend::detail::spatial
