#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridwend/base/id.hpp"
#include "gridwend/spatial/spatial_index.hpp"

namespace gridwend {

using ObjectId = Id<struct ObjectTag>;

/// What a `Quadtree` knows of an object.
struct Object {
  Point at;
  float radius = 0;  ///< It is measured in the tree's metric.
  Teams teams = all_teams;
};

/// An index of objects that come, move and go, anywhere in the range of float. The tree is loose:
/// an object keeps its cell until it is well outside it. Edits take amortised expected O(log n); as
/// with a growing vector, one now and then lays out the whole tree afresh.
class Quadtree : public SpatialIndex<ObjectId> {
 public:
  /// Makes an empty tree with Euclidean distance and no wrap.
  Quadtree() : SpatialIndex({}) {}
  static Result<Quadtree> create(const Space& space);

  Result<ObjectId> add(const Object& object);
  Result<void> move(ObjectId id, Point to);
  Result<void> remove(ObjectId id);

  /// Changes an object's position, radius and teams. The id stays valid.
  Result<void> replace(ObjectId id, const Object& object);

  /// These add or move many objects, faster than one call each. One bad item refuses them all. If
  /// memory runs out while they are being moved, each is left at its old place or at its new one.
  Result<std::vector<ObjectId>> add_each(std::span<const Object> objects);
  Result<void> move_each(std::span<const ObjectId> ids, std::span<const Point> places);

  bool contains(ObjectId id) const;
  Result<Object> get(ObjectId id) const;
  /// In the order of their slots.
  std::vector<ObjectId> ids() const;

  /// A tree that is loaded or copied has the same ids, and after the same edits it gives the same
  /// hits in the same order.
  Result<std::vector<std::uint8_t>> to_bytes() const;
  static Result<Quadtree> from_bytes(std::span<const std::uint8_t> bytes);
  Quadtree clone() const { return *this; }
  /// Copies the tree's arrays, and allocates only if they have grown.
  Result<void> copy_from(const Quadtree& other);

 private:
  explicit Quadtree(const Space& space) : SpatialIndex(space) {}

  std::vector<ObjectId> add_checked(std::span<const Object> objects);
  Result<void> move_checked(std::span<const ObjectId> ids, std::span<const Point> places);
  void reserve_ids(std::size_t count);
  std::uint32_t new_generation(const Object& object);
  ObjectId take_id(std::uint32_t generation);
  void free_slot(std::uint32_t slot);
  Object wrap_position(Object object) const;

  std::uint32_t first_free_ = ~std::uint32_t{0};  ///< This heads the list of free slots.
  std::uint32_t last_generation_ = 0;
};

}  // namespace gridwend
