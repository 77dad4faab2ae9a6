#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "gridwend/sight/sight.hpp"
#include "tests/support/plain_world.hpp"

// The oracle: to every cell, lines drawn by rounding points to the nearest centre.

namespace gridwend::test {

class PlainSight {
 public:
  explicit PlainSight(PlainWorld& world) : world_(world) {}

  std::set<int> opaque_terrain{0};
  std::map<Cell, Opacity> cell_overrides;
  std::map<std::pair<Cell, Cell>, Opacity> edge_overrides;

  bool is_opaque(Cell cell) const {
    return blocks(cell_overrides, cell, opaque_terrain.contains(world_.terrain(cell)));
  }

  std::set<Cell> view(Cell eye, const SightOptions& options) const {
    std::set<Cell> seen{eye};
    const Rect bounds = world_.floors.at(eye.floor).bounds;
    const int reach = bounds.width + bounds.height;
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        if (!is_in_range({x, y}, options) || !is_within_half_way({x, y}, bounds) ||
            !is_in_cone({x, y}, options))
          continue;
        const Cell cell = world_.moved(eye, {x, y});
        if (cell == eye || !world_.has(cell)) continue;
        if (sees(eye, {x, y}, options)) seen.insert(cell);
      }
    }
    return seen;
  }

  /// By any offset that leads from one cell to the other, across any number of seams.
  bool is_nearer_than(int distance, Measure measure, Cell from, Cell to) const {
    for (int y = -2 * distance; y <= 2 * distance; ++y) {
      for (int x = -2 * distance; x <= 2 * distance; ++x) {
        const bool is_nearer = measure == Measure::straight ? squared(x, y) < distance * distance
                                                            : is_in_range({x, y}, {distance - 1});
        if (is_nearer && world_.moved(from, {x, y}) == to) return true;
      }
    }
    return false;
  }

 private:
  template <class Key>
  static bool blocks(const std::map<Key, Opacity>& overrides, const Key& key, bool usually) {
    const auto own = overrides.find(key);
    if (own == overrides.end() || own->second == Opacity::usual) return usually;
    return own->second == Opacity::opaque;
  }

  bool is_hex() const { return world_.grid.is_hex(); }
  double steps(double x, double y) const {
    return std::max({std::abs(x), std::abs(y), is_hex() ? std::abs(x + y) : 0});
  }
  double squared(double x, double y) const { return x * x + y * y + (is_hex() ? x * y : 0); }

  bool is_in_range(Offset offset, const SightOptions& options) const {
    const auto [x, y] = offset;
    const double radius = options.radius;
    if (options.straight_radius > 0 && std::sqrt(squared(x, y)) > options.straight_radius)
      return false;
    if (options.measure == Measure::straight) return squared(x, y) <= radius * radius;
    const bool is_four_way = !is_hex() && world_.grid.neighbourhood == Neighbourhood::four;
    return (is_four_way ? std::abs(x) + std::abs(y) : steps(x, y)) <= radius;
  }

  bool is_in_cone(Offset offset, const SightOptions& options) const {
    const auto bearing = [&](Offset to) {
      return is_hex() ? std::atan2(to.y * std::sqrt(0.75), to.x + to.y / 2.0)
                      : std::atan2(to.y, to.x);
    };
    const double angle =
        std::remainder(bearing(offset) - bearing(options.facing), 2 * std::numbers::pi);
    return options.cone_width == 0 ||
           std::abs(angle) <= options.cone_width * std::numbers::pi / 360 + 6e-8;
  }

  bool is_within_half_way(Offset offset, Rect bounds) const {
    const Grid& grid = world_.grid;
    const double across = offset.x + (is_hex() && !grid.is_flat_topped() ? offset.y / 2.0 : 0);
    const bool is_slanted = grid.is_flat_topped() || grid.layout == Layout::hex_axial;
    const double down = offset.y + (is_slanted ? offset.x / 2.0 : 0);
    return (!grid.wraps_x() || std::abs(across) <= bounds.width / (grid.is_doubled() ? 4.0 : 2)) &&
           (!grid.wraps_y() || std::abs(down) <= bounds.height / 2.0);
  }

  /// Aims just beside the centre, or also just beside every border that a ray to the face can pass.
  bool sees(Cell eye, Offset target, const SightOptions& options) const {
    const bool by_face = options.light_walls && is_opaque(world_.moved(eye, target));
    const int length = int(steps(target.x, target.y));
    for (const Offset along : {Offset{1, 0}, Offset{0, 1}, Offset{1, -1}}) {
      std::vector<double> shifts{0};
      const int moving = along.x != 0 ? target.x : target.y;
      for (int depth = 1; by_face && depth <= length; ++depth) {
        const double column = std::round(1.0 * moving * depth / length);
        for (const double border : {column - 0.5, column + 0.5})
          shifts.push_back(border * length / depth - moving);
      }
      for (const double shift : shifts) {
        for (const double aim : {shift - 1e-6, shift + 1e-6}) {
          const double x = target.x + aim * along.x;
          const double y = target.y + aim * along.y;
          const bool is_on_face = std::abs(aim) < 0.5 && std::abs(steps(x, y) - length) < 1e-9;
          if (is_on_face && (is_hex() || along.y >= 0) && is_clear(eye, x, y, length, options))
            return true;
        }
      }
    }
    return false;
  }

  Offset nearest_centre(double x, double y) const {
    const Offset corner{int(std::floor(x)), int(std::floor(y))};
    Offset best = corner;
    for (const Offset step : {Offset{1, 0}, Offset{0, 1}, Offset{1, 1}}) {
      const Offset other{corner.x + step.x, corner.y + step.y};
      if (squared(other.x - x, other.y - y) < squared(best.x - x, best.y - y)) best = other;
    }
    return best;
  }

  bool is_clear(Cell eye, double x, double y, int length, const SightOptions& options) const {
    const Cell target = world_.moved(eye, nearest_centre(x, y));
    const double tallness = options.opaque_height != 0 ? options.opaque_height : 1e9;
    const auto ground = [&](Cell cell) {
      return options.eye_height != 0 && world_.heights.contains(cell) ? world_.heights.at(cell) : 0;
    };
    const auto top = [&](Cell cell) {
      return !world_.has(cell) ? 1e9 : ground(cell) + (is_opaque(cell) ? tallness : 0);
    };
    const auto is_above_line = [&](double height, double depth) {
      return height > options.eye_height + ground(eye) +
                          (ground(target) - ground(eye)) * depth / length + 1e-9;
    };
    const auto screens = [&](Offset one, Offset other) {
      const std::pair edge{world_.moved(eye, one), world_.moved(eye, other)};
      return blocks(
          edge_overrides, edge,
          world_.barred.contains(edge) && world_.barred.contains({edge.second, edge.first}));
    };
    Offset from;
    for (int depth = 1; depth <= length; ++depth) {
      const Offset to = nearest_centre(x * depth / length, y * depth / length);
      const Cell cell = world_.moved(eye, to);
      if (!world_.has(cell) || (depth < length && is_above_line(top(cell), depth))) return false;
      const bool edges_count = is_above_line(
          std::max(ground(world_.moved(eye, from)), ground(cell)) + tallness, depth - 0.5);
      if (is_hex() || from.x == to.x || from.y == to.y) {
        if (edges_count && screens(from, to)) return false;
      } else {
        const bool is_lit_wall = depth == length && options.light_walls && is_opaque(cell);
        bool is_shut = options.block_diagonal_gaps && !is_lit_wall;
        for (const Offset side : {Offset{from.x, to.y}, Offset{to.x, from.y}}) {
          if (edges_count && (screens(from, side) || screens(side, to))) return false;
          is_shut = is_shut && is_above_line(top(world_.moved(eye, side)), depth - 0.5);
        }
        if (is_shut) return false;
      }
      from = to;
    }
    return true;
  }

  PlainWorld& world_;
};

}  // namespace gridwend::test
