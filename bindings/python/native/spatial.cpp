#include "base/errors.hpp"
#include "bound.hpp"

namespace gridwend::python {
namespace {

using Numbers = Array<std::int64_t>;
using IdTest = Callback<bool(std::int64_t)>;
using HitVisitor = Callback<bool(std::int64_t, double)>;
using Hits = std::pair<Numbers, Array<double>>;

struct IdBatch {
  Numbers ids;
  Numbers starts;
};

}  // namespace

template <>
inline constexpr auto callback_name<bool(std::int64_t)> = const_name("gridwend.records.IdTest");
template <>
inline constexpr auto callback_name<bool(std::int64_t, double)> =
    const_name("gridwend.records.HitVisitor");

}  // namespace gridwend::python

GW_WORDS(Metric, euclidean, chebyshev, manhattan, hex);
GW_TUPLE(Box, low, high);
GW_RECORD(Object, at, radius, teams);
GW_RECORD_AS(IdBatch, "Batch", ids, starts);

namespace gridwend::python {
namespace {

template <class Key>
Numbers numbers_of(const std::vector<Key>& ids) {
  return Numbers::of(ids, [](Key id) { return number_of(id); });
}

/// A row for each query, filled up with -1 and infinity.
template <class Hit>
Hits hits_in_rows(const Batch<Hit>& batch, std::size_t width) {
  const std::size_t rows = batch.starts.size() - 1;
  Hits hits{Numbers{rows, width}, Array<double>{rows, width}};
  for (std::size_t row = 0; row < rows; ++row) {
    const std::span<const Hit> found = batch[row];
    for (std::size_t i = 0; i < width; ++i) {
      hits.first.data()[row * width + i] = i < found.size() ? number_of(found[i].id) : -1;
      hits.second.data()[row * width + i] = i < found.size() ? found[i].distance : HUGE_VAL;
    }
  }
  return hits;
}

/// The queries that the two trees share. Each takes the tree and a filter first.
template <class Tree, class Key>
struct Queries {
  using Filter = typename Tree::Filter;
  using Hit = typename Tree::Hit;

  static Numbers within(const Tree& tree, const Filter& filter, Point at, float radius) {
    std::vector<Key> ids;
    take(tree.within(at, radius, ids, filter));
    return numbers_of(ids);
  }

  static std::size_t count_within(const Tree& tree, const Filter& filter, Point at, float radius) {
    return take(tree.count_within(at, radius, filter));
  }

  static Numbers in_box(const Tree& tree, const Filter& filter, Point low, Point high) {
    std::vector<Key> ids;
    take(tree.in_box({low, high}, ids, filter));
    return numbers_of(ids);
  }

  static std::size_t count_in_box(const Tree& tree, const Filter& filter, Point low, Point high) {
    return take(tree.count_in_box({low, high}, filter));
  }

  static Hits nearest(const Tree& tree, const Filter& filter, Point at, std::size_t count,
                      std::optional<float> radius) {
    std::vector<Hit> hits;
    take(tree.nearest(at, count, hits, filter, radius.value_or(any_distance)));
    return {Numbers::of(hits, [](const Hit& hit) { return number_of(hit.id); }),
            Array<double>::of(hits, &Hit::distance)};
  }

  static IdBatch within_each(const Tree& tree, const Filter& filter, const Points& places,
                             float radius) {
    Batch<Key> batch;
    take(tree.within_each(places, radius, batch, filter));
    return {numbers_of(batch.items), Numbers::of(batch.starts, std::identity())};
  }

  static Hits nearest_each(const Tree& tree, const Filter& filter, const Points& places,
                           std::size_t count, std::optional<float> radius) {
    Batch<Hit> batch;
    take(tree.nearest_each(places, count, batch, filter, radius.value_or(any_distance)));
    return hits_in_rows(batch, std::min(count, tree.size()));
  }

  static Numbers close_pairs(const Tree& tree, const Filter& filter, float gap,
                             std::size_t max_pairs) {
    std::vector<typename Tree::Pair> pairs;
    take(tree.close_pairs(gap, pairs, filter, max_pairs));
    Numbers rows{pairs.size(), 2};
    for (std::int64_t* out = rows.data(); const auto& [first, second] : pairs) {
      *out++ = number_of(first);
      *out++ = number_of(second);
    }
    return rows;
  }

  static std::vector<std::pair<Box, int>> cells(const Tree& tree) {
    std::vector<std::pair<Box, int>> all;
    tree.for_each_cell([&](Box cell, int depth) { all.emplace_back(cell, depth); });
    return all;
  }

  static Filter filter_of(Call& call, std::optional<Teams> teams, const IdTest& accept) {
    Filter filter{teams.value_or(all_teams)};
    if (const auto test = call.wrap(accept, false))
      filter.accept = [test](Key id) { return test(number_of(id)); };
    return filter;
  }

  /// Defines `query`, with the keywords `teams` and `accept` for its filter.
  template <class Return, class... Arguments, class... Names>
  static void define(Class<Alone<Tree>>& type, Pace pace, const char* name, const char* doc,
                     Return (*query)(const Tree&, const Filter&, Arguments...),
                     const Names&... names) {
    const auto method = [=](const Alone<Tree>& self, Arguments... arguments,
                            std::optional<Teams> teams, const IdTest& accept) {
      Call call;
      const Filter filter = filter_of(call, teams, accept);
      return call.run(pace, self.reading(),
                      [&] { return query(self.value, filter, arguments...); });
    };
    type.def(name, method, names..., nb::kw_only(), maybe("teams"), maybe("accept"), doc);
  }

  static void nearest_first(const Alone<Tree>& self, Point at, const HitVisitor& visit,
                            std::optional<float> radius, std::optional<Teams> teams,
                            const IdTest& accept) {
    Call call;
    const Filter filter = filter_of(call, teams, accept);
    const auto go_on = call.wrap(visit, false);
    call.run(Pace::brief, self.reading(), [&] {
      std::vector<Hit> scratch;
      return self.value.nearest_first(
          at, scratch, [&](const Hit& hit) { return go_on(number_of(hit.id), hit.distance); },
          filter, radius.value_or(any_distance));
    });
  }

  static void bind(Class<Alone<Tree>>& type) {
    define(type, Pace::brief, "within", "The ids no further than `radius` from `at`, unsorted.",
           within, "at"_a, "radius"_a);
    define(type, Pace::brief, "count_within", "How many `within` would find.", count_within, "at"_a,
           "radius"_a);
    define(type, Pace::brief, "in_box", "The ids that touch a rectangle, edges included.", in_box,
           "low"_a, "high"_a);
    define(type, Pace::brief, "count_in_box", "How many `in_box` would find.", count_in_box,
           "low"_a, "high"_a);
    define(type, Pace::brief, "nearest", "Up to `count` ids and their distances, nearest first.",
           nearest, "at"_a, "count"_a = 1, maybe("radius"));
    type.def(
        "nearest_first", nearest_first, "at"_a, "visit"_a, maybe("radius"), nb::kw_only(),
        maybe("teams"), maybe("accept"),
        "Call `visit(id, distance)` in the order of `nearest`, for as long as it returns True.");
    define(type, Pace::lengthy, "within_each", "`within` for each row of `places`.", within_each,
           "places"_a, "radius"_a);
    define(type, Pace::lengthy, "nearest_each",
           "`nearest` for each row of `places`: ids and distances, with a row for each place and\n"
           "min(count, len(self)) columns. A row that falls short ends in -1 and inf.",
           nearest_each, "places"_a, "count"_a = 1, maybe("radius"));
    define(type, Pace::lengthy, "close_pairs", "Each two ids at most `gap` apart, a pair to a row.",
           close_pairs, "gap"_a, "max_pairs"_a = 1 << 24);
    type.brief("cells", cells, "The tree's own boxes and their depths, for drawing.");
    type.brief("__len__", &Tree::size);
    type.property("memory_bytes", &Tree::memory_bytes, "The memory in use.");
  }
};

void bind_kd_tree(nb::module_& module) {
  Class<Alone<KdTree>> type(
      module, "KdTree",
      "Points that stay put. A point's id is its row.\n\n"
      "A query keeps the points that share a bit with `teams` and whose id `accept` agrees to.");
  type.def(
      "__init__",
      [](Alone<KdTree>* self, const Points& points, const std::optional<Copy<Teams>>& teams,
         Metric metric, Point wrap, bool flat_top) {
        new (self) Alone<KdTree>{without_gil([&] {
          return KdTree::build(points, {metric, wrap.x, wrap.y, flat_top},
                               teams ? teams->span() : std::span<const Teams>());
        })};
      },
      "points"_a, nb::kw_only(), maybe("teams"), "metric"_a = "euclidean",
      "wrap"_a = nb::make_tuple(0, 0), "flat_top"_a = false,
      "Copy rows of (x, y), as float32. `wrap` is the map's size on each axis that repeats.");
  Queries<KdTree, std::uint32_t>::bind(type);
}

Result<std::vector<ObjectId>> add_each(Quadtree& tree, const Points& places, float radius,
                                       std::optional<Teams> teams) {
  std::vector<Object> objects(places.size());
  for (std::size_t i = 0; i < places.size(); ++i)
    objects[i] = {places[i], radius, teams.value_or(all_teams)};
  return tree.add_each(objects);
}

void bind_quadtree(nb::module_& module) {
  Class<Alone<Quadtree>> type(
      module, "Quadtree",
      "Objects that come, move and go. Distances run to an object's edge.\n\n"
      "A query keeps the objects that share a bit with `teams` and whose id `accept` agrees to.");
  type.def(
      "__init__",
      [](Alone<Quadtree>* self, Metric metric, Point wrap, bool flat_top) {
        new (self) Alone<Quadtree>{take(Quadtree::create({metric, wrap.x, wrap.y, flat_top}))};
      },
      nb::kw_only(), "metric"_a = "euclidean", "wrap"_a = nb::make_tuple(0, 0),
      "flat_top"_a = false, "`wrap` is the map's size on each axis that repeats.");
  type.brief(
      "add",
      [](Quadtree& tree, Point at, float radius, std::optional<Teams> teams) {
        return tree.add({at, radius, teams.value_or(all_teams)});
      },
      "at"_a, "radius"_a = 0, maybe("teams"), "Add an object, and return its id.");
  type.lengthy("add_each", add_each, "places"_a, "radius"_a = 0, maybe("teams"),
               "Add an object at each row of `places`, and return their ids.");
  type.brief("move", &Quadtree::move, "id"_a, "to"_a, "Move one object.");
  type.lengthy(
      "move_each",
      [](Quadtree& tree, const std::vector<ObjectId>& ids, const Points& places) {
        return tree.move_each(ids, places);
      },
      "ids"_a, "places"_a, "Move many objects. One bad item refuses them all.");
  type.brief("replace", &Quadtree::replace, "id"_a, "object"_a, "Change the radius and teams too.");
  type.brief("remove", &Quadtree::remove, "id"_a, "Remove an object. Its id is never valid again.");
  type.brief("get", &Quadtree::get, "id"_a, "The object's place, radius and teams.");
  type.brief("__contains__", &Quadtree::contains, "id"_a);
  Queries<Quadtree, ObjectId>::bind(type);
}

}  // namespace

void bind_spatial(nb::module_& module) {
  bind_kd_tree(module);
  bind_quadtree(module);
}

}  // namespace gridwend::python
