#include "gridwend/spatial/spatial_index.hpp"

#include "spatial/checks.hpp"
#include "spatial/query.hpp"

namespace gridwend {

using namespace detail::spatial;

namespace {

bool is_ball(Point at, float radius) { return is_finite(at) && radius >= 0; }

Error bad_ball(Point at, float radius) {
  return is_finite(at) ? bad_radius(radius) : not_finite("the place", at);
}

/// Empties the caller's buffer and lets `append` fill it.
template <class Item, class Append>
GW_ALWAYS_INLINE Result<void> refill(std::vector<Item>& items, Append&& append) {
  items.clear();
  return detail::or_out_of_memory("the hits", [&]() -> Result<void> {
    append();
    return {};
  });
}

/// Checks the arguments and refills `batch`. `answer(place)` must append to the batch's items.
template <class Item, class Answer>
Result<void> answer_each(std::span<const Point> places, float radius, Batch<Item>& batch,
                         Answer answer) {
  GW_TRY(check_points("place", places));
  if (!(radius >= 0)) return bad_radius(radius);
  return refill(batch.items, [&] {
    batch.starts.assign(1, 0);
    for (const Point place : places) {
      answer(place);
      batch.starts.push_back(batch.items.size());
    }
  });
}

void visit_cells(const Tree& tree, const Node& node, int depth, FunctionRef<void(Box, int)> visit) {
  const auto corner = [&](int column, int row) {
    const auto [low, high] = node.bounds;
    return Point{float(std::clamp<double>(node.left + column / node.scale, low.x, high.x)),
                 float(std::clamp<double>(node.top + row / node.scale, low.y, high.y))};
  };
  for (int row = 0; row < node.rows; ++row) {
    for (int column = 0; column < node.columns; ++column) {
      visit({corner(column, row), corner(column + 1, row + 1)}, depth);
      const std::uint32_t child = tree.child(node, node.cell(column, row));
      if (child != none) visit_cells(tree, tree.nodes[child], depth + 1, visit);
    }
  }
}

template <class... Vectors>
std::size_t bytes_in(const Vectors&... vectors) {
  return (... + (vectors.capacity() * sizeof(typename Vectors::value_type)));
}

}  // namespace

template <class Key>
SpatialIndex<Key>::SpatialIndex(const Space& space) : space_(space) {}
template <class Key>
SpatialIndex<Key>::SpatialIndex(const SpatialIndex&) = default;
template <class Key>
SpatialIndex<Key>::SpatialIndex(SpatialIndex&&) noexcept = default;
template <class Key>
SpatialIndex<Key>& SpatialIndex<Key>::operator=(const SpatialIndex&) = default;
template <class Key>
SpatialIndex<Key>& SpatialIndex<Key>::operator=(SpatialIndex&&) noexcept = default;
template <class Key>
SpatialIndex<Key>::~SpatialIndex() = default;

template <class Key>
Result<void> SpatialIndex<Key>::within(Point at, float radius, std::vector<Key>& ids,
                                       const Filter& filter) const {
  if (!is_ball(at, radius)) return bad_ball(at, radius);
  const Query query(*this, filter);
  return refill(ids, [&] { query.append(query.ball(at, radius), ids); });
}

template <class Key>
Result<void> SpatialIndex<Key>::within(Point at, float radius, Visit<Key> visit,
                                       const Filter& filter) const {
  if (!is_ball(at, radius)) return bad_ball(at, radius);
  const Query query(*this, filter);
  query.visit(query.ball(at, radius), visit);
  return {};
}

template <class Key>
Result<std::size_t> SpatialIndex<Key>::count_within(Point at, float radius,
                                                    const Filter& filter) const {
  if (!is_ball(at, radius)) return bad_ball(at, radius);
  const Query query(*this, filter);
  return query.count(query.ball(at, radius));
}

template <class Key>
Result<void> SpatialIndex<Key>::in_box(Box box, std::vector<Key>& ids, const Filter& filter) const {
  GW_TRY(check_box(box));
  const Query query(*this, filter);
  return refill(ids, [&] { query.append(query.box(box), ids); });
}

template <class Key>
Result<void> SpatialIndex<Key>::in_box(Box box, Visit<Key> visit, const Filter& filter) const {
  GW_TRY(check_box(box));
  const Query query(*this, filter);
  query.visit(query.box(box), visit);
  return {};
}

template <class Key>
Result<std::size_t> SpatialIndex<Key>::count_in_box(Box box, const Filter& filter) const {
  GW_TRY(check_box(box));
  const Query query(*this, filter);
  return query.count(query.box(box));
}

template <class Key>
Result<void> SpatialIndex<Key>::nearest(Point at, std::size_t count, std::vector<Hit>& hits,
                                        const Filter& filter, float radius) const {
  if (!is_ball(at, radius)) return bad_ball(at, radius);
  const Query query(*this, filter);
  return refill(hits, [&] { query.append_nearest(query.ball(at, radius), count, hits); });
}

template <class Key>
Result<void> SpatialIndex<Key>::nearest_first(Point at, std::vector<Hit>& scratch, Visit<Hit> visit,
                                              const Filter& filter, float radius) const {
  const detail::CallbackScope reading(this);
  // Each round asks for four times as many and skips those already visited. The repeats add a third
  // to the work, but no search has to be kept between visits.
  for (std::size_t visited = 0, count = 8;; count *= 4) {
    GW_TRY(nearest(at, count, scratch, filter, radius));
    for (; visited < scratch.size(); ++visited) {
      if (!visit(scratch[visited])) return {};
    }
    if (scratch.size() < count) return {};
  }
}

template <class Key>
Result<void> SpatialIndex<Key>::close_pairs(float gap, Visit<Key, Key> visit,
                                            const Filter& filter) const {
  if (!(gap >= 0)) return bad_radius(gap);
  Query(*this, filter).visit_pairs(gap, visit);
  return {};
}

template <class Key>
Result<void> SpatialIndex<Key>::close_pairs(float gap, std::vector<Pair>& pairs,
                                            const Filter& filter, std::size_t max_pairs) const {
  if (!(gap >= 0)) return bad_radius(gap);
  GW_TRY(refill(pairs, [&] {
    Query(*this, filter).visit_pairs(gap, [&](Key first, Key second) {
      pairs.emplace_back(first, second);
      return pairs.size() <= max_pairs;
    });
  }));
  if (pairs.size() <= max_pairs) return {};
  pairs.clear();
  return detail::fail(ErrorCode::too_large, "more than ", max_pairs, " pairs are within ", gap,
                      " (raise max_pairs, or pass a callback)");
}

template <class Key>
Result<void> SpatialIndex<Key>::within_each(std::span<const Point> places, float radius,
                                            Batch<Key>& ids, const Filter& filter) const {
  const Query query(*this, filter);
  return answer_each(places, radius, ids,
                     [&](Point at) { query.append(query.ball(at, radius), ids.items); });
}

template <class Key>
Result<void> SpatialIndex<Key>::nearest_each(std::span<const Point> places, std::size_t count,
                                             Batch<Hit>& hits, const Filter& filter,
                                             float radius) const {
  const Query query(*this, filter);
  return answer_each(places, radius, hits, [&](Point at) {
    query.append_nearest(query.ball(at, radius), count, hits.items);
  });
}

template <class Key>
void SpatialIndex<Key>::for_each_cell(FunctionRef<void(Box, int)> visit) const {
  const detail::CallbackScope reading(this);
  for (const Tree& tree : trees_) {
    if (tree.size != 0) visit_cells(tree, tree.nodes.front(), 0, visit);
  }
}

template <class Key>
std::size_t SpatialIndex<Key>::size() const {
  std::size_t total = 0;
  for (const Tree& tree : trees_) total += tree.size;
  return total;
}

template <class Key>
std::size_t SpatialIndex<Key>::memory_bytes() const {
  std::size_t total = bytes_in(trees_, slots_, generations_);
  for (const Tree& tree : trees_) {
    total += bytes_in(tree.nodes, tree.tables, tree.children, tree.xs, tree.ys, tree.labels,
                      tree.radii, tree.teams);
  }
  return total;
}

template class SpatialIndex<std::uint32_t>;
template class SpatialIndex<ObjectId>;

}  // namespace gridwend
