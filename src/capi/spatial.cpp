// One handle stands for both kinds of tree, and each query takes many places.

#include "capi/helpers.hpp"

using namespace gridwend;
using namespace gridwend::capi;

namespace {

/// Calls `ask(call, tree, filter)`, with the types of this kind of index.
template <class Ask>
gw_status query(const gw_index* index, const gw_filter* filter, Ask ask,
                const char* function = __builtin_FUNCTION()) {
  const auto body = [&](Call& call) {
    const auto with = [&]<class Key>(const SpatialIndex<Key>& tree) {
      typename SpatialIndex<Key>::Filter passed;
      if (filter != nullptr) {
        passed.teams = filter->teams;
        read_callback(filter->accept, filter->user, passed.accept);
      }
      ask(call, tree, passed);
    };
    if (!call.lacks(index, "index")) std::visit(with, index->object);
  };
  return guarded(body, function);
}

Result<std::span<const Point>> points_of(const gw_point* points, size_t count) {
  GW_TRY(list(points, count, "points"));
  return twin<const Point>(std::span(points, count));
}

template <class Item>
void copy_starts(const Batch<Item>& batch, size_t* starts) {
  if (starts != nullptr) std::copy(batch.starts.begin(), batch.starts.end() - 1, starts);
}

}  // namespace

namespace gridwend::capi {

template <class Hit>
static void write(Call& call, const Hit& from, gw_hit& to) {
  write(call, from.id, to.id);
  to.distance = from.distance;
}

template <class Key>
static void write(Call& call, const std::pair<Key, Key>& from, gw_pair& to) {
  write(call, from.first, to.first);
  write(call, from.second, to.second);
}

}  // namespace gridwend::capi

gw_status gw_kd_tree_build(const gw_point* points, const uint32_t* teams, size_t count,
                           const gw_space* space, gw_index** result) {
  return guarded([&](Call& call) {
    Space measure;
    read_pointer(call, space, measure);
    if (call.has_failed() || call.lacks(result, "result")) return;
    GW_TAKE(places, points_of(points, count));
    GW_TAKE(tree, KdTree::build(places, measure, std::span(teams, teams != nullptr ? count : 0)));
    hand_over(std::move(tree), nullptr, *result);
  });
}

gw_status gw_quadtree_move(gw_index* index, const gw_id* ids, const gw_point* places,
                           size_t place_count) {
  return guarded([&](Call& call) {
    auto& moved = call.scratch<detail::Vector<ObjectId>>();
    read_list(call, ids, place_count, moved, "ids");
    if (call.has_failed() || call.lacks(index, "index")) return;
    GW_TAKE(tree, part<Quadtree>(index->object));
    GW_TAKE(points, points_of(places, place_count));
    call.refuses(tree->move_each(moved, points));
  });
}

gw_status gw_index_size(const gw_index* index, size_t* result) {
  return query(index, nullptr, [&](Call& call, const auto& tree, const auto&) {
    if (!call.lacks(result, "result")) *result = tree.size();
  });
}

gw_status gw_index_memory_bytes(const gw_index* index, size_t* result) {
  return query(index, nullptr, [&](Call& call, const auto& tree, const auto&) {
    if (!call.lacks(result, "result")) *result = tree.memory_bytes();
  });
}

gw_status gw_index_within(const gw_index* index, const gw_point* places, size_t place_count,
                          float radius, const gw_filter* filter, size_t* starts, gw_id* out,
                          size_t capacity, size_t* count) {
  return query(index, filter, [&]<class Tree>(Call& call, const Tree& tree, const auto& passed) {
    auto& ids = call.scratch<Batch<decltype(Tree::Hit::id)>>();
    GW_TAKE(points, points_of(places, place_count));
    if (call.lacks(count, "count") || call.refuses(tree.within_each(points, radius, ids, passed)))
      return;
    Buffer(call, out, capacity, *count).fill(ids.items);
    if (!call.has_failed()) copy_starts(ids, starts);
  });
}

gw_status gw_index_nearest(const gw_index* index, const gw_point* places, size_t place_count,
                           size_t wanted, const gw_filter* filter, float radius, size_t* starts,
                           gw_hit* out, size_t capacity, size_t* count) {
  return query(index, filter, [&]<class Tree>(Call& call, const Tree& tree, const auto& passed) {
    auto& hits = call.scratch<Batch<typename Tree::Hit>>();
    GW_TAKE(points, points_of(places, place_count));
    if (call.lacks(count, "count") ||
        call.refuses(tree.nearest_each(points, wanted, hits, passed, radius)))
      return;
    Buffer(call, out, capacity, *count).fill(hits.items);
    if (!call.has_failed()) copy_starts(hits, starts);
  });
}

gw_status gw_index_in_box(const gw_index* index, gw_point low, gw_point high,
                          const gw_filter* filter, gw_id* out, size_t capacity, size_t* count) {
  return query(index, filter, [&]<class Tree>(Call& call, const Tree& tree, const auto& passed) {
    auto& ids = call.scratch<std::vector<decltype(Tree::Hit::id)>>();
    if (call.lacks(count, "count") ||
        call.refuses(tree.in_box({{low.x, low.y}, {high.x, high.y}}, ids, passed)))
      return;
    Buffer(call, out, capacity, *count).fill(ids);
  });
}

gw_status gw_index_nearest_first(const gw_index* index, gw_point at, gw_hit_visitor visit,
                                 void* user, const gw_filter* filter, float radius) {
  return query(index, filter, [&]<class Tree>(Call& call, const Tree& tree, const auto& passed) {
    if (call.lacks(visit, "visit")) return;
    const auto go_on = adapt<bool()>(visit, user);
    const auto pass_on = [&](const auto& hit) { return go_on(hit.id, hit.distance); };
    auto& hits = call.scratch<std::vector<typename Tree::Hit>>();
    call.refuses(tree.nearest_first({at.x, at.y}, hits, pass_on, passed, radius));
  });
}

gw_status gw_index_close_pairs(const gw_index* index, float gap, const gw_filter* filter,
                               gw_pair* out, size_t capacity, size_t* count) {
  return query(index, filter, [&]<class Tree>(Call& call, const Tree& tree, const auto& passed) {
    auto& pairs = call.scratch<std::vector<typename Tree::Pair>>();
    if (call.lacks(count, "count") || call.refuses(tree.close_pairs(gap, pairs, passed))) return;
    Buffer(call, out, capacity, *count).fill(pairs);
  });
}

gw_status gw_index_cells(const gw_index* index, gw_index_cell* out, size_t capacity,
                         size_t* count) {
  return query(index, nullptr, [&](Call& call, const auto& tree, const auto&) {
    if (call.lacks(count, "count")) return;
    detail::Vector<gw_index_cell> cells;
    tree.for_each_cell([&](Box box, int depth) {
      cells.push_back({written<gw_point>(box.low), written<gw_point>(box.high), depth});
    });
    Buffer(call, out, capacity, *count).fill(cells);
  });
}
