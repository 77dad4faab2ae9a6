#include <gtest/gtest.h>

#include "gridwend/spatial/kd_tree.hpp"
#include "tests/spatial/oracle.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/random.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/targets.hpp"

namespace gridwend::test {
namespace {

enum class Spread { even, tiles, clusters, line, spots, all_magnitudes, huge, tiny, wrapped };
constexpr int spreads = 9;
constexpr int scenes = spreads * 4 * 4;

/// A source of objects and queries. Its number picks the spread and the metric.
class Scene {
 public:
  explicit Scene(int number) : random(number), spread_(Spread(number % spreads)) {
    space.metric = Metric(number / spreads % 4);
    if (spread_ == Spread::wrapped) {
      space = {space.metric, random.pick({0.F, 30.F, 40.F}), random.pick({0.F, 24.F, 40.F}),
               random.percent(50)};
    }
  }

  Point point() {
    const auto both = [](auto coordinate) {
      return Point{float(coordinate()), float(coordinate())};
    };
    const auto signed_fraction = [&] { return random.fraction() * 2 - 1; };
    switch (spread_) {
      case Spread::even: return both([&] { return signed_fraction() * 50; });
      case Spread::tiles: return both([&] { return random.between(-12, 12); });
      case Spread::clusters:
        return both([&] { return random.below(2) * 40 + std::pow(signed_fraction(), 7); });
      case Spread::line: return {float(signed_fraction() * 100), 7};
      case Spread::spots: return both([&] { return random.percent(97) ? 5 : random.below(9); });
      case Spread::all_magnitudes:
        return both([&] { return std::ldexp(signed_fraction(), random.between(-149, 127)); });
      case Spread::huge: return both([&] { return signed_fraction() * 3.4e38; });
      case Spread::tiny: return both([&] { return signed_fraction() * 1e-43; });
      default: return both([&] { return random.between(-40, 180) / 4.0; });
    }
  }

  /// Of the order of the gaps between points, or a small part of that.
  float length() {
    const double gap = std::abs(double{point().x} - point().x);
    return float(std::min(gap * random.pick({0.0, 0x1p-6, 0.125, 0.25, 1.0}), 3e38));
  }

  float object_radius() { return length() / 8; }

  /// A small step, on the same lattice if the map wraps, so that wrapping it is exact.
  Point step_from(Point from) {
    const Point goal = point();
    if (spread_ == Spread::wrapped) return {from.x + (goal.x > from.x ? 0.25F : -0.25F), from.y};
    return {from.x * 0.99F + goal.x * 0.009F, from.y * 0.99F + goal.y * 0.009F};
  }

  Box box() {
    const Point a = point();
    const int reach = random.pick({12, 12, 40});
    const Point b = spread_ == Spread::wrapped
                        ? Point{a.x + random.below(reach), a.y + random.below(reach)}
                        : point();
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  Random random;
  Space space;

 private:
  Spread spread_;
};

template <class Item>
std::vector<Item> sorted(std::vector<Item> items) {
  std::sort(items.begin(), items.end(), ByNumber());
  return items;
}

template <class Key>
void expect_same_answers(const SpatialIndex<Key>& tree, const LinearScan<Key>& plain,
                         Scene& scene) {
  using Hit = typename SpatialIndex<Key>::Hit;
  typename SpatialIndex<Key>::Filter filter;
  if (scene.random.percent(25)) filter.teams = scene.random.below(8);
  if (scene.random.percent(25)) filter.accept = [](Key id) { return number_of(id) % 5 == 0; };
  const Point at = scene.point();
  const Box box = scene.box();
  const float radius = scene.random.percent(30) ? any_distance : scene.length();
  const std::size_t count = scene.random.pick({0, 1, 3, 8, 8, 40, 128, 129, 100'000});

  const std::vector<Hit> in_order = plain.nearest(at, radius, filter);
  const std::vector<Hit> nearest(in_order.begin(),
                                 in_order.begin() + std::min(count, in_order.size()));
  const std::vector<Key> boxed = plain.in_box(box, filter);
  std::vector<Key> reached;
  reached.reserve(in_order.size());
  for (const Hit& hit : in_order) reached.push_back(hit.id);
  std::vector<Key> ids, first_order;
  tree.within(at, radius, first_order, filter).value();
  ASSERT_EQ(sorted(first_order), sorted(reached));
  ASSERT_EQ(tree.size(), plain.objects.size());
  ASSERT_EQ(tree.count_within(at, radius, filter).value(), reached.size());
  ASSERT_EQ(tree.count_in_box(box, filter).value(), boxed.size());

  std::vector<Hit> hits, visited;
  const auto collect = [&](Hit hit) {
    visited.push_back(hit);
    return true;
  };
  tree.nearest_first(at, hits, collect, filter, radius).value();
  ASSERT_EQ(visited, in_order);

  for_each_target([&](const char* target) {
    tree.within(at, radius, ids, filter).value();
    ASSERT_EQ(ids, first_order) << target;
    tree.in_box(box, ids, filter).value();
    ASSERT_EQ(sorted(ids), boxed) << target;
    tree.nearest(at, count, hits, filter, radius).value();
    ASSERT_EQ(hits, nearest) << target;
  });

  if (tree.size() > 200) return;
  const float gap = scene.length();
  std::vector<std::pair<Key, Key>> pairs;
  tree.close_pairs(gap, pairs, filter).value();
  ASSERT_EQ(sorted(pairs), plain.close_pairs(gap, filter));
}

TEST(KdTree, AgreesWithALinearScan) {
  for (int number = 0; number < scenes && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    Scene scene(number);
    LinearScan<std::uint32_t> plain{scene.space};
    const bool has_teams = scene.random.percent(30);
    std::vector<Point> points(scene.random.pick({1, 17, 150, 900, 4000}));
    std::vector<Teams> teams;
    for (std::uint32_t id = 0; id < points.size(); ++id) {
      if (has_teams) teams.push_back(scene.random.below(8));
      plain.objects[id] = {points[id] = scene.point(), 0, has_teams ? teams[id] : all_teams};
    }
    const KdTree tree = KdTree::build(points, scene.space, teams).value();
    for (int query = 0; query < 8; ++query) expect_same_answers(tree, plain, scene);

    std::vector<std::uint32_t> order, order_elsewhere;
    tree.within({}, any_distance, order).value();
    for_each_target([&](const char* target) {
      KdTree::build(points, scene.space, teams)->within({}, any_distance, order_elsewhere).value();
      EXPECT_EQ(order_elsewhere, order) << target;
    });
  }
}

/// Shapes with much empty land, on a map 1,000 wide. Whole numbers make many ties.
Point on_sparse_shape(int shape, Random& random) {
  const double along = random.fraction();
  const auto whole = [](double x, double y) { return Point{float(int(x)), float(int(y))}; };
  switch (shape) {
    case 0: return whole(500 + 499 * std::cos(along * 7), 500 + 499 * std::sin(along * 7));
    case 1: return {float(along * 1000), float(along * 1000)};
    case 2: return whole(random.below(3) * 400, random.below(2) * 900);
    default:
      if (random.percent(1)) return whole(along * 1000, random.below(1000));
      return {float(300 + along), float(700 + random.fraction())};
  }
}

TEST(Spatial, FindsTheNearestAcrossEmptyLand) {
  for (int number = 0; number < 16 && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    Random random(number);
    const Space space{Metric(number / 4)};
    std::vector<Point> points(8000);
    for (Point& at : points) at = on_sparse_shape(number % 4, random);
    Quadtree moving = Quadtree::create(space).value();
    std::vector<ObjectId> ids;
    ids.reserve(points.size());
    for (const Point at : points) ids.push_back(moving.add({at}).value());
    for (int i = 0; i < 5; ++i) {
      points[i] = {float(random.below(1000)), float(random.below(1000))};
      moving.move(ids[i], points[i]).value();
    }
    const KdTree still = KdTree::build(points, space).value();
    LinearScan<std::uint32_t> plain{space};
    for (std::uint32_t id = 0; id < points.size(); ++id) plain.objects[id] = {points[id]};

    for (const Point at : {Point{500, 500}, {-3000, 200}, {990, 10}, points[0], points[9]}) {
      const std::vector<KdTree::Hit> all = plain.nearest(at, any_distance, {});
      for (const std::size_t count : {1, 8, 128, 300}) {
        const std::vector<KdTree::Hit> expected(all.begin(), all.begin() + count);
        for_each_target([&](const char* target) {
          std::vector<KdTree::Hit> hits;
          still.nearest(at, count, hits).value();
          ASSERT_EQ(hits, expected) << target;
          std::vector<Quadtree::Hit> objects;
          moving.nearest(at, count, objects).value();
          hits.clear();
          for (const auto& [id, distance] : objects) hits.push_back({id.slot, distance});
          ASSERT_EQ(hits, expected) << target;
        });
      }
    }
  }
}

TEST(Quadtree, TheLowestIdsOfAPileAreNearest) {
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed);
    Quadtree tree;
    LinearScan<ObjectId> oracle;
    std::vector<ObjectId> ids;
    // Removals shuffle each pile and free low slots, which later objects take.
    for (int edits = random.pick({200, 1'500, 14'000}); edits > 0; --edits) {
      if (!ids.empty() && random.percent(25)) {
        std::swap(ids[random.below(ids.size())], ids.back());
        tree.remove(ids.back()).value();
        oracle.objects.erase(ids.back());
        ids.pop_back();
      } else {
        const Object object{{float(100 * random.below(3)), 7},
                            seed % 4 == 3 ? 1 + float(random.fraction()) : 0};
        oracle.objects[ids.emplace_back(tree.add(object).value())] = object;
      }
    }
    for (const Point at : {Point{0, 7}, {50, 7}, {170, -900}}) {
      const auto all = oracle.nearest(at, INFINITY, {});
      for (const std::size_t count : {1, 8, 9, 40, 128, 129}) {
        const std::vector expected(all.begin(), all.begin() + std::min(count, all.size()));
        for_each_target([&](const char* target) {
          std::vector<Quadtree::Hit> hits;
          tree.nearest(at, count, hits).value();
          ASSERT_EQ(hits, expected) << target << ", seed " << seed << ", count " << count;
        });
      }
    }
  }
}

/// Floats cannot tell which side of the rim such points are on.
TEST(KdTree, PointsOnTheRimAreJudgedExactly) {
  Random random(1);
  for (const float scale : {1e-22F, 1e-12F, 1.0F, 3e7F, 1e14F, 1e25F}) {
    for (int round = 0; round < 200; ++round) {
      const Point at{float(random.fraction() * scale), float(random.fraction() * scale)};
      const float radius = float(1 + random.fraction()) * scale;
      std::vector<Point> points;
      LinearScan<std::uint32_t> oracle;
      for (std::uint32_t i = 0; i < 3; ++i) {
        const double angle = 7 * random.fraction();
        const double away = radius * (1 + 1e-7 * random.between(-12, 12));
        points.push_back(
            {float(at.x + away * std::cos(angle)), float(at.y + away * std::sin(angle))});
        oracle.objects[i] = {points.back()};
      }
      const KdTree tree = KdTree::build(points).value();
      const std::size_t expected = oracle.nearest(at, radius, {}).size();
      for_each_target([&](const char* target) {
        ASSERT_EQ(tree.count_within(at, radius).value(), expected) << target << ", " << scale;
      });
    }
  }
}

TEST(Quadtree, AgreesWithALinearScanThroughEdits) {
  for (int number = 0; number < scenes && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    Scene scene(number);
    Random& random = scene.random;
    Quadtree tree = Quadtree::create(scene.space).value();
    LinearScan<ObjectId> plain{scene.space};
    std::vector<ObjectId> ids;
    const int sized = random.pick({0, 0, 30});
    const int teamed = random.pick({0, 0, 1, 50});
    const auto new_object = [&] {
      return Object{scene.point(), random.percent(sized) ? scene.object_radius() : 0,
                    random.percent(teamed) ? Teams(random.below(8)) : all_teams};
    };
    const auto record = [&](ObjectId id, const Object& object) {
      ids.push_back(id);
      ASSERT_TRUE(plain.objects.emplace(id, object).second);
    };
    const int edits = random.pick({40, 400, 1500});

    for (int round = 0; round < 6; ++round) {
      std::vector<Object> arrivals(random.pick({0, 0, 5, edits / 2}));
      std::generate(arrivals.begin(), arrivals.end(), new_object);
      const std::vector<ObjectId> arrived = tree.add_each(arrivals).value();
      for (std::size_t i = 0; i < arrived.size(); ++i) record(arrived[i], arrivals[i]);

      const int growth = random.pick({10, 50, 90});
      for (int edit = 0; edit < edits; ++edit) {
        const Object object = new_object();
        if (ids.empty() || random.percent(growth)) {
          record(tree.add(object).value(), object);
          continue;
        }
        std::swap(ids[random.below(ids.size())], ids.back());
        if (random.percent(20)) {
          tree.move(ids.back(), plain.objects[ids.back()].at = object.at).value();
        } else if (random.percent(10)) {
          tree.replace(ids.back(), plain.objects[ids.back()] = object).value();
        } else {
          tree.remove(ids.back()).value();
          plain.objects.erase(ids.back());
          ids.pop_back();
        }
      }
      expect_same_answers(tree, plain, scene);

      std::vector<Point> places;
      for (const ObjectId id : ids) {
        Point& at = plain.objects[id].at;
        places.push_back(at = scene.step_from(at));
      }
      tree.move_each(ids, places).value();
      expect_same_answers(tree, plain, scene);
    }
  }
}

template <class Key>
void expect_same_order(const SpatialIndex<Key>& tree, const SpatialIndex<Key>& twin, Scene& scene) {
  for (const float radius : {any_distance, scene.length()}) {
    const Point at = scene.point();
    std::vector<Key> ids, twin_ids;
    tree.within(at, radius, ids).value();
    twin.within(at, radius, twin_ids).value();
    ASSERT_EQ(ids, twin_ids);
    std::vector<typename SpatialIndex<Key>::Hit> hits, twin_hits;
    tree.nearest(at, 9, hits).value();
    twin.nearest(at, 9, twin_hits).value();
    ASSERT_EQ(hits, twin_hits);
  }
}

TEST(KdTree, ALoadedOrCopiedOneGivesTheSameHitsInTheSameOrder) {
  KdTree copy;
  for (int number = 0; number < scenes && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    Scene scene(number);
    std::vector<Point> points(scene.random.pick({0, 1, 900}));
    std::ranges::generate(points, [&] { return scene.point(); });
    const std::vector<Teams> teams(scene.random.percent(50) ? points.size() : 0, 5);
    const KdTree tree = KdTree::build(points, scene.space, teams).value();
    expect_same_order(tree, KdTree::from_bytes(tree.to_bytes().value()).value(), scene);
    copy.copy_from(tree).value();
    expect_same_order(tree, copy, scene);
    EXPECT_TRUE(scene.space.wrap_width + scene.space.wrap_height > 0 || copy.points() == points);
    EXPECT_EQ(copy.teams(), std::vector<Teams>(points.size(), teams.empty() ? all_teams : 5));
  }
}

void edit_at_random(Quadtree& tree, Scene scene, int count) {
  Random& random = scene.random;
  std::vector<ObjectId> ids = tree.ids();
  const int growth = random.pick({10, 50, 90});
  for (; count > 0; --count) {
    const Object object{scene.point(), random.percent(10) ? scene.object_radius() : 0,
                        random.percent(1) ? 1 : all_teams};
    if (ids.empty() || random.percent(growth)) {
      ids.push_back(tree.add(object).value());
      continue;
    }
    std::swap(ids[random.below(ids.size())], ids.back());
    if (random.percent(60)) {
      tree.move(ids.back(), scene.step_from(tree.get(ids.back())->at)).value();
    } else {
      tree.remove(ids.back()).value();
      ids.pop_back();
    }
  }
}

TEST(Quadtree, ALoadedOrRolledBackOneGoesOnExactly) {
  for (int number = 0; number < scenes / 2 && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    Scene scene(number);
    Quadtree tree = Quadtree::create(scene.space).value();
    Quadtree twin;
    for (int round = 0; round < 6; ++round) {
      if (round % 3 == 0) twin.copy_from(tree).value();
      if (round % 3 != 0) twin = Quadtree::from_bytes(tree.to_bytes().value()).value();
      for (Quadtree* each : {&tree, &twin}) edit_at_random(*each, scene, 500);
      expect_same_order(tree, twin, scene);
      ASSERT_EQ(tree.ids(), twin.ids());
      ASSERT_TRUE(tree.to_bytes().value() == twin.to_bytes().value());
      edit_at_random(twin, scene, 50);
    }
    twin.copy_from(tree).value();
    EXPECT_EQ(allocations_in([&] { twin.copy_from(tree).value(); }), 0U);
  }
}

TEST(Quadtree, AForgedSaveIsRefusedOrAnswersRightly) {
  int loaded = 0;
  for (int number = 0; number < 4 && !HasFailure(); ++number) {
    Scene scene(number);
    Quadtree tree = Quadtree::create(scene.space).value();
    edit_at_random(tree, scene, 300);
    const Bytes save = tree.to_bytes().value();
    for (int tries = 0; tries < 300; ++tries) {
      Result<Quadtree> forgery = Quadtree::from_bytes(forged(save, scene.random));
      if (!forgery) continue;
      ++loaded;
      edit_at_random(*forgery, scene, 20);
      std::vector<ObjectId> found;
      for (const ObjectId id : forgery->ids()) {
        const Object object = forgery->get(id).value();
        forgery->within(object.at, 0, found).value();
        ASSERT_EQ(std::ranges::count(found, id), int(object.teams != 0));
      }
    }
  }
  EXPECT_GT(loaded, 100);
}

}  // namespace
}  // namespace gridwend::test
