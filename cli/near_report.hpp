#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "cli/picture.hpp"
#include "gridwend/io/points.hpp"
#include "gridwend/spatial/kd_tree.hpp"

namespace gridwend::cli {

/// What `gridwend near` asked and found.
struct NearReport {
  PointsFile file;
  std::vector<std::uint32_t> rows;  ///< The data row of each of the tree's points.
  KdTree tree;
  Point at;
  std::optional<float> radius;
  std::vector<KdTree::Hit> hits;

  Point point(std::uint32_t id) const { return file.points[rows[id]]; }
};

void print_near(const NearReport& report, Format format, Console& console);

/// The tree's cells, the points, and the reach of the query with its hits.
Image draw_near(const NearReport& report);

}  // namespace gridwend::cli
