#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "gridwend/spatial/quadtree.hpp"

namespace gridwend::test {

inline std::uint64_t number_of(std::uint32_t id) { return id; }
inline std::uint64_t number_of(ObjectId id) { return id.slot; }

template <class Key>
std::uint64_t number_of(std::pair<Key, Key> ids) {
  return number_of(ids.first) << 32 | number_of(ids.second);
}

struct ByNumber {
  bool operator()(auto a, auto b) const { return number_of(a) < number_of(b); }
};

/// Answers by looking at every object, and on a wrapped map at every nearby copy of it.
template <class Key>
struct LinearScan {
  using Hit = typename SpatialIndex<Key>::Hit;
  using Filter = typename SpatialIndex<Key>::Filter;

  Space space;
  std::map<Key, Object, ByNumber> objects;

  /// The least of `measure(x, y)` over the copies of `at`.
  template <class Measure>
  double least_over_copies(Point at, Measure measure) const {
    const bool hex = space.metric == Metric::hex;
    const int laps = space.wrap_width + space.wrap_height > 0 ? 3 : 0;
    double least = INFINITY;
    for (int i = -laps; i <= laps; ++i) {
      for (int j = -laps; j <= laps; ++j) {
        const double columns = i * double{space.wrap_width};
        const double rows = j * double{space.wrap_height};
        least = std::min(least, measure(at.x + columns - (hex && !space.flat_top ? rows / 2 : 0),
                                        at.y + rows - (hex && space.flat_top ? columns / 2 : 0)));
      }
    }
    return least;
  }

  double distance(const Object& a, const Object& b) const {
    const double centres = least_over_copies(a.at, [&](double x, double y) {
      const double dx = x - b.at.x;
      const double dy = y - b.at.y;
      if (space.metric == Metric::euclidean) return std::sqrt(dx * dx + dy * dy);
      if (space.metric == Metric::manhattan) return std::abs(dx) + std::abs(dy);
      return std::max(
          {std::abs(dx), std::abs(dy), space.metric == Metric::hex ? std::abs(dx + dy) : 0});
    });
    return std::max(centres - (double{a.radius} + b.radius), 0.0);
  }

  bool passes(Key id, const Filter& filter) const {
    return (objects.at(id).teams & filter.teams) != 0 && (!filter.accept || filter.accept(id));
  }

  std::vector<Hit> nearest(Point at, float radius, const Filter& filter) const {
    std::vector<Hit> hits;
    for (const auto& [id, object] : objects) {
      const double away = distance(object, {at});
      if (float(away) <= radius && passes(id, filter)) hits.push_back({id, away});
    }
    std::stable_sort(hits.begin(), hits.end(),
                     [](const Hit& a, const Hit& b) { return a.distance < b.distance; });
    return hits;
  }

  std::vector<Key> in_box(Box box, const Filter& filter) const {
    std::vector<Key> ids;
    for (const auto& [id, object] : objects) {
      const double outside = least_over_copies(object.at, [&](double x, double y) {
        return std::max({box.low.x - x, x - box.high.x, box.low.y - y, y - box.high.y});
      });
      if (outside <= object.radius && passes(id, filter)) ids.push_back(id);
    }
    return ids;
  }

  std::vector<std::pair<Key, Key>> close_pairs(float gap, const Filter& filter) const {
    std::vector<std::pair<Key, Key>> pairs;
    for (auto a = objects.begin(); a != objects.end(); ++a) {
      for (auto b = std::next(a); b != objects.end(); ++b) {
        if (float(distance(a->second, b->second)) <= gap && passes(a->first, filter) &&
            passes(b->first, filter)) {
          pairs.emplace_back(a->first, b->first);
        }
      }
    }
    return pairs;
  }
};

}  // namespace gridwend::test
