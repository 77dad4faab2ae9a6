#pragma once

// GridwendAStarGrid2D, which has the members of the engine's AStarGrid2D.

#include <mutex>

#include "classes.hpp"
#include "weighted_grid.hpp"

namespace gridwend::godot {

class AStarGrid : public Instance {
 public:
  static void declare();

 private:
  enum DiagonalMode { always, never, at_least_one_walkable, only_if_no_obstacles, diagonal_modes };
  enum Heuristic { euclidean, manhattan, octile, chebyshev, heuristics };
  enum CellShape { square, isometric_right, isometric_down, cell_shapes };

  // Members: astar_grid.cpp

  void set_region(Rect2i region);
  void set_size(Vector2i size);
  Vector2i get_size() const { return region_.size; }
  template <Vector2 AStarGrid::*Member>
  void set_vector(Vector2 value);
  template <std::int64_t AStarGrid::*Member, int Count>
  void set_choice(std::int64_t value);
  void set_jumping(bool is_jumping) { is_jumping_ = is_jumping; }
  template <auto Member>
  auto get() const {
    return this->*Member;
  }

  void update();
  void clear();
  bool is_in_bounds(std::int64_t x, std::int64_t y) const { return contains({int(x), int(y)}); }
  bool contains(Vector2i id) const;
  void set_point_solid(Vector2i id, bool solid);
  bool is_point_solid(Vector2i id) const;
  void set_point_weight_scale(Vector2i id, double weight);
  double get_point_weight_scale(Vector2i id) const;
  void fill_solid_region(Rect2i region, bool solid);
  void fill_weight_scale_region(Rect2i region, double weight);
  Vector2 get_point_position(Vector2i id) const;
  Variant get_point_data_in_region(Rect2i region) const;

  /// These refuse a grid that is dirty, and a point outside it.
  Cell cell_of(Vector2i id) const;
  Rect area_of(Rect2i region) const;
  [[noreturn]] void refuse_point(Vector2i id) const;
  Vector2i id_of(Cell cell) const {
    return {cell.x + region_.position.x, cell.y + region_.position.y};
  }
  Vector2 position_of(Vector2i id) const;

  // Routes: astar_routes.cpp

  Variant get_id_path(Vector2i from, Vector2i to, bool allow_partial_path);
  Variant get_point_path(Vector2i from, Vector2i to, bool allow_partial_path);
  void prepare_landmarks();
  /// Leaves the route in `path_.cells`.
  void find(Vector2i from, Vector2i to, bool allow_partial_path);
  /// Returns why only the engine can find the route, or null once it has been found.
  const char* find_here(Cell from, Cell to, bool allow_partial_path);
  void find_in_engine(Vector2i from, Vector2i to, bool allow_partial_path);
  std::vector<Cell> nearest_cells(Cell from, Cell to, Cell as_the_crow_flies) const;
  Grid rules() const;
  bool overrides(const Name& method) const;

  /// Calls that search or that replace the cells take turns, and a script's costs may make none.
  class Turn {
   public:
    explicit Turn(AStarGrid& grid);
    ~Turn() { grid_.is_busy_ = false; }

   private:
    AStarGrid& grid_;
    std::lock_guard<std::recursive_mutex> lock_;
  };

  Rect2i region_;
  Vector2 offset_;
  Vector2 cell_size_{1, 1};
  std::int64_t cell_shape_ = square;
  std::int64_t diagonal_mode_ = always;
  std::int64_t compute_heuristic_ = euclidean;
  std::int64_t estimate_heuristic_ = euclidean;
  bool is_jumping_ = false;
  bool is_dirty_ = false;

  WeightedGrid cells_{0, 0};
  Path path_;
  Variant engine_grid_;  ///< A copy, for the routes that only the engine can find.
  std::string engine_source_;
  bool has_warned_ = false;
  std::recursive_mutex mutex_;
  bool is_busy_ = false;
};

}  // namespace gridwend::godot
