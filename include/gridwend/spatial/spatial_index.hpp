#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "gridwend/base/function_ref.hpp"
#include "gridwend/base/result.hpp"
#include "gridwend/base/storage.hpp"
#include "gridwend/spatial/space.hpp"

namespace gridwend {

namespace detail::spatial {
struct Tree;
struct Slot;
}  // namespace detail::spatial

/// One bit for each team that an object is on.
using Teams = std::uint32_t;
inline constexpr Teams all_teams = ~Teams{0};

inline constexpr std::size_t max_indexed_points = std::size_t{1} << 28;
inline constexpr float any_distance = std::numeric_limits<float>::infinity();

/// The answers to many queries, end to end.
template <class Item>
struct Batch {
  std::vector<Item> items;
  std::vector<std::size_t> starts;  ///< Where each answer starts, and then `items.size()`.

  std::span<const Item> operator[](std::size_t query) const {
    return std::span(items).subspan(starts[query], starts[query + 1] - starts[query]);
  }
};

/// The queries that `KdTree` and `Quadtree` share.
///
/// A distance runs to an object's edge and is worked out in double precision. It is within a radius
/// if, rounded to float, it is no greater. Unsorted hits come in an order that depends only on the
/// calls that made the tree. A query replaces the contents of its buffer, and allocates only to
/// grow it. Any number of threads may query a tree while none edits it; an edit from a callback is
/// refused.
template <class Key>
class SpatialIndex {
 public:
  struct Hit {
    Key id{};
    double distance = 0;
    bool operator==(const Hit&) const = default;
  };

  struct Filter {
    Teams teams = all_teams;  ///< An object must be on one of these.
    /// If this is set, it must return true as well. It may be asked about an id more than once.
    std::function<bool(Key)> accept;
  };

  using Pair = std::pair<Key, Key>;

  /// A visitor returns false to end the query.
  template <class... Found>
  using Visit = FunctionRef<bool(Found...)>;

  /// These find the objects no further than `radius` from `at`, in expected O(log n + hits).
  Result<void> within(Point at, float radius, std::vector<Key>& ids,
                      const Filter& filter = {}) const;
  Result<void> within(Point at, float radius, Visit<Key> visit, const Filter& filter = {}) const;
  Result<std::size_t> count_within(Point at, float radius, const Filter& filter = {}) const;

  /// These find the objects whose bounding squares touch `box`, which may cross a seam.
  Result<void> in_box(Box box, std::vector<Key>& ids, const Filter& filter = {}) const;
  Result<void> in_box(Box box, Visit<Key> visit, const Filter& filter = {}) const;
  Result<std::size_t> count_in_box(Box box, const Filter& filter = {}) const;

  /// Finds the nearest `count` objects within `radius`, or all if there are fewer. The nearest
  /// comes first, and the lowest id first among equals.
  Result<void> nearest(Point at, std::size_t count, std::vector<Hit>& hits,
                       const Filter& filter = {}, float radius = any_distance) const;

  /// Visits objects in the order of `nearest`, for callers who do not know how many they need.
  Result<void> nearest_first(Point at, std::vector<Hit>& scratch, Visit<Hit> visit,
                             const Filter& filter = {}, float radius = any_distance) const;

  /// Visits each pair of objects that pass the filter and are no more than `gap` apart, once, with
  /// the lower id first.
  Result<void> close_pairs(float gap, Visit<Key, Key> visit, const Filter& filter = {}) const;
  /// Lists those pairs. More than `max_pairs` is an error that leaves `pairs` empty, since n
  /// objects in one place make about n²/2.
  Result<void> close_pairs(float gap, std::vector<Pair>& pairs, const Filter& filter = {},
                           std::size_t max_pairs = std::size_t{1} << 24) const;

  /// These run `within` or `nearest` for each of many places. One bad place refuses them all.
  Result<void> within_each(std::span<const Point> places, float radius, Batch<Key>& ids,
                           const Filter& filter = {}) const;
  Result<void> nearest_each(std::span<const Point> places, std::size_t count, Batch<Hit>& hits,
                            const Filter& filter = {}, float radius = any_distance) const;

  /// Visits the tree's cells for drawing, each before those that divide it. The top level has depth
  /// 0.
  void for_each_cell(FunctionRef<void(Box cell, int depth)> visit) const;

  const Space& space() const { return space_; }
  std::size_t size() const;
  std::size_t memory_bytes() const;

 protected:
  explicit SpatialIndex(const Space& space);
  SpatialIndex(const SpatialIndex&);
  SpatialIndex(SpatialIndex&&) noexcept;
  SpatialIndex& operator=(const SpatialIndex&);
  SpatialIndex& operator=(SpatialIndex&&) noexcept;
  ~SpatialIndex();

 private:
  friend class KdTree;
  friend class Quadtree;
  class Query;

  Result<void> assign(const SpatialIndex& other);

  Space space_;
  detail::Vector<detail::spatial::Tree> trees_;  ///< Each size class of objects has one.
  detail::Vector<detail::spatial::Slot> slots_;  ///< These locate the ids. A `KdTree` has none.
  detail::Vector<std::uint32_t> generations_;    ///< A slot's generation is 0 while it is free.
};

}  // namespace gridwend
