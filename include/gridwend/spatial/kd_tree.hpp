#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "gridwend/spatial/quadtree.hpp"

namespace gridwend {

/// An index of points that stay put. A point's id is its index in the list that the tree was built
/// from.
class KdTree : public SpatialIndex<std::uint32_t> {
 public:
  /// Makes an empty tree.
  KdTree() : SpatialIndex({}) {}

  /// Copies the points into a new tree, in expected O(n). `teams` has one mask for each point, or
  /// is empty to put every point on `all_teams`.
  static Result<KdTree> build(std::span<const Point> points, const Space& space = {},
                              std::span<const Teams> teams = {});

  /// The points and their masks, by id. A point off a wrapped map has been brought onto it.
  std::vector<Point> points() const;
  std::vector<Teams> teams() const;

  /// A tree that is loaded or copied gives the same hits in the same order.
  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<KdTree> from_bytes(std::span<const std::uint8_t> bytes);
  KdTree clone() const { return *this; }
  /// It takes no time if this is a copy of `other` already.
  Result<void> copy_from(const KdTree& other);

 private:
  explicit KdTree(const Space& space) : SpatialIndex(space) {}

  /// Fills an empty tree with points that are on the map.
  Result<void> lay_out(std::span<const Point> points, std::span<const Teams> teams);
  void list_objects(std::span<Object> objects) const;

  std::shared_ptr<const void> origin_;  ///< Copies of one tree share this.
};

}  // namespace gridwend
