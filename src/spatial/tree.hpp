#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/memory.hpp"
#include "gridwend/spatial/quadtree.hpp"

// `KdTree` and `Quadtree` share this structure, a hierarchy of uniform grids. A node does the work
// of many levels of a binary tree: it cuts its bounding box into square cells, so a cell is found
// by arithmetic. A cell with too many objects holds none itself, and has a child node instead.
//
// An entry is an index into the parallel arrays `xs`, `ys`, `labels`, `radii` and `teams`. A node's
// entries are sorted by cell, row by row, and a table lists where each cell starts, as in a
// compressed sparse row matrix. Neighbouring cells of a row are thus one run of entries. A second
// table lists the children in the same way.
//
//   +-----+-----+-----+    cell           0      1    2    3    4      5    end
//   | a b |  c  |child|    entry starts   0      3    5    5    5      8    10
//   +-----+-----+-----+    entries        a b _  c _            d e _  f _
//   |     | d e |  f  |    child starts   0      0    0    1    1      1    1
//   +-----+-----+-----+    (_ is a spare entry)
//
// A `Quadtree` is loose, as a loose octree is: its cells overlap a little, so that a small move
// changes only an object's coordinates. Its cells also have spare entries for inserts.
//
// These invariants hold between edits:
// - Each object has one entry, in a cell with no child. Every other entry is spare.
// - Within a cell, objects come before spare entries.
// - An object's centre is within the `bounds` of its node and of every ancestor.
// - At each of those levels the centre is in its cell, or in a loose tree at most `looseness`
//   outside it. The outer cells of a node extend outward without limit.

namespace gridwend::detail::spatial {

inline constexpr std::uint32_t none = ~std::uint32_t{0};

/// A spare entry has NaN for its coordinates, so a scan rejects it with no test of its own.
inline constexpr float spare_coordinate = std::numeric_limits<float>::quiet_NaN();

/// When a node is laid out, a cell with more objects than this gets a child node.
inline constexpr std::uint32_t split_threshold = 64;

/// A scan takes this many entries at a time, so it may read and write as many past the last one.
inline constexpr std::uint32_t max_lanes = 16;

/// The rows and the columns of a node are each numbered in this many bits.
inline constexpr int side_bits = 14;

/// In a loose tree, an object may be this far outside its cell, as a fraction of the cell's side.
inline constexpr double looseness = 0.125;

inline constexpr int size_classes = 16;

/// Points are in class 0, and each further class holds radii four times as large as the one before.
/// A class has a tree to itself, because a search must be widened by its tree's largest radius.
inline std::uint8_t size_class_of(float radius) {
  if (radius == 0) return 0;
  return std::clamp((std::ilogb(radius) + 12) / 2, 1, size_classes - 1);
}

/// A rectangle in double precision, in which sums and differences of floats cannot overflow.
struct Extent {
  double left, top, right, bottom;
};

inline bool intersects(const Extent& area, const Box& box) {
  return box.low.x <= area.right && box.high.x >= area.left && box.low.y <= area.bottom &&
         box.high.y >= area.top;
}

inline void extend(Box& box, Point point) {
  box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
  box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
}

/// Returns the row or column that lies `offset` cells from a node's corner, clamped to the `cells`
/// that the node has. `offset` may be infinite.
inline int cell_along(double offset, int cells) {
  // Clamping to a constant, or in one step, makes GCC branch.
  const double bound = cells;
  const double capped = offset < bound ? offset : bound;
  const int cell = static_cast<int>(capped > -bound ? capped : -bound);
  return std::max(std::min(cell, cells - 1), 0);
}

struct Node {
  double left = 0, top = 0;  ///< The corner of the first cell.
  double scale = 0;          ///< The number of cells in a unit of length.
  Box bounds;                ///< This holds the centre of every object in the subtree.
  std::uint16_t columns = 1, rows = 1;
  /// The table of each cell's first entry starts here in `Tree::tables`. One more item ends it.
  std::uint32_t entry_starts = 0;
  /// The table of each cell's first index in `Tree::children` starts here. A leaf has `none`.
  std::uint32_t child_starts = none;
  std::uint32_t parent = none;
  std::uint16_t parent_column = 0, parent_row = 0;  ///< The parent's cell that this node divides.
  /// This counts inserts into the subtree down to 0, when they have paid for rebuilding it.
  std::uint32_t inserts_until_rebuild = 0;

  // These convert a coordinate to a number of cells from the node's corner.
  double across(double x) const { return (x - left) * scale; }
  double down(double y) const { return (y - top) * scale; }
  int column_of(double x) const { return cell_along(across(x), columns); }
  int row_of(double y) const { return cell_along(down(y), rows); }
  std::uint32_t cell(int column, int row) const { return row * columns + column; }
  std::uint32_t cell_count() const { return std::uint32_t{columns} * rows; }
};

/// A half-open range of entries, or of indices into `Tree::children`.
struct Run {
  std::uint32_t begin, end;
  std::uint32_t size() const { return end - begin; }
};

struct Tree {
  Vector<Node> nodes;              ///< The root is first.
  Vector<std::uint32_t> tables;    ///< This holds every node's tables, end to end.
  Vector<std::uint32_t> children;  ///< These are indices into `nodes`.

  // These are the entry arrays. Each one that is in use ends with `max_lanes` spare entries.
  Vector<float> xs, ys;
  Vector<std::uint32_t> labels;  ///< A label is a point's index or an object's slot.
  Vector<float> radii;           ///< This may be empty, if every radius is 0.
  Vector<Teams> teams;           ///< This may be empty, if every mask is `all_teams`.

  std::uint32_t size = 0;  ///< The number of objects.
  float max_radius = 0;    ///< No object has a greater radius.
  bool loose = false;      ///< Whether cells overlap and have spare entries.
  std::uint8_t size_class = 0;
  std::uint32_t size_when_built = 0;
  std::uint32_t max_entries = 0;  ///< A loose tree is rebuilt when it would outgrow this.

  /// Returns the entries of a node's cells from `first` to `last`, both included.
  Run entries(const Node& node, std::uint32_t first, std::uint32_t last) const {
    GW_ASSERT(first <= last && last < node.cell_count());
    return {tables[node.entry_starts + first], tables[node.entry_starts + last + 1]};
  }

  /// Returns the entries of a cell that hold objects.
  Run objects_in(const Node& node, std::uint32_t cell) const {
    const Run run = entries(node, cell, cell);
    Run unknown = run;
    // Objects come before spare entries, so a binary search narrows down where they end.
    while (unknown.size() > max_lanes) {
      const std::uint32_t middle = unknown.begin + unknown.size() / 2;
      (std::isnan(xs[middle]) ? unknown.end : unknown.begin) = middle;
    }
    // A loop of fixed length becomes vector code, where the search would mispredict its branches.
    const float* rest = xs.data() + unknown.begin;
    const int length = unknown.size();
    int objects = 0;
    GW_NO_UNROLL
    for (int i = 0; i < int{max_lanes}; ++i) objects += int(i < length) & int(!std::isnan(rest[i]));
    return {run.begin, unknown.begin + objects};
  }

  /// Returns the range of `children` that lists the child nodes of those cells.
  Run child_range(const Node& node, std::uint32_t first, std::uint32_t last) const {
    if (node.child_starts == none) return {0, 0};
    return {tables[node.child_starts + first], tables[node.child_starts + last + 1]};
  }

  /// Returns the node that divides a cell, or `none`.
  std::uint32_t child(const Node& node, std::uint32_t cell) const {
    const Run range = child_range(node, cell, cell);
    return range.size() == 0 ? none : children[range.begin];
  }

  void set_position(std::uint32_t entry, Point at) {
    xs[entry] = at.x;
    ys[entry] = at.y;
  }

  void put(std::uint32_t entry, std::uint32_t label, const Object& object) {
    set_position(entry, object.at);
    labels[entry] = label;
    if (!radii.empty()) radii[entry] = object.radius;
    if (!teams.empty()) teams[entry] = object.teams;
  }

  Object object(std::uint32_t entry) const {
    return {{xs[entry], ys[entry]},
            radii.empty() ? 0 : radii[entry],
            teams.empty() ? all_teams : teams[entry]};
  }
};

/// Says where an object of a `Quadtree` is stored. The object's id and its label index the slots.
struct Slot {
  std::uint32_t entry = 0;  ///< In a free slot, this is the next free slot.
  std::uint32_t node = 0;
  std::uint32_t column : side_bits = 0;
  std::uint32_t row : side_bits = 0;
  std::uint32_t tree : 4 = 0;
};

}  // namespace gridwend::detail::spatial
