#include "capi/spatial.hpp"

using namespace gridwend;
using namespace gridwend::capi;

namespace {

Space space_of(const gw_space* space) {
  if (space == nullptr) return {};
  return {GW_CHOICE(space->metric, Metric::hex), space->wrap_width, space->wrap_height,
          space->flat_top != 0};
}

template <class Index>
auto& quadtree(Index* index) {
  auto* tree = std::get_if<Quadtree>(&GW_AT(index).tree);
  if (tree == nullptr) refuse({ErrorCode::invalid_argument, "the index is not a quadtree"});
  return *tree;
}

/// Calls `ask(tree, filter)`, where `Tree` and `Key` are those of this kind of index.
template <class Ask>
void query(const gw_index* index, const gw_filter* filter, Ask ask) {
  const auto with = [&]<class Key>(const SpatialIndex<Key>& tree) {
    typename SpatialIndex<Key>::Filter passed;
    if (filter != nullptr) passed.teams = filter->teams;
    if (filter != nullptr && filter->accept != nullptr)
      passed.accept = [filter](Key id) { return filter->accept(filter->user, to_c(id)) != 0; };
    ask(tree, passed);
  };
  std::visit(with, GW_AT(index).tree);
}

template <class Item>
void copy_starts(const Batch<Item>& batch, size_t* starts) {
  if (starts != nullptr) std::copy(batch.starts.begin(), batch.starts.end() - 1, starts);
}

}  // namespace

gw_status gw_kd_tree_build(const gw_point* points, const uint32_t* teams, size_t count,
                           const gw_space* space, gw_index** index) {
  return guarded([&] {
    gw_index*& made = GW_AT(index);
    made = new gw_index{
        checked(KdTree::build(twin<const Point>(GW_LIST(points, count)), space_of(space),
                              {teams, teams != nullptr ? count : 0}))};
  });
}

gw_status gw_quadtree_create(const gw_space* space, gw_index** index) {
  return guarded([&] {
    gw_index*& made = GW_AT(index);
    made = new gw_index{checked(Quadtree::create(space_of(space)))};
  });
}

void gw_index_free(gw_index* index) { delete index; }

gw_status gw_quadtree_add(gw_index* index, const gw_object* objects, size_t count, gw_id* ids) {
  return guarded([&] {
    const std::span<gw_id> out = GW_LIST(ids, count);
    const std::vector<ObjectId> added =
        checked(quadtree(index).add_each(twin<const Object>(GW_LIST(objects, count))));
    std::transform(added.begin(), added.end(), out.begin(), id_to_c);
  });
}

gw_status gw_quadtree_move(gw_index* index, const gw_id* ids, const gw_point* places,
                           size_t count) {
  return guarded([&] {
    Scratch<std::vector<ObjectId>> moved;
    moved.clear();
    for (const gw_id id : GW_LIST(ids, count)) moved.push_back(id_of<ObjectId>(id));
    checked(quadtree(index).move_each(moved, twin<const Point>(GW_LIST(places, count))));
  });
}

gw_status gw_quadtree_replace(gw_index* index, gw_id id, const gw_object* object) {
  return guarded([&] {
    checked(quadtree(index).replace(id_of<ObjectId>(id), std::bit_cast<Object>(GW_AT(object))));
  });
}

gw_status gw_quadtree_remove(gw_index* index, gw_id id) {
  return guarded([&] { checked(quadtree(index).remove(id_of<ObjectId>(id))); });
}

gw_status gw_quadtree_get(const gw_index* index, gw_id id, gw_object* object) {
  return guarded([&] {
    GW_AT(object) = std::bit_cast<gw_object>(checked(quadtree(index).get(id_of<ObjectId>(id))));
  });
}

gw_status gw_index_size(const gw_index* index, size_t* size) {
  return guarded([&] {
    GW_AT(size) = std::visit([](const auto& tree) { return tree.size(); }, GW_AT(index).tree);
  });
}

gw_status gw_index_within(const gw_index* index, const gw_point* places, size_t place_count,
                          float radius, const gw_filter* filter, size_t* starts, gw_id* out,
                          size_t capacity, size_t* count) {
  return guarded([&] {
    query(index, filter, [&]<class Key>(const SpatialIndex<Key>& tree, const auto& passed) {
      Scratch<Batch<Key>> ids;
      checked(
          tree.within_each(twin<const Point>(GW_LIST(places, place_count)), radius, ids, passed));
      Buffer(out, capacity, count).fill(ids.items, id_to_c);
      copy_starts(ids, starts);
    });
  });
}

gw_status gw_index_nearest(const gw_index* index, const gw_point* places, size_t place_count,
                           size_t wanted, const gw_filter* filter, float radius, size_t* starts,
                           gw_hit* out, size_t capacity, size_t* count) {
  return guarded([&] {
    query(index, filter, [&]<class Tree>(const Tree& tree, const auto& passed) {
      Scratch<Batch<typename Tree::Hit>> hits;
      checked(tree.nearest_each(twin<const Point>(GW_LIST(places, place_count)), wanted, hits,
                                passed, radius));
      Buffer(out, capacity, count).fill(hits.items, [](const auto& hit) {
        return gw_hit{to_c(hit.id), hit.distance};
      });
      copy_starts(hits, starts);
    });
  });
}

gw_status gw_index_in_box(const gw_index* index, gw_point low, gw_point high,
                          const gw_filter* filter, gw_id* out, size_t capacity, size_t* count) {
  return guarded([&] {
    query(index, filter, [&]<class Key>(const SpatialIndex<Key>& tree, const auto& passed) {
      Scratch<std::vector<Key>> ids;
      checked(tree.in_box({{low.x, low.y}, {high.x, high.y}}, ids, passed));
      Buffer(out, capacity, count).fill(ids, id_to_c);
    });
  });
}

gw_status gw_index_nearest_first(const gw_index* index, gw_point at,
                                 gw_bool (*visit)(void* user, gw_id id, double distance),
                                 void* user, const gw_filter* filter, float radius) {
  return guarded([&] {
    required(visit, "visit");
    query(index, filter, [&]<class Tree>(const Tree& tree, const auto& passed) {
      Scratch<std::vector<typename Tree::Hit>> hits;
      const auto pass_on = [&](const auto& hit) {
        return visit(user, to_c(hit.id), hit.distance) != 0;
      };
      checked(tree.nearest_first({at.x, at.y}, hits, pass_on, passed, radius));
    });
  });
}

gw_status gw_index_close_pairs(const gw_index* index, float gap, const gw_filter* filter,
                               gw_pair* out, size_t capacity, size_t* count) {
  return guarded([&] {
    query(index, filter, [&]<class Tree>(const Tree& tree, const auto& passed) {
      Scratch<std::vector<typename Tree::Pair>> pairs;
      checked(tree.close_pairs(gap, pairs, passed));
      Buffer(out, capacity, count).fill(pairs, [](const auto& pair) {
        return gw_pair{to_c(pair.first), to_c(pair.second)};
      });
    });
  });
}

gw_status gw_index_cells(const gw_index* index, gw_index_cell* out, size_t capacity,
                         size_t* count) {
  return guarded([&] {
    std::vector<gw_index_cell> cells;
    const auto add = [&](Box box, int depth) {
      cells.push_back({{box.low.x, box.low.y}, {box.high.x, box.high.y}, depth});
    };
    std::visit([&](const auto& tree) { tree.for_each_cell(add); }, GW_AT(index).tree);
    Buffer(out, capacity, count).fill(cells);
  });
}
