#include <map>

#include <fmt/format.h>

#include "bench/harness.hpp"
#include "bench/spatial_peers.hpp"
#include "gridwend/spatial/kd_tree.hpp"
#include "gridwend/spatial/quadtree.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

constexpr std::size_t query_count = 10'000;

template <class Key, class Tree>
struct Ours {
  std::size_t within(Point at, float radius) {
    tree.within(at, radius, ids).value();
    return ids.size();
  }

  double nearest(Point at) {
    tree.nearest(at, neighbours, hits).value();
    return hits.back().distance;
  }

  Tree tree;
  std::vector<Key> ids;
  std::vector<typename Tree::Hit> hits;
};

struct Still : Ours<std::uint32_t, KdTree> {
  void build(std::span<const Point> points) { tree = KdTree::build(points).value(); }
};

struct Moving : Ours<ObjectId, Quadtree> {
  explicit Moving(std::span<const Point> points) {
    for (const Point at : points) everyone.push_back(tree.add({at}).value());
  }
  void build(std::span<const Point> points) { tree.move_each(everyone, points).value(); }

  std::vector<ObjectId> everyone;
};

enum class Spread { uniform, clustered, roads, line, diagonal, lattice, piles, rings, blob };

/// Where the queries are: on the points, anywhere on the map, or on one ten times as wide.
enum class View { near, afar, outside };

/// Points on a square map with a unit of area for each.
struct Scene {
  Scene(Spread shape, std::size_t count, int seed = 0, View from = View::near)
      : spread(shape), view(from), side(std::sqrt(float(count))), random(count + seed), towns(20) {
    for (Point& town : towns) town = anywhere();
    for (std::size_t i = 0; i < count; ++i) points.push_back(draw());
    draw_places();
  }

  void draw_places(std::size_t count = query_count) {
    const bool at_points = view == View::near && spread != Spread::uniform;
    places.resize(count);
    for (Point& place : places) {
      const Point at = at_points ? points[random.below(points.size())] : anywhere();
      place = view == View::outside ? Point{10 * at.x - 4.5F * side, 10 * at.y - 4.5F * side} : at;
    }
  }

  Point draw() {
    const Point town = towns[random.below(towns.size())];
    if (spread == Spread::piles) return town;
    if (spread == Spread::clustered) return around(town, side / 200);
    const Point at = anywhere();
    const float middle = side / 2;
    switch (spread) {
      case Spread::roads: {
        const Point next = towns[random.below(3)];
        const float along = at.x / side;
        return around({std::lerp(town.x, next.x, along), std::lerp(town.y, next.y, along)},
                      side / 1000);
      }
      case Spread::line: return {at.x, middle};
      case Spread::diagonal: return {at.x, at.x};
      case Spread::lattice: return {6 * std::floor(at.x / 6), 6 * std::floor(at.y / 6)};
      case Spread::rings: {
        const float radius = middle * float(random.between(1, 3)) / 3;
        return {middle + radius * std::cos(at.x), middle + radius * std::sin(at.x)};
      }
      case Spread::blob: return random.below(200) == 0 ? at : around({middle, middle}, side / 1e4);
      default: return at;
    }
  }

  Point anywhere() { return {float(random.fraction() * side), float(random.fraction() * side)}; }

  Point around(Point centre, double sigma) {
    const double away = sigma * std::sqrt(-2 * std::log(1 - random.fraction()));
    const double angle = random.fraction() * 6.283185307179586;
    return {float(centre.x + away * std::cos(angle)), float(centre.y + away * std::sin(angle))};
  }

  /// The radius at which a query finds `hits` points on average.
  float radius_for(double hits) const {
    const KdTree tree = KdTree::build(points).value();
    float low = 0;
    float high = side;
    for (int step = 0; step < 20; ++step) {
      const float radius = (low + high) / 2;
      double total = 0;
      for (std::size_t i = 0; i < 500; ++i) total += tree.count_within(places[i], radius).value();
      (total / 500 < hits ? low : high) = radius;
    }
    return high;
  }

  Spread spread;
  View view;
  float side;
  test::Random random;
  std::vector<Point> towns, points, places;
};

/// Times `work(contender)` on each, after `prepare()` has made new input for the turn. The figures
/// that it returns must agree, though they may differ a little, since the peers work in floats.
template <class Prepare, class Work, class... Contenders>
std::vector<double> compare(const std::string& what, int turns, Prepare prepare, Work work,
                            Contenders&... each) {
  std::map<const void*, double> answers{{&each, 0}...};
  std::vector<double> times =
      race_fresh(turns, [&](int) { prepare(); }, {[&] { answers[&each] += work(each); }...});
  for (const auto& answer : answers) {
    const double first = answers.begin()->second;
    require_agreement(std::abs(answer.second - first) <= 1e-4 * first, what);
  }
  return times;
}

/// The grid whose cell width does `work` fastest in a trial on `queries` places of its own.
template <class Work>
UniformGrid best_grid(Scene& scene, std::size_t queries, Work work) {
  constexpr float narrowest = 0.125F;  // This is 64 cells for each point.
  float best = 0;
  double least = INFINITY;
  for (int step = 0; step <= 11; ++step) {
    const float width = narrowest * std::exp2(float(step) / 2);
    UniformGrid grid(scene.side, width);
    grid.build(scene.points);
    const double time =
        race_fresh(2, [&](int) { scene.draw_places(queries); }, {[&] { keep(work(grid)); }})[0];
    if (time < least) best = width;
    least = std::min(least, time);
  }
  UniformGrid grid(scene.side, best);
  grid.build(scene.points);
  return grid;
}

auto radius_queries(const Scene& scene, float radius) {
  return [&scene, radius](auto& index) {
    double hits = 0;
    for (const Point at : scene.places) hits += index.within(at, radius);
    return hits;
  };
}

auto nearest_queries(const Scene& scene) {
  return [&scene](auto& index) {
    double total = 0;
    for (const Point at : scene.places) total += index.nearest(at);
    return total;
  };
}

/// Rows by the heading under which they are summed up.
using Groups = std::map<std::string, Report>;

void time_scene(Groups& groups, Spread spread, const std::string& kind, std::size_t count) {
  Scene scene(spread, count);
  const std::string name = fmt::format("{} {}", count, kind);
  const bool tuned_for = spread != Spread::roads;
  Nanoflann nanoflann;
  BoostRtree rtree;
  Still still;
  Moving moving(scene.points);

  const auto record = [&](const std::string& task, const std::vector<double>& times, double per,
                          const std::string& unit) {
    const auto add = [&](const std::string& heading, double peer, double ours) {
      groups[tuned_for ? heading : "other: " + heading].push_back(
          {heading + ", " + name, peer / per, ours / per, unit});
    };
    const double library = std::min(times[0], times[1]);
    add("kD-tree " + task, library, times[3]);
    add(fmt::format("kD-tree {} vs grid ({})", task, kind), times[2], times[3]);
    if (times.size() > 4) add("quadtree " + task, library, times[4]);
  };

  // A turn builds many small sets, so that it is long enough to time. The grid has wide cells here,
  // which are its quickest to build.
  std::vector<std::vector<Point>> sets(std::max<std::size_t>(100'000 / count, 1));
  int seed = 0;
  const auto draw_sets = [&] {
    for (std::vector<Point>& points : sets) points = Scene(spread, count, ++seed).points;
  };
  const auto build = [&](auto& index) {
    for (const std::vector<Point>& points : sets) index.build(points);
    return 1.0;
  };
  UniformGrid wide(scene.side, 1.8F);
  record("build",
         compare(name, count > 100'000 ? 2 : 4, draw_sets, build, nanoflann, rtree, wide, still),
         sets.size() * count, "ns/point");

  nanoflann.build(scene.points);
  rtree.build(scene.points);
  still.build(scene.points);
  const auto ask = [&](const std::string& task, auto work) {
    UniformGrid grid = best_grid(scene, 1'000, work);
    record(task,
           compare(
               task + ", " + name, 5, [&] { scene.draw_places(); }, work, nanoflann, rtree, grid,
               still, moving),
           query_count, "ns/query");
  };
  ask("10 hits", radius_queries(scene, scene.radius_for(10)));
  ask("100 hits", radius_queries(scene, scene.radius_for(100)));
  ask("8 nearest", nearest_queries(scene));
  groups["kD-tree memory"].push_back(
      {"kD-tree memory, " + name, 16, double(still.tree.memory_bytes()) / count, "B/point"});
  groups["quadtree memory"].push_back(
      {"quadtree memory, " + name, 48, double(moving.tree.memory_bytes()) / count, "B/point"});
}

/// Shapes that suit no grid, and places far from any point.
void time_shapes(Report& report) {
  const std::vector<std::tuple<std::string, Spread, View>> cases{
      {"a line", Spread::line, View::near},
      {"a diagonal", Spread::diagonal, View::near},
      {"a lattice, 36 to a spot", Spread::lattice, View::near},
      {"piles of 5000", Spread::piles, View::near},
      {"piles from afar", Spread::piles, View::afar},
      {"rings", Spread::rings, View::near},
      {"a blob with outliers", Spread::blob, View::near},
      {"clusters from afar", Spread::clustered, View::afar},
      {"roads from afar", Spread::roads, View::afar},
      {"a line from afar", Spread::line, View::afar},
      {"a diagonal from afar", Spread::diagonal, View::afar},
      {"rings from afar", Spread::rings, View::afar},
      {"a blob from afar", Spread::blob, View::afar},
      {"uniform from outside", Spread::uniform, View::outside}};
  for (const auto& [kind, spread, view] : cases) {
    Scene scene(spread, 100'000, 0, view);
    Nanoflann nanoflann;
    BoostRtree rtree;
    Still still;
    Moving moving(scene.points);
    nanoflann.build(scene.points);
    rtree.build(scene.points);
    still.build(scene.points);
    const double target = view == View::near || spread == Spread::piles ? 1 : 1.5;
    const auto ask = [&](const std::string& name, auto work) {
      const std::vector<double> times = compare(
          name, 4, [&] { scene.draw_places(); }, work, nanoflann, rtree, still, moving);
      const double peer = std::min(times[0], times[1]) / query_count;
      report.push_back(
          {"shapes: kD-tree " + name, peer, times[2] / query_count, "ns/query", target});
      report.push_back(
          {"shapes: quadtree " + name, peer, times[3] / query_count, "ns/query", target});
    };
    ask("8 nearest, " + kind, nearest_queries(scene));
    if (view == View::near && spread != Spread::piles)
      ask("100 hits, " + kind, radius_queries(scene, scene.radius_for(100)));
  }
}

/// Every point moves before each frame, by up to `speed` along each axis. It jitters, or else keeps
/// its heading and turns at the edge. It is the mean of 60, so that the quadtree pays for the
/// frames in which it tidies itself.
void time_frames(Report& report, Spread spread, const std::string& kind, float speed,
                 bool jitters) {
  constexpr int frames = 60;
  Scene scene(spread, 100'000);
  const float radius = scene.radius_for(10);
  Nanoflann nanoflann;
  BoostRtree rtree;
  Moving moving(scene.points);
  const auto frame = [&](auto& index) {
    index.build(scene.points);
    return radius_queries(scene, radius)(index);
  };
  std::vector<Point> headings;
  const auto any_speed = [&] { return float((2 * scene.random.fraction() - 1) * speed); };
  const auto advance = [&](float& along, float& by) {
    if (!jitters && (along + by < 0 || along + by > scene.side)) by = -by;
    along += by;
  };
  const auto move_on = [&] {
    if (jitters) headings.clear();
    for (std::size_t i = 0; i < scene.points.size(); ++i) {
      if (i == headings.size()) headings.push_back({any_speed(), any_speed()});
      advance(scene.points[i].x, headings[i].x);
      advance(scene.points[i].y, headings[i].y);
    }
    scene.draw_places();
  };
  UniformGrid grid = best_grid(scene, query_count, frame);
  std::vector<double> ms =
      compare("a frame", frames, move_on, frame, nanoflann, rtree, grid, moving);
  for (double& time : ms) time /= 1e6;
  const std::string name = "quadtree frame of 100000 " + kind;
  report.push_back({name, std::min(ms[0], ms[1]), ms[3], "ms", jitters ? 5 : 8});
  const double target = !jitters ? 0.7 : spread == Spread::uniform ? 0.5 : 1;
  report.push_back({name + " vs grid", ms[2], ms[3], "ms", target});
}

void time_growth(Report& report) {
  for (std::size_t count = 1000; count <= 10'000'000; count *= 10) {
    Scene scene(Spread::uniform, count);
    Nanoflann nanoflann;
    Still still;
    nanoflann.build(scene.points);
    still.build(scene.points);
    const auto add = [&](const std::string& task, auto work) {
      const std::string name = fmt::format("growth vs nanoflann, {}, {}", task, count);
      const std::vector<double> times = compare(
          name, 4, [&] { scene.draw_places(); }, work, nanoflann, still);
      report.push_back({name, times[0] / query_count, times[1] / query_count, "ns/query"});
    };
    add("10 hits", radius_queries(scene, 1.784F));
    add("8 nearest", nearest_queries(scene));
  }
}

std::optional<double> target_for(const std::string& heading) {
  const std::map<std::string, double> targets{{"kD-tree build", 3},    {"kD-tree 10 hits", 4},
                                              {"kD-tree 100 hits", 4}, {"kD-tree 8 nearest", 2},
                                              {"kD-tree memory", 1},   {"quadtree memory", 1}};
  if (targets.contains(heading)) return targets.at(heading);
  if (heading.ends_with("(uniform)")) return 0.5;
  if (heading.ends_with("(clustered)")) return 1;
  return std::nullopt;
}

void run(Report& report) {
  Groups groups;
  for (const std::size_t count : {1000, 100'000, 1'000'000}) {
    time_scene(groups, Spread::uniform, "uniform", count);
    time_scene(groups, Spread::clustered, "clustered", count);
  }
  time_scene(groups, Spread::roads, "on roads", 100'000);
  for (const auto& [heading, rows] : groups) {
    report.insert(report.end(), rows.begin(), rows.end());
    if (const auto target = target_for(heading)) report.push_back(worst("worst: ", rows, target));
  }
  time_shapes(report);
  time_frames(report, Spread::uniform, "uniform", 0.1F, true);
  time_frames(report, Spread::clustered, "clustered", 0.1F, true);
  time_frames(report, Spread::uniform, "that walk", 0.1F, false);
  time_frames(report, Spread::uniform, "that run", 2, false);
  time_growth(report);
}

const Suite suite("spatial", run);

}  // namespace
}  // namespace gridwend::bench
