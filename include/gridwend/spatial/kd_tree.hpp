#pragma once

#include <cstdint>
#include <span>

#include "gridwend/spatial/spatial_index.hpp"

namespace gridwend {

/// Points that stay put. A point's id is its place in the list that the tree was built from.
class KdTree : public SpatialIndex<std::uint32_t> {
 public:
  /// An empty tree.
  KdTree() : SpatialIndex({}) {}

  /// Copies the points, in expected O(n). `teams` is empty, for `all_teams`, or has one mask each.
  static Result<KdTree> build(std::span<const Point> points, const Space& space = {},
                              std::span<const Teams> teams = {});

 private:
  explicit KdTree(const Space& space) : SpatialIndex(space) {}
};

}  // namespace gridwend
