#pragma once

#include <functional>
#include <string>

#include "tests/support/plain_world.hpp"
#include "tests/support/random.hpp"

namespace gridwend::test {

/// A seeded random world, held both by the library and by the oracle. Seeds cover every grid kind,
/// wrap, cost range, footprint and kind of map, at sizes around the block size.
class Scene {
 public:
  struct Limits {
    int longest_side = 50;
    bool plain = false;   ///< One unwrapped 8-way floor of walls and floor, and no more.
    bool bodies = false;  ///< Also a body, crawls, elevations, and every kind of way and cover.
    bool extras = true;  ///< Some scenes that are not plain get heights, side costs or cost layers.
    /// In so many scenes of a hundred the floors are endless, and edits load and unload their land.
    int endless_percent = 20;
    bool far_away = true;  ///< That land may lie anywhere, and not only about (0,0).
  };

  explicit Scene(std::uint64_t seed) : Scene(seed, Limits()) {}
  Scene(std::uint64_t seed, Limits limits);

  Cell any_cell();
  /// Nearly always open, if the map has open cells.
  Cell open_cell();
  std::vector<Goal> any_goals();

  /// Gives `plain` an overlay.
  void add_overlay();

  /// Makes one edit of any kind to both worlds.
  void edit();
  void edit_edge();
  void add_way();

  /// Returns whether all of an area is loaded, as it always is on a floor with edges.
  bool is_loaded(Rect area, int floor) const;

  bool is_endless;
  Random random;
  PlainWorld plain;
  World world;
  MoverId mover;
  std::function<void()> after_unloading;  ///< An edit may load the same land again at once.

 private:
  int any_terrain();
  void add_floor();
  void remove_floor();
  void edit_terrain();
  void edit_area();
  void remove_way();
  void edit_for_bodies();
  void choose_extras();
  void edit_extras();
  void edit_relief(Rect area, int floor);
  void edit_layer(Rect area, int floor);
  std::vector<LayerWeight> any_layers();
  void load(Rect area, int floor);
  void unload(Rect area, int floor);
  void wander(int floor);
  void edit_chunks();

  Limits limits_;
  int dearest_ = 1;
  Random extras_;  ///< It decides all that `Limits::extras` adds.
  bool has_relief_ = false;
  Random chunks_;  ///< It decides all that `is_endless` adds.
};

/// Sizes lie on both sides of every limit.
Body any_body(Random& random);

}  // namespace gridwend::test
